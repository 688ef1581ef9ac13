"""What is recorded of each command."""
