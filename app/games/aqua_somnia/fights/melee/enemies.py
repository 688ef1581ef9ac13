"""Whom a fighter could attack, and whom it has to."""

from collections.abc import Iterable, Iterator

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.sheet import tile_of
from app.rules.effects import has
from app.rules.shared.sight import is_unseen
from app.world.campaign import Campaign
from app.world.character import Character


def _is_hostile(campaign: Campaign, one: Character, other: Character) -> bool:
    return other.side is not one.side or has(campaign, other.id, Condition.OUT_OF_CONTROL)


def is_enemy(campaign: Campaign, one: Character, other: Character) -> bool:
    """Whether it is among those that `standing_against` would give, if it stands."""
    if other.id == one.id or not campaign.is_fighting(other.id):
        return False
    return _is_hostile(campaign, one, other) or has(campaign, one.id, Condition.OUT_OF_CONTROL)


def standing_against(campaign: Campaign, one: Character) -> Iterator[Character]:
    """Its enemies who are still standing. Out of control, an ally will do."""
    wild = has(campaign, one.id, Condition.OUT_OF_CONTROL)
    others = (other for other in campaign.fighters if other.id != one.id and not other.absent)
    hostile = (other for other in others if wild or _is_hostile(campaign, one, other))
    return (other for other in hostile if not is_down(campaign, other))


def forced_target(campaign: Campaign, attacker: Character) -> str:
    """The enemy in sight who taunts it, if any. Out of control, its prey of the round."""
    hunts = (e for e in campaign.effects_on(attacker.id) if e.condition == Condition.HUNTING)
    prey = _in_order(campaign, (hunt.other for hunt in hunts))
    taunts = (e for e in campaign.effects_of_kind(Condition.TAUNTING) if not e.other)
    taunters = _in_order(campaign, (taunt.character for taunt in taunts))
    taunting = (one for one in taunters if one.side is not attacker.side)
    standing = (one for one in (*prey, *taunting) if tile_of(one).pv)
    return next((one.id for one in standing if _is_in_sight(campaign, one)), "")


def _in_order(campaign: Campaign, ids: Iterable[str]) -> list[Character]:
    """Those of them who fight."""
    places = campaign.fight.places if campaign.fight else {}
    fighting = sorted((id for id in ids if id in places), key=places.__getitem__)
    return [campaign.characters[id] for id in fighting]


def _is_in_sight(campaign: Campaign, one: Character) -> bool:
    return one.is_hero or not is_unseen(campaign, one)
