"""When two names are the same skill."""

from app.world.user_input.search import folded

READY_SKILLS = {
    "Axe": "Hache", "Bow": "Arc", "Crossbow": "Arbalète", "Dagger": "Dague", "Mace": "Masse",
    "Sling": "Fronde", "Spear": "Lance", "Staff": "Bâton", "Sword": "Épée",
    "Gambeson": "Gambison", "Leather armour": "Armure de cuir", "Mail shirt": "Cotte de mailles",
    "Plate armour": "Harnois",
    "Climbing": "Escalade", "Command": "Commandement", "Haggling": "Marchandage",
    "Lore": "Érudition", "Riding": "Équitation", "Sailing": "Navigation", "Stealth": "Discrétion",
    "Swimming": "Natation", "Watchfulness": "Vigilance",
}  # fmt: skip
"""As the catalogues name them, which a rule cannot read. A test keeps the two in step."""

_IN_ENGLISH = {folded(french): folded(english) for english, french in READY_SKILLS.items()}


def skill_key(name: str) -> str:
    """The same whatever the case, the accents and, for a ready skill, the language."""
    return _IN_ENGLISH.get(folded(name), folded(name))
