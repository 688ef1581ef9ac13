"""A night in an active sanctuary."""

import math

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_hurt, regain_pv
from app.games.aqua_somnia.falling.sanctuaries import narration
from app.games.aqua_somnia.falling.sanctuaries.known import sanctuaries_of
from app.games.aqua_somnia.sheet import Tile, tile_of
from app.rules.draft import Draft
from app.rules.effects import has


def sleep_in_a_sanctuary(draft: Draft) -> None:
    """Page 8, "Création de personnage". It gives all the PV back."""
    if shelter := sanctuaries_of(draft.campaign).shelter:
        draft.say(narration.slept(shelter.name))
        for one in draft.campaign.party:
            if is_hurt(one) and not has(draft.campaign, one.id, Condition.ETHEREAL):
                regain_pv(draft, one.id, _night_gives(tile_of(one)))


def _night_gives(tile: Tile) -> int:
    """Pages 18 and 19, "Guérison rapide" and "Insomnie"."""
    # Ruling: a bad sleeper gets half of what is missing, which fast healing doubles again.
    missing = tile.pv_max - tile.pv
    return math.ceil(missing / 2) if tile.sleeps_badly and not tile.heals_fast else missing
