"""The layer of the map that play changes: tokens, and what ties them."""

from dataclasses import dataclass

from app.referee.view import View
from app.rules.status import Gauge, Link, Status
from app.web.board.lettering import shortened
from app.web.board.paths import between, polyline, spot
from app.world.character import Character
from app.world.scene import Token
from app.world.text import Param, Text

BADGES = {"down": "skull", "deciding": "glass", "done": "check"}
"""Each state's icon. A token shows the first that applies."""


@dataclass(frozen=True, slots=True)
class Piece:
    token: Token
    character: Character
    health: Gauge
    state: str
    movable: bool
    label: Text
    """All that the drawing says, for those who cannot see it."""

    @property
    def at(self) -> str:
        return spot(self.token.point)

    @property
    def plate(self) -> str:
        return shortened(self.character.name, 18)

    @property
    def badge(self) -> str:
        return BADGES.get(self.state, "")

    @property
    def percent(self) -> int:
        return max(0, min(100, round(100 * self.health.value / max(1, self.health.most))))


@dataclass(frozen=True, slots=True)
class Tie:
    link: Link
    path: str
    middle: str


@dataclass(frozen=True, slots=True)
class Pieces:
    tokens: list[Piece]
    ties: list[Tie]
    absent: list[Character]
    """Those that the seat could still put on the map."""


def pieces(view: View) -> Pieces:
    placed = view.campaign.placed
    deciding = {question.prompt.character for _, question in view.questions}
    ties = [
        Tie(link, polyline(ends), spot(between(*ends)))
        for link in view.game.links(view.campaign)
        if link.one in placed and link.other in placed
        for ends in [(placed[link.one].point, placed[link.other].point)]
    ]
    return Pieces(
        tokens=[_piece(view, token, token.character in deciding) for token in placed.values()],
        ties=ties,
        absent=[c for c in view.campaign.cast if view.seat.is_gm and c.id not in placed],
    )


def _piece(view: View, token: Token, deciding: bool) -> Piece:
    character = view.campaign.characters[token.character]
    status = view.status(character)
    states = {"down": status.down, "deciding": deciding, "done": status.done}
    state = next((name for name in BADGES if states[name]), "")
    label = _label(view, character, status, state)
    return Piece(token, character, status.health, state, view.controls(character.id), label)


def _label(view: View, character: Character, status: Status, state: str) -> Text:
    health, zone = status.health, view.campaign.zone_of(character.id)
    numbers: dict[str, Param] = {"gauge": health.label, "value": health.value, "most": health.most}
    label = Text(
        "board.token" if health.known else "board.token-veiled", name=character.name, **numbers
    )
    details = (
        zone and zone.name,
        state and Text(f"board.state.{state}"),
        character.hidden and Text("board.state.hidden"),
    )
    for detail in details:
        if detail:
            label = Text("board.token-detail", label=label, detail=detail)
    return label
