"""What « Règle sur la vie/santé » leaves to companions: bandages and potions."""
