"""Pings, drags and rulers, cut down to what one seat may see of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from babel.numbers import format_decimal

from app.live.watchers.signals import Signal
from app.referee.view.seat_view import View
from app.rules.position import Position
from app.web.board.paths import outline_of, polyline, spot
from app.world.geometry.areas import Footprint
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.scene import Layout, Point, Token
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class DrawnSignal:
    key: str
    who: str
    own: bool
    """The page draws its own line and ghosts, without waiting for the server."""
    private: bool
    points: tuple[Point, ...]
    ghosts: dict[str, str]
    """Where each dragged token is held, by its id."""
    size: float
    """Of the token in hand, which the figure has to clear."""
    outline: str = ""
    """Of an area that is being aimed, cut by the walls that this seat knows."""
    is_a_way: bool = False
    """Its points are the steps of a walk, which no wall bars."""

    @property
    def is_ping(self) -> bool:
        return self.key.startswith("ping")

    @property
    def at(self) -> str:
        return spot(self.points[-1])

    @property
    def path(self) -> str:
        return polyline(self.points)


def drawn_signals(view: View, heard: Iterable[tuple[str, Signal, bool]]) -> list[DrawnSignal]:
    campaign = view.campaign
    here = (each for each in heard if campaign.geometry and each[1].scene == campaign.setup.scene)
    return [drawn for each in here if (drawn := _drawn(view, *each))]


def _drawn(view: View, key: str, signal: Signal, own: bool) -> DrawnSignal | None:
    def is_revealed(point: Point) -> bool:
        return own or view.seat.is_gm or not view.campaign.is_fogged(signal.scene, point)

    def would_be_seen(token: Token, point: Point) -> bool:
        is_watched = view.sight is None or view.sight.sees_point(point)
        is_known = view.controls(token.character) or campaign.characters[token.character].is_hero
        return is_revealed(point) and (is_known or is_watched)

    campaign, who, private = view.campaign, signal.seat.name, signal.private
    if signal.area and campaign.geometry:
        footprint = Footprint(campaign.geometry, signal.area, signal.points[0], signal.points[-1])
        outline = "" if own or signal.seat.is_gm else outline_of(footprint)
        drawn = DrawnSignal(key, who, own, private, signal.points, {}, 0, outline)
        return drawn if outline else None
    if not signal.tokens:
        # Where a player points gives nothing away.
        shown = not signal.seat.is_gm or all(map(is_revealed, signal.points))
        return DrawnSignal(key, who, own, private, signal.points, {}, 0) if shown else None
    # A token that differs from the view's is hidden from this seat, or has been put down.
    held = [
        (token, point)
        for token, point in zip(signal.tokens, signal.points, strict=True)
        if campaign.placed.get(token.character) == token
        and point != token.point
        and would_be_seen(token, point)
    ]
    if not held:
        return None
    (first, goal), ghosts = held[0], {token.id: spot(point) for token, point in held}
    if signal.seat.is_gm or len(held) > 1 or campaign.geometry is None:
        return DrawnSignal(key, who, own, private, (first.point, goal), ghosts, first.size)
    if own:  # Its own page has the preview of the walk.
        return None
    way = Position(campaign, campaign.geometry, first, view.game.map.is_in_the_way).planner.way_to(
        goal
    )
    points = tuple(way.points) if way else (first.point, goal)
    return DrawnSignal(key, who, own, private, points, ghosts, first.size, is_a_way=way is not None)


def measure(geometry: Geometry, points: tuple[Point, ...], lang: str) -> Text:
    """The length of a route through those points, as the rules count it."""
    legs = list(pairwise(points))
    count, metres = (sum(of(*leg) for leg in legs) for of in (geometry.distance, geometry.metres))
    return in_words(geometry, count, metres, lang)


def in_words(geometry: Geometry, count: float, metres: float, lang: str) -> Text:
    """A length, given in the geometry's unit and in metres."""
    if geometry.unit is DistanceUnit.ZONE:
        return Text("measure.zones", n=int(count)) if count else Text("measure.same-zone")
    unit, figure = ("km", metres / 1000) if metres >= 1000 else ("m", metres)
    length = Text(f"measure.{unit}", length=format_decimal(figure, "#,##0.#", lang))
    if geometry.unit is DistanceUnit.METRE:
        return length
    key = "measure.hexes" if geometry.scene.layout is Layout.HEX else "measure.squares"
    return Text(key, n=int(count), length=length)


def is_barred(geometry: Geometry, points: tuple[Point, ...]) -> bool:
    return any(geometry.obstacles.stand_between(*leg) for leg in pairwise(points))
