"""How a tank, a monk or an assassin chooses to fight. It lasts until the fight ends."""

from dataclasses import dataclass
from typing import Literal

from app.games.aqua_somnia.abilities import has, trait_as
from app.games.aqua_somnia.archetypes.guarding import MONK, TANK
from app.games.aqua_somnia.fights.initiative import PassTurn, require_fighting, take_turn
from app.games.aqua_somnia.health import require_standing
from app.games.aqua_somnia.words import Archetype, Condition
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import lift, set_condition
from app.world.effect import Until
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Stance:
    archetype: Archetype
    rule: str
    icon: str
    final: bool = False


STANCES = {
    Condition.TAUNTING: Stance(Archetype.TANK, TANK, "flag"),
    Condition.BODYGUARD: Stance(Archetype.TANK, TANK, "shield"),
    Condition.LINKED: Stance(Archetype.MONK, MONK, "ring"),
    Condition.BLOOD_FOR_BLOOD: Stance(Archetype.ASSASSIN, "aqua-somnia.assassin", "drop", True),
}


class TakeStance(Deed):
    """It takes no action. A tank has one role at a time."""

    type = "aqua-somnia.stance"

    stance: Literal["taunting", "bodyguard", "linked", "blood-for-blood"]
    drop: bool = False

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
            trait_as(draft, one, stance.archetype, stance.rule)
        lift(draft, one.id, *(c for c, each in STANCES.items() if each.rule == stance.rule))
        if not self.drop:
            set_condition(draft, one.id, condition, until=Until.FIGHT)
        key = "aqua-somnia.stance.dropped" if self.drop else f"aqua-somnia.stance.{condition}"
        told = Text(key, name=one.named, stance=condition.label)
        draft.note(told, rule=stance.rule, icon=stance.icon)


class LendDie(Deed):
    """The monk meditates from then on: no attack and no defence."""

    type = "aqua-somnia.lend-die"

    target: Id

    def run(self, draft: Draft) -> None:
        monk, ally = draft.character(self.character), draft.character(self.target)
        if ally.id == monk.id or ally.side is not monk.side:
            raise Invalid("invalid.choice", field="target")
        trait_as(draft, monk, Archetype.MONK, MONK)
        require_fighting(draft, ally)
        has_die = not has(draft.campaign, monk.id, Condition.DEFENCELESS)
        draft.require(has_die, "aqua-somnia.die-given", MONK, name=monk.named)
        if has(draft.campaign, ally.id, Condition.LENT_DIE):
            raise Conflict("aqua-somnia.no-change")
        take_turn(draft, monk)
        set_condition(draft, monk.id, Condition.DEFENCELESS, until=Until.FIGHT)
        set_condition(draft, ally.id, Condition.LENT_DIE, until=Until.FIGHT)
        told = Text("aqua-somnia.die-lent", name=monk.named, target=ally.named)
        draft.note(told, rule=MONK, icon="ring")
        draft.then(PassTurn())
