"""Which move a drag or an approach stands for, on each kind of map."""

from collections.abc import Iterator
from itertools import pairwise

from app.games.ruines.character.condition import Condition, is_down
from app.games.ruines.combat.movement.advance import (
    Advance,
    metres_left,
    provoked_by_stopping,
    zones_left,
)
from app.games.ruines.combat.movement.move import Move
from app.games.ruines.combat.shooting.modifiers import WEATHERS
from app.games.ruines.combat.zones.distance import is_measured
from app.games.ruines.combat.zones.terrain import ZONE_TERRAINS
from app.games.ruines.conditions.penalties.immobilised import can_move
from app.games.ruines.labels import weather_label
from app.games.ruines.skills import SKILL_CHOICES
from app.games.ruines.turn import Turn
from app.rules.hooks.map import MapRules
from app.rules.placing import zone_or_point
from app.rules.proposal import Choice
from app.rules.status import Link
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.geometry.layouts import DistanceUnit
from app.world.geometry.ways.way import Way
from app.world.scene import Point, Token
from app.world.text import Text


def walk(campaign: Campaign, token: Token, to: Point) -> Move | Advance | None:
    """Outside a fight, whoever can move goes anywhere."""
    if not is_measured(campaign):
        return change_of_zone(campaign, token, to)
    mover = campaign.characters[token.character]
    counted = Turn.of(campaign, mover.id) or not can_move(campaign, mover)
    return Advance(character=mover.id, point=to) if counted else None


def change_of_zone(campaign: Campaign, token: Token, to: Point) -> Move | None:
    """Within a zone a token moves freely. So does it between zones, outside a fight."""
    zones = campaign.zone_map
    start, end = (zones.zone_at(token.point), zones.zone_at(to)) if zones else (None, None)
    if zones is None or start is None or end is None or start == end:
        return None
    steps = pairwise((start, *(zones.route(start, end) or ())))
    guarded = any(zones.border(*step).skill for step in steps)
    mover = campaign.characters[token.character]
    if guarded or Turn.of(campaign, mover.id) or not can_move(campaign, mover):
        return Move(character=mover.id, zone=end.id, point=to)
    return None


def step_towards(campaign: Campaign, mover: Character, target: Character) -> Move | Advance | None:
    """One zone nearer, or None where no way leads."""
    if is_measured(campaign):
        return Advance(character=mover.id, target=target.id)
    start, end = campaign.zone_of(mover.id), campaign.zone_of(target.id)
    route = campaign.zone_map.route(start, end) if campaign.zone_map and start and end else None
    return Move(character=mover.id, zone=route[0].id) if route else None


def movement_left(campaign: Campaign, mover: Character) -> float:
    turn, geometry = Turn.of(campaign, mover.id), campaign.geometry
    if turn is None or geometry is None or not can_move(campaign, mover):
        return 0
    if geometry.unit is DistanceUnit.ZONE:
        return zones_left(campaign, mover, turn)
    return geometry.length_of(metres_left(campaign, mover, turn))


class RuinesMap(MapRules):
    terrains = ZONE_TERRAINS
    weathers = tuple(Choice(weather, weather_label(weather)) for weather in WEATHERS)
    skills = SKILL_CHOICES
    position_key = staticmethod(zone_or_point)
    walk = staticmethod(walk)
    movement_left = staticmethod(movement_left)

    def walk_warning(self, campaign: Campaign, mover: Character, way: Way, /) -> Text | None:
        provoked = provoked_by_stopping(campaign, mover, way.end)
        return Text("ruines.hint.provokes") if provoked else None

    def is_in_the_way(self, campaign: Campaign, character: Character, /) -> bool:
        return not is_down(campaign, character)

    def links(self, campaign: Campaign) -> Iterator[Link]:
        pairs: dict[tuple[str, ...], dict[str, Effect]] = {}
        for each in campaign.effects.values():
            if each.other:
                pairs.setdefault(tuple(sorted((each.character, each.other))), {})[
                    each.condition
                ] = each
        for (one, other), between in pairs.items():
            stake = between[Condition.STAKE].stacks if Condition.STAKE in between else 1
            yield Link(one, other, stake, "grip" if Condition.GRAPPLED in between else "cross")
