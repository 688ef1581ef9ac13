"""What the party sees of a thing, as the map in words says it. The shading says the same."""

from dataclasses import dataclass

from app.referee.view.seat_view import View
from app.world.geometry.libraries import shapely
from app.world.geometry.party_sight import DOOR_FACE
from app.world.scene import Door, Point, Token
from app.world.text import Text

MARGIN = 0.05
"""In squares. The outlines of light and sight are smoothed by less than this."""


@dataclass(frozen=True)
class SightInWords:
    view: View

    def of_point(self, point: Point) -> Text | None:
        sight = self.view.sight
        return self._light(point) if sight and sight.sees_point(point) else self._unseen(point)

    def of_door(self, door: Door) -> Text | None:
        sight = self.view.sight
        if sight and sight.notices_door(door.ends):
            return self._light(door.middle, within=DOOR_FACE + MARGIN)
        return self._unseen(door.middle)

    def of_token(self, token: Token) -> Text | None:
        sight = self.view.sight
        if sight is None:
            return self._unseen(token.point)
        if spots := sight.seen_spots([token]).get(token.character):
            return self._light(spots[0])
        is_hero = self.view.campaign.characters[token.character].is_hero
        return Text("words.sight.dark" if is_hero and sight.dark else "words.sight.unseen")

    def _light(self, point: Point, within: float = MARGIN) -> Text:
        sight = self.view.sight
        if not (sight and sight.dark):
            return Text("words.sight.seen")
        spot = shapely.Point(point)
        if sight.bright_area.distance(spot) <= within:
            return Text("words.sight.bright")
        is_seen = sight.seen_area.distance(spot) <= within
        return Text("words.sight.dim" if is_seen else "words.sight.dark")

    def _unseen(self, point: Point) -> Text | None:
        campaign = self.view.campaign
        if self.view.seat.is_gm and campaign.is_fogged(campaign.setup.scene, point):
            return Text("words.sight.never")
        return Text("words.sight.remembered") if self.view.sight else None
