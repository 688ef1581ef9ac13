"""Page 25. The four ranks of fighter, from the white extras to the black elite."""

from app.games.aqua_somnia.character.combat_die import combat_die, weapon_of
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.sheet import tile_of
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character

MOST_PV_OF_AN_EXTRA = 2


def rank_of(campaign: Campaign, one: Character) -> Colour:
    """The colour of its die, with its weapon in hand."""
    key = rank_of, one.id
    return campaign.remembered(key, lambda: combat_die(campaign, one, weapon_of(campaign, one)))


def is_extra(campaign: Campaign, one: Character) -> bool:
    return not one.is_hero and rank_of(campaign, one) is Colour.WHITE


def is_merged_extras(campaign: Campaign, one: Character) -> bool:
    """Extras merged into one. No extra has that many PV alone."""
    return is_extra(campaign, one) and tile_of(one).pv_max > MOST_PV_OF_AN_EXTRA


def is_elite(campaign: Campaign, one: Character) -> bool:
    """Page 25, "les combattants Noirs"."""
    # Ruling: a berserker has the black die, and none of its privileges.
    black = combat_die(campaign, one, weapon_of(campaign, one)) is Colour.BLACK
    return black and not has(campaign, one.id, Condition.FRENZY)


def is_black_adversary(one: Character) -> bool:
    """An adversary of that rank, whatever die it fights with just now."""
    return not one.is_hero and Colour(tile_of(one).die) is Colour.BLACK
