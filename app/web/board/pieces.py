"""The layer of the map that play changes: tokens, and what ties them."""

from dataclasses import dataclass, replace

from app.referee.view.seat_view import View
from app.rules.status import Gauge, Link
from app.web.board.labels import Label, labels
from app.web.board.light.torches import flame_of
from app.web.board.paths import UNIT, between, polyline, spot
from app.web.page.page import Page
from app.world.character import Character
from app.world.geometry.layouts import DistanceUnit, Geometry, GridGeometry
from app.world.scene import Point, Token, Zone
from app.world.text import Param, Text, Words

BADGES = {"down": "skull", "deciding": "glass", "done": "check"}
"""Each state's icon."""
RADIUS = 28.5
"""Of a figure as the template draws it."""
FITTED = UNIT / 2 / RADIUS
"""The scale at which it fills one square."""
UNLABELLED = Label("", "", wears_tag=False)


@dataclass(frozen=True, slots=True)
class Piece:
    token: Token
    character: Character
    health: Gauge
    state: str
    movable: bool
    fitted: bool
    """Where lengths count, it keeps to its squares. Among zones it is larger, to be read."""
    fogged: bool
    """Tells the GM that the players do not see it."""
    where: Words
    chosen: bool
    aimed: bool
    flame: str
    written: Label = UNLABELLED

    @property
    def id(self) -> str:
        return f"token-{self.token.id}"

    @property
    def at(self) -> str:
        return spot(self.token.point)

    @property
    def look(self) -> tuple[object, ...]:
        """All that its figure shows, wherever it stands."""
        marks = self.state, self.fitted, self.fogged, self.flame, self.written
        return self.character, self.health, self.token.size, *marks

    @property
    def scale(self) -> float:
        return round(self.token.size * (FITTED if self.fitted else 1), 3)

    @property
    def tag_transform(self) -> str:
        """Where its tag lies on the rim. From afar, the stylesheet moves it to the middle."""
        apart = RADIUS * self.scale * 0.62
        down = apart if self.fitted else apart / 4
        return f"translate({apart if self.fitted else apart * 1.5:.1f} {down:.1f})"

    @property
    def plate_transform(self) -> str:
        foot = RADIUS * self.scale
        if not self.fitted:
            return f"translate(0 {foot + 0.5:g})"
        return f"translate(0 {foot - min(13, foot / 2 + 1):g}) scale({self._trim * 0.85:g})"

    @property
    def badge(self) -> str:
        return BADGES.get(self.state, "")

    @property
    def badges_apart(self) -> float:
        """From the middle. Badges follow the rim of a large token, without growing with it."""
        return round(22 * self.scale / self._trim, 1)

    @property
    def badges_transform(self) -> str:
        return f"translate(0 {21 * (self._trim - self.scale):g}) scale({self._trim:g})"

    @property
    def percent(self) -> int:
        share = self.health.value / max(1, self.health.most) if self.health.label else 1
        return max(0, min(100, round(100 * share)))

    @property
    def label(self) -> Text:
        """All that the drawing says, for those who cannot see it."""
        health = self.health
        told: dict[str, Param] = {"gauge": health.label, "value": health.value, "most": health.most}
        key = "board.token" if health.known else "board.token-veiled"
        name = self.character.name
        label = Text(key, name=name, **told) if health.label else Text("plain", text=name)
        details = (
            self.where,
            self.state and Text(f"board.state.{self.state}"),
            Text("board.state.hidden") if self.character.hidden else "",
            self.flame and Text(f"torch.state.{self.flame}"),
            Text("token.in-the-fog") if self.fogged else "",
        )
        for detail in filter(None, details):
            label = Text("board.token-detail", label=label, detail=detail)
        return label

    @property
    def _trim(self) -> float:
        """The scale of its name and badges."""
        return min(max(self.scale, 0.6), 1.15)


@dataclass(frozen=True, slots=True)
class Tie:
    link: Link
    ends: tuple[Point, Point]
    unit: DistanceUnit

    @property
    def path(self) -> str:
        return polyline(self.ends)

    @property
    def middle(self) -> str:
        return spot(between(*self.ends))

    @property
    def scale(self) -> float:
        return 1 if self.unit is DistanceUnit.ZONE else 0.7

    @property
    def id(self) -> str:
        return f"tie-{self.link.one}-{self.link.other}-{self.link.icon}"


@dataclass(frozen=True, slots=True)
class Pieces:
    absent: list[Character]
    """Those that the seat could still put on the map."""
    links: list[Link]
    selected: Character | None
    target: Character | None
    tokens: tuple[Piece, ...] = ()
    ties: tuple[Tie, ...] = ()

    def moved(self, view: View) -> "Pieces":
        """With the tokens where they now are. All else about them stays as it was drawn."""
        placed, geometry = view.campaign.placed, view.campaign.geometry
        if geometry is None:
            return self
        drawn = {piece.token.id: piece for piece in self.tokens}
        deciding = {question.prompt.character for _, question in view.questions}

        def piece_of(token: Token) -> Piece:
            if not (piece := drawn.get(token.id)):
                return self._piece(view, geometry, token, token.character in deciding)
            if piece.token is token:
                return piece
            return replace(piece, token=token, where=whereabouts(geometry, token.point))

        pieces = _labelled([piece_of(token) for token in placed.values()])
        return replace(
            self,
            # The large go under the small, which would otherwise be out of reach.
            tokens=tuple(sorted(pieces, key=lambda piece: -piece.token.size)),
            ties=tuple(
                Tie(link, (placed[link.one].point, placed[link.other].point), geometry.unit)
                for link in self.links
                if link.one in placed and link.other in placed
            ),
        )

    def _piece(self, view: View, geometry: Geometry, token: Token, deciding: bool) -> Piece:
        character = view.campaign.characters[token.character]
        status = view.status(character)
        return Piece(
            token,
            character,
            status.health,
            state="down"
            if status.down
            else "deciding"
            if deciding
            else "done"
            if status.done
            else "",
            movable=view.controls(character.id),
            fitted=geometry.unit is not DistanceUnit.ZONE,
            fogged=view.seat.is_gm and character.id in view.campaign.unseen,
            where=_in_words(geometry, token.point, view.campaign.zone_of(character.id)),
            chosen=self.selected is not None and self.selected.id == character.id,
            aimed=self.target is not None and self.target.id == character.id,
            flame=flame_of(view.campaign, character),
        )


def _labelled(pieces: list[Piece]) -> list[Piece]:
    """Those that only the GM sees come last, so that namesakes are numbered alike for all."""
    ranked = sorted(pieces, key=lambda it: (it.character.hidden or it.fogged, it.character.id))
    tokens = tuple((piece.character.name, piece.token.size) for piece in ranked)
    found = labels(tokens, fitted=any(piece.fitted for piece in pieces))
    by_token = {piece.token.id: label for piece, label in zip(ranked, found, strict=True)}
    pairs = ((piece, by_token[piece.token.id]) for piece in pieces)
    return [it if it.written == label else replace(it, written=label) for it, label in pairs]


def pieces_of(page: Page) -> Pieces:
    view, selected, target = page.board, page.selected, page.target
    campaign, placed = view.campaign, view.campaign.placed
    absent = [one for one in campaign.cast if one.id not in placed] if view.seat.is_gm else []
    return Pieces(absent, list(view.game.map.links(campaign)), selected, target).moved(view)


def whereabouts(geometry: Geometry, point: Point) -> Words:
    return _in_words(geometry, point, geometry.zone_at(point))


def _in_words(geometry: Geometry, point: Point, zone: Zone | None) -> Words:
    if geometry.unit is DistanceUnit.ZONE:
        return zone.name if zone else ""
    if isinstance(geometry, GridGeometry):
        column, row = geometry.square_of(point)
        where = Text("words.square", column=column + 1, row=row + 1)
    else:
        east, south = (round(length * geometry.scene.metres) for length in point)
        where = Text("words.spot", east=east, south=south)
    return Text("words.in-zone", where=where, zone=zone.name) if zone else where
