"""The conditions that a character can have. The chapter `conditions/` has what each does."""

from app.rules.book.labels import Labelled
from app.rules.effects import condition_on, has
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect


class Condition(Labelled, prefix="ruines.condition"):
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
    # These three are between their bearer and another character.
    ENGAGED = "engaged"
    GRAPPLED = "grappled"
    STAKE = "stake"


STACKING = (Condition.BLEEDING, Condition.BURNING, Condition.POISONED)
COVERS = (Condition.COVER, Condition.SHELTER)
AFFLICTIONS = (
    Condition.PRONE, Condition.STUNNED, Condition.BLINDED, Condition.IMMOBILISED, *STACKING,
)  # fmt: skip
INFLICTABLE = (*AFFLICTIONS, Condition.VENOM, *COVERS)


def stacks(campaign: Campaign, character: str, condition: Condition) -> int:
    effect = condition_on(campaign, character, condition)
    return effect.stacks if effect else 0


def is_down(campaign: Campaign, character: Character) -> bool:
    """Page 32. At 0 vaillance, only the exhausted are still standing."""
    spent = character.sheet["vaillance"] == 0
    return spent and not has(campaign, character.id, Condition.EXHAUSTED)


def effects_between(campaign: Campaign, character: str, *conditions: Condition) -> list[Effect]:
    """Its engagements, holds or stakes with anyone, whichever of the two bears them."""
    return [each for each in campaign.effects_about(character) if each.condition in conditions]
