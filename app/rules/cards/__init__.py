"""What every game does with cards and coins."""
