"""A round: techniques are declared, the order is rolled, each acts in turn, then each moves."""

from enum import StrEnum

from app.games.escarmouche.sheet import sheet_of
from app.rules.draft import Draft
from app.rules.hooks.turns import TurnState
from app.rules.turns import advance
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import parsed
from app.world.fights.fight import Fight
from app.world.refusal import Conflict
from app.world.text import Text

RULE = "escarmouche.round"


class Phase(StrEnum):
    """The turns that are everyone's. The fighters' own come between the last two."""

    DECLARE = "declare"
    ORDER = "order"
    MOVE = "move"


PHASES = frozenset(Phase)


class Technique(StrEnum):
    CHARGE = "charge"
    COVER = "take-cover"
    BACK_TO_BACK = "back-to-back"

    @property
    def rule(self) -> str:
        return f"escarmouche.{self}"


class Part(TurnState):
    """A fighter's part in the round."""

    technique: Technique | None = None
    declined: bool = False
    """It has said that it uses none, so the GM need not wait for it."""
    cover: int = 0
    initiative: int = 0
    called: bool = False
    """Its turn has come."""
    out: bool = False
    """It cannot act, so its turn is skipped."""
    acted: bool = False
    """It has used a card, so what the card does begins with its next turn."""
    fought: bool = False
    attacked: bool = False
    walked: float = 0
    pace: int | None = None
    """What the round allows it, settled where it took its first step."""


def part_of(campaign: Campaign, character: str) -> Part | None:
    state = campaign.fight.states.get(character) if campaign.fight else None
    return None if state is None else parsed(Part, state)


def technique_of(campaign: Campaign, character: str) -> Technique | None:
    part = part_of(campaign, character)
    return part.technique if part else None


def mark(draft: Draft, character: str, **fields: object) -> None:
    """Notes something about a fighter, and nothing about a bystander."""
    fight, part = draft.campaign.fight, part_of(draft.campaign, character)
    if fight and part and (marked := part.but(**fields)) != part:
        draft.put(fight.but(states={**fight.states, character: marked.to_json()}))


def turns(fight: Fight) -> tuple[str, ...]:
    """Those who have yet to act follow the present turn, so a new order never robs one of them."""
    parts = ((id, parsed(Part, fight.states[id])) for id in fight.order if id in fight.states)
    waiting = (id for id, part in parts if not (part.called or part.out or id == fight.turn))
    present = (fight.turn,) if fight.turn in fight.order else ()
    return (Phase.DECLARE.value, Phase.ORDER.value, *present, *waiting, Phase.MOVE.value)


def muster(draft: Draft) -> None:
    """Keeps up to date what `turns` reads."""
    fight = draft.campaign.fight
    for one in draft.touched_or_all:
        mark(draft, one.id, out=sheet_of(one).is_down)
    if fight:
        mark(draft, fight.turn, called=True)


def begin_round(draft: Draft) -> None:
    """Where only vehicles stand, there is no technique to wait for."""
    standing = [sheet for sheet in map(sheet_of, draft.campaign.fighters) if not sheet.is_down]
    if standing and all(sheet.is_vehicle for sheet in standing):
        advance(draft)


def turn_hint(campaign: Campaign) -> Text:
    turn = campaign.fight.turn if campaign.fight else ""
    return Text(f"escarmouche.phase.{turn if turn in PHASES else 'act'}.hint")


def is_at(campaign: Campaign, turn: str) -> bool:
    return campaign.fight is not None and campaign.fight.turn == turn


def has_acted(campaign: Campaign, character: str) -> bool:
    part = part_of(campaign, character)
    return part is not None and part.acted and is_at(campaign, character)


def require_fighter(draft: Draft, one: Character) -> None:
    if part_of(draft.campaign, one.id) is None:
        raise Conflict("escarmouche.not-fighting", name=one.named)


def require_able(draft: Draft, one: Character) -> None:
    sheet = sheet_of(one)
    code = "escarmouche.disabled" if sheet.is_vehicle else "escarmouche.down"
    draft.require(not sheet.is_down, code, "escarmouche.hit-points", name=one.named)


def require_turn(draft: Draft, one: Character) -> None:
    """Outside a fight, whoever stands can act at any time."""
    require_able(draft, one)
    its_turn = part_of(draft.campaign, one.id) is None or is_at(draft.campaign, one.id)
    draft.require(its_turn, "escarmouche.not-your-turn", RULE, name=one.named)


def end_turn(draft: Draft, character: str) -> None:
    """A turn is one action, so the action passes it on."""
    if is_at(draft.campaign, character):
        muster(draft)
        advance(draft)
    else:
        mark(draft, character, called=True)
