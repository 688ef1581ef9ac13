"""What a card or the GM can put on a character: two conditions, and modifiers."""

from app.games.escarmouche.held_cards import lacking_skills
from app.rules.book.labels import Labelled, choices
from app.rules.draft import Draft
from app.rules.effects import count_down, modifiers_on
from app.rules.hooks.effects import EffectRules
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.text import Term, Text

MODIFIABLE = ("attack", "defence", "test")


class Condition(Labelled, prefix="escarmouche.condition"):
    DISTRACTED = "distracted"
    """It cannot concentrate."""
    ROOTED = "rooted"
    """It cannot move."""


class EscarmoucheEffects(EffectRules):
    conditions = choices(Condition)
    modifier_targets = tuple(Choice(id, Text(f"escarmouche.target.{id}")) for id in MODIFIABLE)


def modifiers(
    campaign: Campaign, roller: Character, roll: str, gm_modifier: int
) -> tuple[Term, ...]:
    """What cards, effects and the GM add to one kind of roll. Gear adds only with its skill."""
    borne = modifiers_on(campaign, roller.id, idle=lacking_skills(campaign, roller))
    terms = [term for target, term in borne if target == roll]
    if gm_modifier:
        terms.append(Term(Text("escarmouche.term.gm"), gm_modifier))
    return tuple(terms)


def count_a_roll(draft: Draft, roller: str) -> None:
    """For the effects that last a number of rolls."""
    count_down(draft, Until.ROLL, roller)
