"""All that a character's conditions take from one roll."""

from collections.abc import Iterator

from app.games.ruines import labels
from app.games.ruines.character.condition import Condition
from app.games.ruines.conditions.penalties.blinded import blinded
from app.games.ruines.conditions.penalties.fatigue import fatigue
from app.games.ruines.conditions.penalties.grappled import arm_lock, grappled
from app.games.ruines.conditions.penalties.immobilised import immobilised
from app.games.ruines.conditions.penalties.poisoned import poisoned
from app.games.ruines.conditions.penalties.prone import prone
from app.games.ruines.conditions.penalties.roller import Roller
from app.games.ruines.conditions.penalties.stunned import stunned
from app.world.text import Term

PENALTIES = (
    (labels.FATIGUE, fatigue),
    (Condition.POISONED.label, poisoned),
    (Condition.PRONE.label, prone),
    (Condition.STUNNED.label, stunned),
    (Condition.ARM_LOCK.label, arm_lock),
    (Condition.BLINDED.label, blinded),
    (Condition.IMMOBILISED.label, immobilised),
    (Condition.GRAPPLED.label, grappled),
)


def penalties(roller: Roller) -> Iterator[Term]:
    for label, penalty in PENALTIES:
        amount = penalty(roller)
        if amount:
            yield Term(label, amount)
