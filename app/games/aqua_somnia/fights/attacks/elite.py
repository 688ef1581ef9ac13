"""The elite, or black fighters, against lesser ones: no die is rolled.

Their two actions are in `character/actions.py`, their 10 PV in `sheet.py`, and their ultimate
ability in `fights/adversaries.py`.
"""

from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.character.ranks import is_elite, is_extra, rank_of
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.rolls.action import LOSE, WIN
from app.world.campaign import Campaign
from app.world.character import Character

UNSTOPPABLE = 3
"""What an elite's unrolled blow counts as: no armour beats it."""


def outclasses(campaign: Campaign, one: Character, other: Character) -> bool:
    """Page 25, "les combattants Noirs".

    An elite ignores the blows of extras and of a lesser fighter who stands alone, and wounds them
    without a roll.
    """
    if not is_elite(campaign, one) or rank_of(campaign, other) in (Colour.RED, Colour.BLACK):
        return False
    return is_extra(campaign, other) or _stands_alone(campaign, other)


def foregone_outcome(campaign: Campaign, attacker: Character, defender: Character) -> str:
    """How an attack ends when either outclasses the other. Empty when the dice have to say."""
    if outclasses(campaign, attacker, defender):
        return WIN
    return LOSE if outclasses(campaign, defender, attacker) else ""


def _stands_alone(campaign: Campaign, one: Character) -> bool:
    # Ruling: extras do not count as company, nor do its own familiars and creatures.
    for ally in campaign.fighters:
        if ally.side is not one.side or (ally.master or ally.id) == (one.master or one.id):
            continue
        if not (ally.absent or is_down(campaign, ally) or is_extra(campaign, ally)):
            return False
    return True
