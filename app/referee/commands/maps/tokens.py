"""Tokens: putting them on a scene, moving them and taking them off."""

from typing import Annotated

from pydantic import Field

from app.referee.commands.maps.working_scene import log_quietly, working_on
from app.rules.command import Access, Command, Doer
from app.rules.draft import Draft
from app.rules.features.traps import spring_traps
from app.rules.game import game_of
from app.rules.placing import place_token
from app.rules.position import Position, require_on_the_map
from app.rules.turns import leave_fight
from app.rules.walking import follow, until_stopped
from app.world import limits
from app.world.campaign import Campaign
from app.world.entity import Id, Model
from app.world.geometry.layouts import Geometry, GridGeometry
from app.world.journal.entry import Kind
from app.world.line import Line, Style
from app.world.refusal import Conflict
from app.world.scene import Coordinate, Point, Token, TokenSize, token_id
from app.world.text import Text


class PlaceToken(Command):
    """Puts a character on the map: at a point, or else where the zone has room."""

    type = "token.place"
    kind = Kind.MOVE
    open_to_the_shelved = True

    character: Id
    zone: Id = ""
    x: Coordinate | None = None
    y: Coordinate | None = None
    scene: Id = ""

    def run(self, draft: Draft) -> None:
        point = None if self.x is None or self.y is None else (self.x, self.y)
        one, scene = draft.character(self.character), working_on(draft, self.scene)
        encounter = draft.campaign.encounters.get(one.shelf)
        waits_on = encounter.scene if encounter else one.shelf
        if one.shelf and not (self.scene and self.scene == waits_on):
            raise Conflict("shelved", name=one.named)
        place_token(draft, one.id, self.zone, point, scene.id)
        if token_id(scene.id, one.id) not in draft.campaign.tokens:
            raise Conflict("no-entrance")
        draft.say(Line(Text("token.placed", name=one.named), Style.QUIET))


class _OnToken(Command):
    kind = Kind.MOVE

    token: Id

    def subject(self, campaign: Campaign) -> str:
        token = campaign.tokens.get(self.token)
        return token.character if token and campaign.placed.get(token.character) is token else ""


class MoveToken(_OnToken):
    """Moves a token. No rule refuses the GM. A hero springs the trap that it lands on.

    A player's goes by the shortest open way that the party knows, and stops if an enemy comes into
    sight. The move may stand for one of the game's own commands.
    """

    type = "token.move"
    access = Access.OWNER

    x: Coordinate
    y: Coordinate

    def meaning(self, draft: Draft) -> Command:
        if draft.seat.is_gm:
            return self
        here, goal = self._position(draft), (self.x, self.y)
        require_on_the_map(here.geometry, goal)
        if here.planner.way_to(goal) is None:
            raise Conflict("no-way")
        return game_of(draft).map.walk(draft.campaign, here.token, goal) or self

    def doers(self, draft: Draft) -> list[Doer]:
        """A game that counts moves has made a deed of this one, with its own rule of turns."""
        return [Doer(self.subject(draft.campaign), takes_turn=False)]

    def run(self, draft: Draft) -> None:
        goal = self.x, self.y
        if draft.seat.is_gm:
            return _put_down(draft, self.token, goal)
        here = self._position(draft)
        way = until_stopped(draft, here, here.require_way(draft, goal, ""))
        here.require_room(draft, goal, "", foes_only=True)
        _tell_move(draft, here.token, way.end)
        return follow(draft, here.token.character, way)

    def _position(self, draft: Draft) -> Position:
        """A scene of talk has tokens too."""
        campaign, token = draft.campaign, draft.find(draft.campaign.tokens, self.token)
        geometry = campaign.geometry_of(campaign.scenes[token.scene])
        return Position(campaign, geometry, token, game_of(draft).map.is_in_the_way)


class TokenMove(Model):
    token: Id
    x: Coordinate
    y: Coordinate


class MoveTokens(Command):
    """Moves several tokens, as one action."""

    type = "token.move-many"
    kind = Kind.MOVE

    moves: Annotated[tuple[TokenMove, ...], Field(min_length=1, max_length=limits.CAST)]

    def run(self, draft: Draft) -> None:
        for move in self.moves:
            _put_down(draft, move.token, (move.x, move.y))


class ResizeTokens(Command):
    """Resizes tokens. On a grid, each shifts to fit its squares."""

    type = "token.resize"
    kind = Kind.MOVE

    tokens: Annotated[tuple[Id, ...], Field(min_length=1, max_length=limits.CAST)]
    size: TokenSize
    """In squares across. The character's later tokens start at that size."""

    def run(self, draft: Draft) -> None:
        for id in self.tokens:
            token = draft.find(draft.campaign.tokens, id)
            geometry = draft.campaign.geometry_of(working_on(draft, token.scene))
            x, y = _refitted(geometry, token, self.size)
            draft.put(token.but(size=self.size, x=x, y=y))
            log_quietly(draft, Text("token.resized", name=draft.character(token.character).named))


class HideTokens(Command):
    """Hides or reveals the characters of several tokens, as one action."""

    type = "token.hide"

    tokens: Annotated[tuple[Id, ...], Field(min_length=1, max_length=limits.CAST)]
    hidden: bool = True

    def run(self, draft: Draft) -> None:
        for id in self.tokens:
            one = draft.character(draft.find(draft.campaign.tokens, id).character)
            if not self.hidden:
                draft.reveal(one.id)
            elif not one.hidden:
                one = draft.put(one.but(hidden=True))
                draft.note(Text("character.hidden", name=one.named), icon="hidden")


class RemoveToken(_OnToken):
    """Takes a token off the map. With sight, an unseen adversary also leaves the fight."""

    type = "token.remove"

    def run(self, draft: Draft) -> None:
        token = draft.find(draft.campaign.tokens, self.token)
        working_on(draft, token.scene)
        campaign, id = draft.campaign, token.character
        is_unseen = id in campaign.unseen and not campaign.characters[id].is_hero
        if is_unseen and campaign.has_sight and campaign.placed[id] is token:
            leave_fight(draft, id)  # The players see a fighter that has no token.
        draft.remove(token)
        name = draft.character(token.character).named
        draft.say(Line(Text("token.removed", name=name), Style.QUIET))


def _refitted(geometry: Geometry, token: Token, size: float) -> Point:
    """On a grid, an even size stands on a corner of its square, and any other in the middle."""
    if not isinstance(geometry, GridGeometry):
        return token.point
    (x, y), shifts = geometry.snap(token.point), (-0.25, 0.25)
    spots = (geometry.snap((x + across, y + down), size) for down in shifts for across in shifts)
    return next((spot for spot in spots if geometry.is_clear(token.point, spot)), token.point)


def _put_down(draft: Draft, id: str, goal: Point) -> None:
    token = draft.find(draft.campaign.tokens, id)
    _tell_move(draft, token, goal)
    draft.put(token.but(x=goal[0], y=goal[1]))
    spring_traps(draft, token, (token.point, goal))


def _tell_move(draft: Draft, token: Token, goal: Point) -> None:
    """A zone is named only if the token is seen to enter it."""
    campaign, mover = draft.campaign, draft.character(token.character)
    geometry = campaign.geometry_of(working_on(draft, token.scene))
    left, entered = geometry.zone_at(token.point), geometry.zone_at(goal)
    is_unseen_at = campaign.is_fogged if mover.is_hero else campaign.is_out_of_sight
    if entered and entered != left and not is_unseen_at(token.scene, goal):
        draft.note(Text("token.entered", name=mover.named, zone=entered.name), icon="arrow")
    else:
        draft.say(Line(Text("token.moved", name=mover.named), Style.QUIET))


COMMANDS = (PlaceToken, MoveToken, MoveTokens, ResizeTokens, HideTokens, RemoveToken)
