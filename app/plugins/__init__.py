"""Checks each game before it is played, so that a faulty one stops only its own campaigns."""
