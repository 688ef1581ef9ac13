"""The land of a map: its zones, their borders and their scenery."""
