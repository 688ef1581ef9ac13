"""Page 12, "Les Interventions divines"."""

from collections.abc import Callable
from dataclasses import dataclass

from app.games.aqua_somnia.archetypes.artefact.priest import narration
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down, regain_pv
from app.games.aqua_somnia.falling.fall import FALLEN
from app.games.aqua_somnia.rolls.event_cards import draw_for_the_table
from app.games.aqua_somnia.sheet import tile_of
from app.games.aqua_somnia.terms import Deck
from app.rules.cards.moving import deck_for
from app.rules.draft import Draft
from app.rules.effects import has, lift, set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class Plea:
    priest: Name
    target: Name
    wish: str
    answers: tuple[str, ...]
    """The miracles that would change something."""


def grant_miracle(play: Play, plea: Plea) -> None:
    """Page 12, "Les Interventions divines". The GM picks an example, draws a card, or tells it."""
    has_deck = play.look("deck", lambda campaign: int(bool(deck_for(campaign, Deck.MIRACLE))))
    answers = (*plea.answers, "drawn", "told") if has_deck else (*plea.answers, "told")
    prompt = narration.ask_miracle(plea.priest, plea.target, plea.wish, answers)
    answer = str(play.ask("miracle", prompt).value)
    if answer == "drawn":
        play.at_end(draw_for_the_table, Deck.MIRACLE, "aqua-somnia.priest")
    elif answer == "told":
        play.say(narration.wish_granted(plea.wish))
    else:
        play.say(narration.miracle_granted(answer, plea.target))
        play.at_end(MIRACLES[answer], plea)


def resurrection(draft: Draft, plea: Plea) -> None:
    """The fallen get up with all their PV, and their heroic ability."""
    for one in _own_side(draft.campaign, draft.character(plea.priest.character)):
        if is_down(draft.campaign, one):
            raise_up(draft, one.id, tile_of(one).pv_max)
            lift(draft, one.id, Condition.HEROIC_SPENT, Condition.HEROIC_USED)


def divine_protection(draft: Draft, plea: Plea) -> None:
    """Nothing hurts the priest's side."""
    # Ruling: until the end of the next round.
    for one in _own_side(draft.campaign, draft.character(plea.priest.character)):
        set_condition(draft, one.id, Condition.WARDED, until=Until.ROUND, left=2)


def might(draft: Draft, plea: Plea) -> None:
    """The target's combat die goes up one rank."""
    # Ruling: until the end of the fight.
    set_condition(draft, plea.target.character, Condition.EXALTED, until=Until.FIGHT)


def catatonia(draft: Draft, plea: Plea) -> None:
    """A curse."""
    # Ruling: no attack and no defence, until the end of the fight.
    set_condition(draft, plea.target.character, Condition.DEFENCELESS, until=Until.FIGHT)


MIRACLES: dict[str, Callable[[Draft, Plea], None]] = {
    "resurrection": resurrection,
    "protection": divine_protection,
    "might": might,
    "catatonia": catatonia,
}


def plea_of(campaign: Campaign, priest: Character, target: Character | None, wish: str) -> Plea:
    target = target or priest
    is_friend, fighting = target.side is priest.side, campaign.fight is not None
    apt = {
        "resurrection": any(is_down(campaign, one) for one in _own_side(campaign, priest)),
        "protection": fighting,
        "might": fighting and is_friend,
        "catatonia": fighting and not (is_friend or has(campaign, target.id, Condition.FRENZY)),
    }
    return Plea(priest.named, target.named, wish, tuple(name for name in apt if apt[name]))


def raise_up(draft: Draft, character: str, pv: int) -> None:
    """Even in the turn after the body has gone."""
    lift(draft, character, *FALLEN)
    regain_pv(draft, character, pv)


def _own_side(campaign: Campaign, priest: Character) -> list[Character]:
    return [one for one in (priest, *campaign.company_of(priest)) if one.side is priest.side]
