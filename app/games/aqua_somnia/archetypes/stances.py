"""The ways of fighting that a tank, a monk or an assassin can take up, until the fight ends."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.archetypes import narration
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.character.traits import require_archetype
from app.games.aqua_somnia.fights.turns.turn_order import require_fighting
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import has, lift, set_condition
from app.world.effect import Until
from app.world.refusal import Conflict


@dataclass(frozen=True, slots=True)
class Stance:
    archetype: Archetype
    rule: str
    final: bool = False
    """It cannot be dropped."""


STANCES = {
    # Page 12, "Le Tank", "Provocation". Its enemies must attack it: `fights/melee/enemies.py`.
    Condition.TAUNTING: Stance(Archetype.TANK, "aqua-somnia.archetypes"),
    # Or "Garde du corps". It can take its allies' wounds: `fights/wounds/taking_the_blow.py`.
    Condition.BODYGUARD: Stance(Archetype.TANK, "aqua-somnia.archetypes"),
    # Page 12, "Le Moine". It can take its allies' wounds too, or pass them on.
    Condition.LINKED: Stance(Archetype.MONK, "aqua-somnia.monk"),
    # Page 12, "L'Assassin", "Sang pour Sang". No defence (`character/conditions.py`), the
    # initiative (`fights/turns/initiative.py`), and 2 PV a blow (`fights/equipment/weapons.py`).
    Condition.BLOOD_FOR_BLOOD: Stance(Archetype.ASSASSIN, "aqua-somnia.assassin", final=True),
}


class TakeStance(Deed):
    """Takes up a tank's role, a monk's link or an assassin's Sang pour Sang, until the fight ends.
    It takes no action, and a tank has one role at a time.
    """

    type = "aqua-somnia.stance"

    stance: Literal["taunting", "bodyguard", "linked", "blood-for-blood"]
    drop: bool = False
    """Gives it up instead. Sang pour Sang cannot be."""

    def run(self, draft: Draft) -> None:
        one, condition = draft.character(self.character), Condition(self.stance)
        stance = STANCES[condition]
        require_fighting(draft, one)
        require_standing(draft, one)
        if has(draft.campaign, one.id, condition) is not self.drop:
            raise Conflict("aqua-somnia.no-change")
        if self.drop:
            draft.require(not stance.final, "aqua-somnia.no-way-back", stance.rule)
        else:
            require_archetype(draft, one, stance.archetype, stance.rule)
        lift(draft, one.id, *(c for c, each in STANCES.items() if each.rule == stance.rule))
        if not self.drop:
            set_condition(draft, one.id, condition, until=Until.FIGHT)
        told = narration.stance_dropped if self.drop else narration.stance_taken
        draft.say(told(one.named, condition, stance.rule))
