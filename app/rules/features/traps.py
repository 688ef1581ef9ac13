"""Whether a hero steps on a trap, and what it does then."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import fmean

from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.rolls.calls import call_for
from app.rules.shared.impacts import describe
from app.rules.shared.saves import affect, roll_of
from app.world.campaign import Campaign
from app.world.entity import Id
from app.world.feature import Feature, Mechanism
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.geometry.ways.way import Footstep, Way
from app.world.line import Line, Style
from app.world.queries.features import armed_traps
from app.world.refusal import Refusal
from app.world.save import Save
from app.world.scene import Point, Token
from app.world.text import Text

TRAP = "trap"
"""What a way that ends on one is `stopped_by`."""


def up_to_a_trap(campaign: Campaign, token: Token, way: Way) -> Way:
    """As far as the first that the hero steps on."""
    if not _traps_for(campaign, token):
        return way
    for walked, (start, step) in enumerate(zip(way.points, way.steps, strict=False)):
        for halt in (*map(Footstep, _passed(campaign, way.geometry, token, start, step)), step):
            if _entered(campaign, token, start, halt.point):
                return replace(way, steps=(*way.steps[:walked], halt), stopped_by=TRAP)
    return way


def spring_traps(draft: Draft, token: Token, points: Iterable[Point]) -> None:
    """Those that a hero has entered on going through the points, once the present step is over."""
    steps = pairwise(points)
    entered = (trap.id for ends in steps for trap in _entered(draft.campaign, token, *ends))
    draft.then(*(Spring(trap=id, character=token.character) for id in dict.fromkeys(entered)))


class Spring(Command):
    """A trap goes off under a hero, and is shown."""

    type = "trap.spring"
    access = Access.REFEREE

    trap: Id
    character: Id

    def run(self, draft: Draft) -> None:
        trap, hero = draft.find(draft.campaign.features, self.trap), draft.character(self.character)
        draft.put(trap.but(secret=False, armed=trap.armed and trap.repeats))
        draft.revealing = True
        key = "trap.sprung" if trap.name else "trap.sprung.unnamed"
        draft.say(Line(Text(key, name=hero.named, trap=trap.name), Style.TITLE, icon="trap"))
        if trap.note:
            draft.note(Text("trap.note", note=trap.note), icon="hidden", secret=True)
        try:
            self._work(draft, trap.mechanism or Mechanism(), trap.name)
        except Refusal as refusal:  # The game has been changed since the trap was set.
            draft.note(Text("trap.failed", reason=refusal.text), secret=True)

    def _work(self, draft: Draft, mechanism: Mechanism, source: str) -> None:
        game, campaign = game_of(draft), draft.campaign
        if mechanism.roll:
            roll = roll_of(game, campaign, Save(roll=mechanism.roll))
            call_for(draft, roll.but(character=self.character))
        if mechanism.impact:
            draft.note(describe(game, campaign, mechanism.impact), icon="star")
            affect(draft, [self.character], [mechanism.impact], mechanism.save, source)


def _traps_for(campaign: Campaign, token: Token) -> list[Feature]:
    is_here = campaign.geometry is not None and token.scene == campaign.setup.scene
    return armed_traps(campaign) if is_here and campaign.characters[token.character].is_hero else []


def _entered(campaign: Campaign, token: Token, start: Point, end: Point) -> list[Feature]:
    geometry = campaign.geometry_of(campaign.scenes[token.scene])
    return [
        trap
        for trap in _traps_for(campaign, token)
        if _is_on(geometry, trap, end, token.size) and not _is_on(geometry, trap, start, token.size)
    ]


def _is_on(geometry: Geometry, trap: Feature, point: Point, size: float) -> bool:
    """In the zones layout, a trap fills its zone."""
    if geometry.unit is DistanceUnit.ZONE and (zone := geometry.zone_at(trap.point)):
        return geometry.zone_at(point) == zone
    left, top, right, bottom = trap.bounds(size)
    return left < point[0] <= right and top < point[1] <= bottom


def _passed(
    campaign: Campaign, geometry: Geometry, token: Token, start: Point, step: Footstep
) -> Iterator[Point]:
    """Where one step treads before its end: the zones on its route, or the square of a doorway."""
    if geometry.unit is DistanceUnit.ZONE:
        here, there = geometry.zone_at(start), geometry.zone_at(step.point)
        route = geometry.zones.route(here, there) if here and there else None
        taken = [other.point for other in campaign.placed.values()]
        yield from (geometry.free_spot(zone, taken) for zone in (route or ())[:-1])
    elif step.via:
        xs, ys = zip(*step.via, strict=True)
        spot = geometry.snap((fmean(xs), fmean(ys)), token.size)
        if spot != step.point and geometry.is_clear(start, spot):
            yield spot
