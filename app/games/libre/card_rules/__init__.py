"""The hooks of cards: their form, their face, their checks, and playing their actions."""
