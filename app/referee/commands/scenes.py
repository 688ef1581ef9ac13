"""The map: its zones, their borders, and the tokens on it."""

from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.effects import label_of
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.entity import Count, Id, Title
from app.world.entry import Kind
from app.world.geometry import is_drawable
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Invalid
from app.world.scene import (
    Border,
    Coordinate,
    Outline,
    Point,
    Scene,
    Token,
    Zone,
    border_key,
    token_id,
)
from app.world.text import Text


class EditScene(Command):
    type = "scene.edit"

    scene: Id = ""
    name: Title | None = None
    weather: Id | None = None

    def run(self, draft: Draft) -> None:
        scene = _working_on(draft, self.scene)
        if self.weather not in (None, scene.weather):
            label = label_of(draft.game.weathers, self.weather or "", "weather")
            draft.note(Text("scene.weather-set", weather=label), icon="wave")
        fields = self.model_dump(exclude={"override", "scene"}, exclude_none=True)
        scene = draft.put(scene.but(**fields))
        draft.say(Line(Text("scene.edited", name=scene.name), Style.QUIET))


class DrawZone(Command):
    type = "zone.create"

    name: Title
    outline: Outline
    terrain: Id = ""
    scene: Id = ""

    def run(self, draft: Draft) -> None:
        terrain = self.terrain or next((terrain.id for terrain in draft.game.terrains), "")
        id, scene = draft.new_id(), _working_on(draft, self.scene).id
        zone = Zone(id=id, scene=scene, name=self.name, terrain=terrain, outline=self.outline)
        _put_zone(draft, zone, "zone.drawn")


class EditZone(Command):
    type = "zone.edit"

    zone: Id
    name: Title | None = None
    outline: Outline | None = None
    terrain: Id | None = None

    def run(self, draft: Draft) -> None:
        fields = self.model_dump(exclude={"override", "zone"}, exclude_none=True)
        _put_zone(draft, draft.find(draft.campaign.zones, self.zone).but(**fields), "zone.edited")


class DeleteZone(Command):
    type = "zone.delete"

    zone: Id

    def run(self, draft: Draft) -> None:
        zone = draft.find(draft.campaign.zones, self.zone)
        scene = draft.campaign.scenes[zone.scene]
        kept = {key: border for key, border in scene.borders.items() if zone.id not in key}
        draft.put(scene.but(borders=kept))
        draft.remove(zone)
        draft.note(Text("zone.deleted", name=zone.name), icon="zone", secret=True)


class SetBorder(Command):
    """Says whether two zones are neighbours, and what check crossing asks for.

    Without `open`, their outlines decide again.
    """

    type = "zone.border"

    zone: Id
    other: Id
    open: bool | None = None
    skill: Id = ""
    difficulty: Count = 10

    def run(self, draft: Draft) -> None:
        one, other = (draft.find(draft.campaign.zones, id) for id in (self.zone, self.other))
        if one == other or one.scene != other.scene:
            raise Invalid("invalid.choice", field="other")
        if self.skill:
            label_of(draft.game.skills, self.skill, "skill")
        scene, key = draft.campaign.scenes[one.scene], border_key(one.id, other.id)
        borders = {other_key: b for other_key, b in scene.borders.items() if other_key != key}
        if self.open is not None:
            borders[key] = Border(open=self.open, skill=self.skill, difficulty=self.difficulty)
        draft.put(scene.but(borders=borders))
        draft.note(Text("zone.border-set", one=one.name, other=other.name), secret=True)


class PlaceToken(Command):
    """Puts a character on the map: at a point, or else where there is room."""

    type = "token.place"
    kind = Kind.MOVE

    character: Id
    zone: Id = ""
    x: Coordinate | None = None
    y: Coordinate | None = None
    scene: Id = ""

    def run(self, draft: Draft) -> None:
        point = None if self.x is None or self.y is None else (self.x, self.y)
        one, scene = draft.character(self.character), _working_on(draft, self.scene)
        encounter = draft.campaign.encounters.get(one.shelf)
        if one.shelf and not (encounter and encounter.scene == self.scene != ""):
            raise Conflict("shelved", name=one.named)
        place_token(draft, one.id, self.zone, point, scene.id)
        draft.say(Line(Text("token.placed", name=one.named), Style.QUIET))


class _OnToken(Command):
    kind = Kind.MOVE

    token: Id

    def subject(self, campaign: Campaign) -> str:
        token = campaign.tokens.get(self.token)
        return token.character if token and token.scene == campaign.setup.scene else ""


class MoveToken(_OnToken):
    """The GM moves anything anywhere. A player's move is whatever the rules make of it."""

    type = "token.move"
    access = Access.OWNER

    x: Coordinate
    y: Coordinate

    def meaning(self, draft: Draft) -> Command:
        if draft.seat.is_gm:
            return self
        token = draft.find(draft.campaign.tokens, self.token)
        return draft.game.walk(draft.campaign, token, (self.x, self.y)) or self

    def run(self, draft: Draft) -> None:
        token = draft.find(draft.campaign.tokens, self.token)
        _working_on(draft, token.scene)
        before = draft.campaign.zone_of(token.character)
        draft.put(token.but(x=self.x, y=self.y))
        name, zone = draft.character(token.character).named, draft.campaign.zone_of(token.character)
        if zone and zone != before:
            return draft.note(Text("token.entered", name=name, zone=zone.name), icon="arrow")
        return draft.say(Line(Text("token.moved", name=name), Style.QUIET))


class RemoveToken(_OnToken):
    type = "token.remove"

    def run(self, draft: Draft) -> None:
        token = draft.find(draft.campaign.tokens, self.token)
        _working_on(draft, token.scene)
        draft.remove(token)
        name = draft.character(token.character).named
        draft.say(Line(Text("token.removed", name=name), Style.QUIET))


def place_token(
    draft: Draft, character: str, zone: str = "", point: Point | None = None, scene: str = ""
) -> None:
    campaign, one = draft.campaign, draft.character(character)
    stage = draft.find(campaign.scenes, scene or campaign.setup.scene)
    if point is None:
        zones = campaign.zone_map_of(stage)
        within = draft.find(zones.zones, zone) if zone else next(iter(zones.zones.values()), None)
        taken = (
            token.point
            for token in campaign.tokens.values()
            if token.scene == stage.id
            and campaign.characters[token.character].shelf in ("", one.shelf)
        )
        point = zones.free_spot(within, taken)
    id = token_id(stage.id, one.id)
    draft.put(Token(id=id, scene=stage.id, character=character, x=point[0], y=point[1]))


def _working_on(draft: Draft, id: str) -> Scene:
    """By default the table's scene. Only the GM is told of what is done to another."""
    scene = draft.find(draft.campaign.scenes, id or draft.campaign.setup.scene)
    if scene.id != draft.campaign.setup.scene:
        draft.audience = (GM,)
    return scene


def _put_zone(draft: Draft, zone: Zone, told: str) -> None:
    label_of((Choice(t.id, t.label) for t in draft.game.terrains), zone.terrain, "terrain")
    if not is_drawable(zone.outline):
        raise Invalid("bad-outline", field="outline")
    draft.put(zone)
    draft.note(Text(told, name=zone.name), icon="zone", secret=True)


COMMANDS = (
    EditScene, DrawZone, EditZone, DeleteZone, SetBorder, PlaceToken, MoveToken, RemoveToken
)  # fmt: skip
