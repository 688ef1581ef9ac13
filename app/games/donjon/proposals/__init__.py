"""What a character is offered, and with which options."""
