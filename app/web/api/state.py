"""What a seat may see of the stored state."""

import json
from collections.abc import Mapping
from functools import cache

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel

from app.i18n.language import Language
from app.referee.view.seat_view import View
from app.web.http.access import caller
from app.web.http.site import language_of
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Pile, Place
from app.world.cards.purse import Purse
from app.world.character import Character
from app.world.effect import Effect
from app.world.entity import Json
from app.world.feature import Feature
from app.world.fights.encounter import Encounter
from app.world.fights.fight import Fight
from app.world.geometry.layouts import GridGeometry
from app.world.roll_table import RollTable
from app.world.scene import Door, Drawing, Light, Scene, Segment, Token, Zone
from app.world.seats.note import Note
from app.world.seats.saved_roll import SavedRoll
from app.world.seats.seat import Claim, Role
from app.world.torch import Torch
from app.world.waiting.question import PausedAction, Question

router = APIRouter(tags=["play"])

_SORTED = json.JSONEncoder(sort_keys=True, ensure_ascii=False, separators=(",", ":"))
"""An undo restores a mapping's content, but not the order of its keys."""


class PileState(Pile):
    size: int


class SeatState(BaseModel):
    id: str
    name: str
    role: Role


class CardState(Design):
    """A copy with the fields of its design, or with no `place`, a design of the library."""

    design: str
    place: Place | None = None
    holder: str = ""
    slot: str = ""
    moved: int = 0
    deck: str = ""
    quantity: int = 1
    face_down: str | None = None
    waits_for: str | None = None
    left_by: str | None = None
    noted: int | None = None
    counters: dict[str, int] | None = None
    history: str = ""


class GridState(BaseModel):
    columns: int
    rows: int


class SceneState(Scene):
    """`wall_ids` names the `walls`, in their order. `revealed` has the fog's mask for each tile."""

    active: bool
    tokens: list[Token]
    zones: list[Zone]
    grid: GridState | None
    walls: list[Segment]
    wall_ids: list[str]
    doors: list[Door]
    lights: list[Light]
    drawings: list[Drawing]
    features: list[Feature]
    revealed: dict[str, str]


class OptionState(BaseModel):
    id: str
    label: str
    detail: str | None


class QuestionState(BaseModel):
    """Its options are listed only for those who may answer it."""

    id: str
    action: int
    character: str
    title: str
    rule: str
    options: list[OptionState]


class CallState(BaseModel):
    id: str
    character: str
    label: str
    secret: bool


class ScrapState(BaseModel):
    id: str
    kind: str
    name: str


class CampaignState(BaseModel):
    id: str
    name: str
    game: str
    seq: int
    physical_dice: bool
    pause_card: bool
    locked: bool
    day: int
    night: int
    house_rules: Json
    tables: Json
    state: Json
    seats: list[SeatState]
    claims: list[Claim]
    saved_rolls: list[SavedRoll]
    pins: list[int]
    characters: list[Character]
    shelved: list[Character]
    cards: list[CardState]
    piles: list[PileState]
    purses: list[Purse]
    effects: list[Effect]
    torches: list[Torch]
    scenes: list[SceneState]
    fight: Fight | None
    calls: list[CallState]
    encounters: list[Encounter]
    roll_tables: list[RollTable]
    notes: list[Note]
    bin: list[ScrapState]
    questions: list[QuestionState]


@router.get("/campaigns/{id}", response_model=CampaignState)
async def read_state(request: Request, id: str) -> Response:
    """Equal states are the same bytes, apart from `seq`."""
    room, seat = await caller(request, id)
    return await room.read_from_memory(lambda: _reply(room.now.seen_by(seat), language_of(request)))


def _reply(seen: View, say: Language) -> Response:
    return Response(_object(dict(_state(seen, say))), media_type="application/json")


def _object(fields: Mapping[str, object]) -> bytes:
    members = (b'"%b":%b' % (name.encode(), _json(fields[name])) for name in sorted(fields))
    return b"{%b}" % b",".join(members)


def _json(value: object) -> bytes:
    """An item at a time, since one call for a whole library would stop every thread."""
    if isinstance(value, list):
        return b"[%b]" % b",".join(map(_json, value))
    if isinstance(value, SceneState):
        lists = {name: field for name, field in value if isinstance(field, list)}
        return _object(value.model_dump(mode="json", exclude=set(lists)) | lists)
    plain = value.model_dump(mode="json") if isinstance(value, BaseModel) else value
    return _SORTED.encode(plain).encode()


def _state(seen: View, say: Language) -> CampaignState:
    campaign = seen.campaign
    library = (each for each in campaign.designs.values() if each.listed and seen.seat.is_gm)
    return CampaignState(
        id=campaign.id,
        name=campaign.setup.name,
        game=campaign.setup.game,
        seq=campaign.seq,
        physical_dice=campaign.setup.physical_dice,
        pause_card=campaign.setup.pause_card,
        locked=campaign.setup.locked,
        day=campaign.setup.day,
        night=campaign.setup.night,
        house_rules=campaign.setup.house_rules,
        tables=campaign.setup.tables,
        state=campaign.setup.state,
        seats=[SeatState(id=seat.id, name=seat.name, role=seat.role) for seat in campaign.people],
        claims=list(campaign.claims.values()),
        saved_rolls=seen.saved_rolls,
        pins=[pin.action for pin in campaign.pins.values()],
        characters=[one.but(sheet={}) if seen.veils(one) else one for one in campaign.cast],
        shelved=[one for one in campaign.characters.values() if one.shelf],
        cards=[
            *(_card(campaign.designs[card.design], card) for card in campaign.cards.values()),
            *(_card(design) for design in library),
        ],
        piles=[PileState(**dict(p), size=seen.sizes[p.id]) for p in campaign.piles.values()],
        purses=list(campaign.purses.values()),
        effects=list(campaign.effects.values()),
        torches=list(campaign.torches.values()),
        scenes=[_scene(campaign, scene) for scene in campaign.scenes.values()],
        fight=campaign.fight,
        calls=[
            CallState(
                id=call.id, character=call.character, label=say(call.label), secret=call.secret
            )
            for call in campaign.calls.values()
        ],
        encounters=list(campaign.encounters.values()),
        roll_tables=list(campaign.roll_tables.values()),
        notes=list(campaign.notes.values()),
        bin=[ScrapState(id=s.id, kind=s.kind, name=s.name) for s in campaign.scraps.values()],
        questions=[_question(pause, question, say) for pause, question in seen.questions],
    )


def _card(design: Design, copy: Card | None = None) -> CardState:
    return _blank_card().but(**vars(design) | {"design": design.id} | (vars(copy) if copy else {}))


@cache
def _blank_card() -> CardState:
    return CardState(id="", name="?", design="")


def _scene(campaign: Campaign, scene: Scene) -> SceneState:
    active, geometry = scene.id == campaign.setup.scene, campaign.geometry_of(scene)
    walls, fog = campaign.walls_of(scene), campaign.fog_of(scene)
    segments = dict(sorted(walls.segments.items())) if walls else {}
    size = geometry.size if isinstance(geometry, GridGeometry) else None
    return SceneState(
        **dict(scene),
        active=active,
        tokens=list(
            campaign.placed.values() if active else campaign.where(Token, "scene", scene.id)
        ),
        zones=list(campaign.where(Zone, "scene", scene.id)),
        grid=GridState(columns=size[0], rows=size[1]) if size else None,
        walls=list(segments.values()),
        wall_ids=list(segments),
        doors=list(campaign.where(Door, "scene", scene.id)),
        lights=list(campaign.where(Light, "scene", scene.id)),
        drawings=list(campaign.where(Drawing, "scene", scene.id)),
        features=list(campaign.where(Feature, "scene", scene.id)),
        revealed=fog.revealed if fog else {},
    )


def _question(pause: PausedAction, question: Question, say: Language) -> QuestionState:
    prompt = question.prompt
    return QuestionState(
        id=question.id,
        action=pause.action,
        character=prompt.character,
        title=say(prompt.title),
        rule=prompt.rule,
        options=[
            OptionState(id=o.id, label=say(o.label), detail=say(o.detail) if o.detail else None)
            for o in prompt.options
        ],
    )
