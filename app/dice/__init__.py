"""Dice: their faces, their notation, how they are rolled and their odds."""
