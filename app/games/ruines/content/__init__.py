"""Ready-made heroes, adversaries and cards, and the sample. But for two spells, they are ours."""
