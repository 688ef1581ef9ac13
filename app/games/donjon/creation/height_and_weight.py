"""The player chooses them to suit Force and Constitution. These are our suggestions."""

from app.games.donjon.sheet import HeroSheet


def height(sheet: HeroSheet) -> int:
    """« Pour créer sa feuille de personnage ». In centimetres."""
    return 150 + sheet.force + sheet.constitution


def weight(sheet: HeroSheet) -> int:
    """« Pour créer sa feuille de personnage ». In kilograms."""
    return 30 + 2 * (sheet.force + sheet.constitution)
