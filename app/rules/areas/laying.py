"""Where an area may be aimed, and where it lands."""

import math
from dataclasses import dataclass

from app.rules.draft import Draft
from app.rules.shared.lengths import squares_word
from app.world.area import Area
from app.world.campaign import Campaign
from app.world.geometry.areas import Footprint, core_of, first_stop
from app.world.geometry.layouts import SLACK, Geometry
from app.world.refusal import Conflict, Invalid
from app.world.scene import Point, Token
from app.world.text import Text, Words

USE, APPLY = Text("area.verb.use"), Text("area.verb.apply")
CAST, FIRE = Text("area.verb.cast"), Text("area.verb.fire")


@dataclass(frozen=True, slots=True)
class Delivery:
    """An area, and how it gets there."""

    area: Area
    maker: str = ""
    """The character who throws it, or from whom it spreads."""
    range: float | None = None
    """How far the maker can throw a circle, in squares. None is any distance."""
    rule: str = ""
    """The rule that a refusal cites."""
    origin: Point | None = None
    """Where a cone or a line starts, if it has no maker."""
    name: Words = ""
    hint: Text | None = None
    icon: str = "flame"
    verb: Text = USE
    """Those four word the aiming bar. The verb begins its button, as in "Cast on 4 targets"."""
    harms: bool = True
    """Whether to warn of the allies that it would catch."""

    @property
    def lacks_origin(self) -> bool:
        return self.area.is_directed and not self.maker and self.origin is None

    def fits(self, campaign: Campaign) -> bool:
        """Whether there is a map, with the maker on it."""
        return campaign.geometry is not None and (not self.maker or self.maker in campaign.placed)


def lay(draft: Draft, delivery: Delivery, aim: Point) -> Footprint:
    """Raises a `Refusal`, which depends on nothing that the party does not know."""
    campaign, geometry, area = draft.campaign, draft.campaign.geometry, delivery.area
    if geometry is None or not delivery.fits(campaign):
        raise Conflict("area.no-map", field="aim")
    if not geometry.holds(aim):
        raise Invalid("area.off-the-map", field="aim")
    if not draft.seat.is_gm and campaign.is_fogged(geometry.scene.id, aim):
        raise Conflict("area.unexplored", field="aim")
    maker = campaign.placed.get(delivery.maker)
    if not area.is_directed:
        centre = _thrown(draft, geometry, delivery, maker, aim) if maker else aim
        return Footprint(geometry, area, centre, aim)
    start = maker.point if maker else delivery.origin
    if start is None or not geometry.holds(start):
        raise Invalid("area.no-origin", field="origin")
    if math.dist(start, aim) < SLACK:
        raise Invalid("area.no-direction", field="aim")
    return Footprint(geometry, area, start, aim, core_of(maker) if maker else 0)


def _thrown(draft: Draft, geometry: Geometry, delivery: Delivery, by: Token, aim: Point) -> Point:
    if delivery.range is not None:
        away = geometry.metres(by.point, aim) / geometry.scene.metres - core_of(by)
        is_near, most = away <= delivery.range + SLACK, math.floor(delivery.range + SLACK)
        word = squares_word(draft.campaign, most)
        draft.require(is_near, "area.out-of-range", delivery.rule, n=most, squares=word)
    known = geometry if draft.seat.is_gm else draft.campaign.known_geometry
    is_blocked = known.obstacles.stand_between(by.point, aim)
    draft.require(not is_blocked, "area.blocked", delivery.rule)
    # A refusal would tell of an obstacle that the party has not seen, so it bursts there instead.
    return aim if is_blocked else first_stop(geometry.obstacles, by.point, aim)
