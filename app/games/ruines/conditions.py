"""The states that a character can be in, and what each does to a roll."""

from collections.abc import Iterator
from enum import StrEnum

from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import sheet_of
from app.games.ruines.skills import NEED_SIGHT, Skill
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift, set_condition, wear_off
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until
from app.world.geometry.layouts import Unit
from app.world.text import Term, Text


class Condition(StrEnum):
    PRONE = "prone"
    STUNNED = "stunned"
    BLINDED = "blinded"
    IMMOBILISED = "immobilised"
    BLEEDING = "bleeding"
    BURNING = "burning"
    POISONED = "poisoned"
    VENOM = "venom"
    """A coated blade: its next wound poisons."""
    ARM_LOCK = "arm-lock"
    EXHAUSTED = "exhausted"
    DEAD = "dead"
    INTANGIBLE = "intangible"
    COVER = "cover"
    SHELTER = "shelter"
    # These three tie their bearer to another character.
    ENGAGED = "engaged"
    GRAPPLED = "grappled"
    STAKE = "stake"

    @property
    def label(self) -> Text:
        return Text(f"ruines.condition.{self}")


STACKING = (Condition.BLEEDING, Condition.BURNING, Condition.POISONED)
COVERS = (Condition.COVER, Condition.SHELTER)
AFFLICTIONS = (
    Condition.PRONE, Condition.STUNNED, Condition.BLINDED, Condition.IMMOBILISED, *STACKING,
)  # fmt: skip
INFLICTABLE = (*AFFLICTIONS, Condition.VENOM, *COVERS)
JUST_LIT = "just-lit"
"""What a fire is `about` until it has burnt once."""


def has(campaign: Campaign, character: str, condition: Condition) -> bool:
    return condition_on(campaign, character, condition) is not None


def stacks(campaign: Campaign, character: str, condition: Condition) -> int:
    effect = condition_on(campaign, character, condition)
    return effect.stacks if effect else 0


def afflict(draft: Draft, character: str, name: str) -> None:
    condition = Condition(name)
    if condition in STACKING:
        if before := condition_on(draft.campaign, character, condition):
            count = min(99, before.stacks + 1)
            set_condition(draft, character, condition, stacks=count, about=before.about)
        else:
            about = JUST_LIT if condition is Condition.BURNING else ""
            set_condition(draft, character, condition, about=about)
    elif condition in COVERS:
        lift(draft, character, *COVERS)
        set_condition(draft, character, condition, about=_position(draft.campaign, character))
    elif condition in (Condition.STUNNED, Condition.ARM_LOCK):
        set_condition(draft, character, condition, until=Until.ROLL)
    else:
        set_condition(draft, character, condition)


def awaiting_an_action(campaign: Campaign, character: str) -> list[Effect]:
    """A stun, and in a fight a spell's penalty. A free roll neither feels them nor ends them."""
    fighting = campaign.fight is not None and character in campaign.fight.order
    fleeting = (each for each in campaign.effects_on(character) if each.until is Until.ROLL)
    return [e for e in fleeting if e.condition == Condition.STUNNED or (fighting and _distracts(e))]


def _distracts(effect: Effect) -> bool:
    """A spell's modifier is `about` its first word."""
    return bool(effect.about) and any(modifier.amount < 0 for modifier in effect.modifiers)


def act_without_a_die(draft: Draft, character: str) -> None:
    for effect in awaiting_an_action(draft.campaign, character):
        wear_off(draft, effect)


def has_left(campaign: Campaign, cover: Effect) -> bool:
    """Its bearer has moved. A cover that names only a zone, or none, holds all through it."""
    zone = campaign.zone_of(cover.character)
    return cover.about not in (_position(campaign, cover.character), zone.id if zone else "")


def _position(campaign: Campaign, character: str) -> str:
    """Its zone, or where moves are measured, its very spot."""
    token, geometry = campaign.placed.get(character), campaign.geometry
    if token and geometry and geometry.unit is not Unit.ZONE:
        return f"{token.x:g} {token.y:g}"
    zone = campaign.zone_of(character)
    return zone.id if zone else ""


def is_down(campaign: Campaign, character: Character) -> bool:
    """At 0 vaillance, only those who got there by surpassing themselves are still standing."""
    spent = character.sheet["vaillance"] == 0
    return spent and not has(campaign, character.id, Condition.EXHAUSTED)


def is_dead(campaign: Campaign, character: Character) -> bool:
    return has(campaign, character.id, Condition.DEAD)


def is_dying(campaign: Campaign, character: Character) -> bool:
    return is_down(campaign, character) and not is_dead(campaign, character)


def is_grappling(campaign: Campaign, character: str) -> bool:
    """Holding someone or being held: both count."""
    return any(each.condition == Condition.GRAPPLED for each in campaign.effects_about(character))


def are_grappling(campaign: Campaign, one: str, other: str) -> bool:
    holds = ((one, other), (other, one))
    return any(condition_on(campaign, held, Condition.GRAPPLED, holder) for held, holder in holds)


def is_pinned(campaign: Campaign, character: str) -> bool:
    return has(campaign, character, Condition.IMMOBILISED) or is_grappling(campaign, character)


def can_move(campaign: Campaign, character: Character) -> bool:
    return not is_down(campaign, character) and not is_pinned(campaign, character.id)


def hindrances(
    campaign: Campaign, character: Character, skill: Skill, free: bool
) -> Iterator[Term]:
    numbers, id, sheet = numbers_of(campaign), character.id, sheet_of(character)
    if fatigue := sheet.fatigue:
        yield Term(Text("ruines.term.fatigue"), -fatigue)
    if poison := stacks(campaign, id, Condition.POISONED):
        yield Term(Condition.POISONED.label, -poison)
    for condition, applies, amount in (
        (Condition.PRONE, True, numbers.prone),
        (Condition.STUNNED, not free, numbers.stunned),
        (Condition.ARM_LOCK, True, numbers.arm_lock),
        (Condition.BLINDED, skill in NEED_SIGHT or skill in sheet.need_sight, numbers.blinded),
        (Condition.IMMOBILISED, skill is Skill.ESQUIVE, numbers.immobilised),
    ):
        if applies and has(campaign, id, condition):
            yield Term(condition.label, amount)
    if skill in (Skill.COMBAT, Skill.ESQUIVE) and is_grappling(campaign, id):
        yield Term(Condition.GRAPPLED.label, numbers.grappled)
