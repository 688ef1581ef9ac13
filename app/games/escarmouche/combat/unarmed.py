"""Bare hands, and a weapon that is no better."""

from app.games.escarmouche.card_traits import Gear, skill_for
from app.games.escarmouche.combat import narration
from app.games.escarmouche.held_cards import carried
from app.games.escarmouche.numbers import Numbers
from app.games.escarmouche.sheet import Sheet, sheet_of
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Term


def unarmed(sheet: Sheet, numbers: Numbers) -> tuple[Term, ...]:
    """Chapter 1, "Combats à mains nues": the die gains Agilité + Force − 10."""
    return (
        Term(narration.AGILITY, sheet.agility_under_load),
        Term(narration.FORCE, sheet.force),
        Term(narration.UNARMED, numbers.unarmed),
    )


def counts_as_unarmed(campaign: Campaign, fighter: Character, card: str) -> bool:
    """Chapter 1, "Combats à mains nues": a weapon whose skill is lacking."""
    # Ruling: it then reaches no further than a fist.
    weapons = {each.id: design for each, design in carried(campaign, fighter, Gear.WEAPON)}
    return card in weapons and sheet_of(fighter).skill(skill_for(weapons[card])) is None
