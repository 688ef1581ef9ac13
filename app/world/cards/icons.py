"""The icons that a card can be given, by their ids in the sprite."""

ICONS = (
    "cards", "sabre", "axe", "dagger", "mace", "bow", "xbow", "aim", "shield", "boot", "wand",
    "scroll", "book", "map", "flask", "bowl", "fish", "mushroom", "leaf", "flower", "tree",
    "feather", "paw", "wolf", "user", "mask", "skull", "eye", "heart", "drop", "flame", "bolt",
    "wave", "peak", "sun", "moon", "star", "gem", "ring", "crown", "coin", "pouch", "chest", "key",
    "lantern", "torch", "rope", "hammer", "bell", "glass", "boat",
)  # fmt: skip
