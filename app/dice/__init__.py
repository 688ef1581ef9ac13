"""Dice: their faces, their notation and how they are rolled."""
