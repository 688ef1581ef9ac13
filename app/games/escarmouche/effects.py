"""What weighs on a character: two conditions, modifiers, and spells while they last."""

from enum import StrEnum

from app.rules.draft import Draft
from app.rules.effects import condition_on, count_down, modifiers_on, set_condition
from app.world.campaign import Campaign
from app.world.effect import Until
from app.world.text import Term, Text

TARGETS = ("attack", "defence", "test")


class Condition(StrEnum):
    DISTRACTED = "distracted"
    """It cannot concentrate."""
    ROOTED = "rooted"

    @property
    def label(self) -> Text:
        return Text(f"escarmouche.condition.{self}")


def has(campaign: Campaign, character: str, condition: Condition) -> bool:
    return condition_on(campaign, character, condition) is not None


def afflict(draft: Draft, character: str, condition: str) -> None:
    set_condition(draft, character, condition)


def bonuses(campaign: Campaign, character: str, target: str, gms: int = 0) -> tuple[Term, ...]:
    """What cards, effects and the GM add to one kind of roll."""
    terms = [term for aimed, term in modifiers_on(campaign, character) if aimed == target]
    return (*terms, Term(Text("escarmouche.term.gm"), gms)) if gms else tuple(terms)


def after_rolling(draft: Draft, character: str) -> None:
    count_down(draft, Until.ROLL, character)


def end_spells(draft: Draft, caster: str = "") -> None:
    """Those of one caster, or everyone's. An effect names its caster as its `other`."""
    effects = draft.campaign.effects.values()
    draft.remove(*(each for each in effects if each.other and caster in ("", each.other)))
