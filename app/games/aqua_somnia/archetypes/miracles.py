"""How the gods answer. The GM draws a card, picks one of the book's examples, or tells it."""

from collections.abc import Callable
from dataclasses import dataclass

from app.games.aqua_somnia.abilities import has
from app.games.aqua_somnia.falling.fall import FALLEN
from app.games.aqua_somnia.falling.waking import TALLIES
from app.games.aqua_somnia.health import is_down, mend
from app.games.aqua_somnia.tile import tile_of
from app.games.aqua_somnia.trials import turn_up
from app.games.aqua_somnia.words import Condition, Deck
from app.rules.cards.moving import deck_for
from app.rules.draft import Draft
from app.rules.effects import lift, set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.line import Line
from app.world.text import Name, Text
from app.world.waiting.question import Option, Prompt

PRIEST = "aqua-somnia.priest"


@dataclass(frozen=True, slots=True)
class Plea:
    priest: Name
    target: Name
    wish: str
    answers: tuple[str, ...]
    """The miracles that would change something."""


def plea_of(campaign: Campaign, priest: Character, target: Character | None, wish: str) -> Plea:
    target = target or priest
    is_friend, fighting = target.side is priest.side, campaign.fight is not None
    apt = {
        "resurrection": any(is_down(campaign, one) for one in _flock(campaign, priest)),
        "protection": fighting,
        "might": fighting and is_friend,
        "catatonia": fighting and not (is_friend or has(campaign, target.id, Condition.FRENZY)),
    }
    return Plea(priest.named, target.named, wish, tuple(name for name in apt if apt[name]))


def grant(play: Play, plea: Plea) -> None:
    has_deck = play.look("deck", lambda campaign: int(bool(deck_for(campaign, Deck.MIRACLE))))
    ways = (*plea.answers, *(("drawn",) if has_deck else ()), "told")
    options = (
        Option(
            way,
            Text(f"aqua-somnia.miracle.{way}"),
            Text(f"aqua-somnia.miracle.{way}.does", name=plea.target),
            icon="cards" if way == "drawn" else "sun",
        )
        for way in ways
    )
    wish = plea.wish or Text("aqua-somnia.miracle.any")
    question = Text("aqua-somnia.miracle.ask", name=plea.priest, what=wish)
    way = str(play.ask("miracle", Prompt("", question, (*options,), PRIEST)).value)
    if way == "drawn":
        return play.at_end(turn_up, Deck.MIRACLE, PRIEST)
    does = Text(f"aqua-somnia.miracle.{way}.does", name=plea.target)
    told = Text("aqua-somnia.miracle.granted", what=does if way in MIRACLES else wish)
    play.say(Line(told, rule=PRIEST, icon="sun"))
    return play.at_end(MIRACLES[way], plea) if way in MIRACLES else None


def raise_up(draft: Draft, character: str, pv: int) -> None:
    """Even from the ethereal."""
    lift(draft, character, *FALLEN)
    mend(draft, character, pv)


def _flock(campaign: Campaign, priest: Character) -> list[Character]:
    return [one for one in (priest, *campaign.company_of(priest)) if one.side is priest.side]


def _resurrect(draft: Draft, plea: Plea) -> None:
    for one in _flock(draft.campaign, draft.character(plea.priest.character)):
        if is_down(draft.campaign, one):
            raise_up(draft, one.id, tile_of(one).pv_max)
            lift(draft, one.id, *TALLIES)


def _protect(draft: Draft, plea: Plea) -> None:
    for one in _flock(draft.campaign, draft.character(plea.priest.character)):
        set_condition(draft, one.id, Condition.WARDED, until=Until.ROUND, left=2)


def _exalt(draft: Draft, plea: Plea) -> None:
    set_condition(draft, plea.target.character, Condition.EXALTED, until=Until.FIGHT)


def _stupefy(draft: Draft, plea: Plea) -> None:
    set_condition(draft, plea.target.character, Condition.DEFENCELESS, until=Until.FIGHT)


MIRACLES: dict[str, Callable[[Draft, Plea], None]] = {
    "resurrection": _resurrect,
    "protection": _protect,
    "might": _exalt,
    "catatonia": _stupefy,
}
