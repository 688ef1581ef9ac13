"""What a seat can tell of an area before it is sent: where it would land, on whom, at what odds."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from app.referee.permissions import check_access
from app.referee.rehearsal import Rehearsal, rehearse, scratch_draft
from app.referee.view.seat_view import View
from app.rules.areas.aimed import Aimed, AimedFromAnywhere
from app.rules.areas.laying import Delivery
from app.rules.command import Command
from app.rules.odds import Odds
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.areas import Footprint, towards
from app.world.refusal import Invalid, Missing, Refusal
from app.world.scene import Point

MOST_ENEMIES_TRIED = 5


@dataclass(frozen=True, slots=True)
class Landing:
    footprint: Footprint
    caught: list[Character]


def may_await_aim(command: Command) -> bool:
    """It reads no campaign, so that other commands are not held up."""
    return isinstance(command, Aimed) and command.aim is None


def awaiting_aim(view: View, command: Command) -> Aimed | None:
    """What the command stands for, if that is an area which has yet to be aimed on the map."""
    if not may_await_aim(command):
        return None
    with suppress(Refusal):
        meant = command.meaning(scratch_draft(view))
        if isinstance(meant, Aimed) and meant.aim is None and meant.is_aimable(view.campaign):
            check_access(view.campaign, view.seat, command)
            return meant
    return None


def with_first_aim(view: View, command: Aimed, target: str = "") -> Aimed:
    """At the target or the nearest enemy, or as close to one as is allowed."""
    delivery = command.delivery(view.campaign)
    assert delivery is not None
    draft, aimed = scratch_draft(view), command
    for point in _likely_aims(view.campaign, delivery, target or getattr(command, "target", "")):
        aimed = command.but(aim=point)
        if isinstance(aimed, AimedFromAnywhere) and delivery.lacks_origin:
            aimed = aimed.but(origin=(0, 0))
        with suppress(Refusal):
            aimed.footprint(draft)
            break
    return aimed


def landing_of(view: View, command: Aimed) -> Landing:
    """Even where a rule forbids it. Raises the `Refusal` of an aim that makes no sense."""
    draft = scratch_draft(view)
    draft.override = True
    return Landing(command.footprint(draft), [each.character for each in command.victims(draft)])


def is_veiled(view: View, victim: Character) -> bool:
    return not view.seat.is_gm and view.veils(victim)


def odds_against(tried: Rehearsal, victim: Character) -> Odds | None:
    """For one of those that the rehearsed area catches."""
    assert isinstance(tried.command, Aimed)
    if is_veiled(tried.view, victim):
        return None
    draft = scratch_draft(tried.view)
    draft.override = tried.override
    return tried.command.victim_odds(draft, tried.inputs, victim)


def caught_by(tried: Rehearsal, character: str) -> Character | None:
    if not isinstance(tried.command, Aimed) or tried.command.aim is None:
        raise Invalid("area.none", field="aim")
    caught = landing_of(tried.view, tried.command).caught
    return next((one for one in caught if one.id == character), None)


def victim_odds_for(view: View, command: Command, victim: str) -> Odds | None:
    """Raises the `Refusal` that posting the command would get, or `Missing` if it misses them."""
    tried = rehearse(view, command)
    if (one := caught_by(tried, victim)) is None:
        raise Missing("area.not-caught", field="victim")
    return odds_against(tried, one)


def _likely_aims(campaign: Campaign, delivery: Delivery, target: str) -> Iterator[Point]:
    """The best first."""
    scene, placed = campaign.scenes[campaign.setup.scene], campaign.placed
    if (maker := placed.get(delivery.maker)) is None:
        yield placed[target].point if target in placed else (scene.width / 2, scene.height / 2)
        return
    side = campaign.characters[maker.character].side
    enemies = (token for id, token in placed.items() if campaign.characters[id].side != side)
    nearest = sorted(enemies, key=lambda token: math.dist(token.point, maker.point))
    chosen = [placed[target]] if target in placed and target != maker.character else []
    goals = [token.point for token in chosen or nearest[:MOST_ENEMIES_TRIED]]
    yield from goals
    (x, y), far = maker.point, delivery.area.size + 1
    around = [(x + far, y), (x - far, y), (x, y + far), (x, y - far)]
    if delivery.range:
        yield from (towards(maker.point, goal, delivery.range) for goal in goals[:1])
    yield from around
    yield from (towards(maker.point, point, 1) for point in around)
    yield maker.point
