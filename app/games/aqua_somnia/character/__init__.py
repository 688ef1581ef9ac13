"""What every chapter asks of a character: its traits, its combat die, its PV and its actions."""
