"""What weighs on a character: two conditions, and modifiers."""

from enum import StrEnum

from app.games.escarmouche.gear import lacking_skills
from app.rules.draft import Draft
from app.rules.effects import condition_on, count_down, modifiers_on, set_condition
from app.world.campaign import Campaign
from app.world.character import Character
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


def bonuses(campaign: Campaign, one: Character, target: str, gms: int = 0) -> tuple[Term, ...]:
    """What cards, effects and the GM add to one kind of roll. Gear adds only with its skill."""
    modifiers = modifiers_on(campaign, one.id, idle=lacking_skills(campaign, one))
    terms = [term for aimed, term in modifiers if aimed == target]
    return (*terms, Term(Text("escarmouche.term.gm"), gms)) if gms else tuple(terms)


def after_rolling(draft: Draft, character: str) -> None:
    count_down(draft, Until.ROLL, character)
