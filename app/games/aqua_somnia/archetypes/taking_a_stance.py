"""Taking up or dropping the stance of a tank, a monk or an assassin."""

from typing import Literal

from app.games.aqua_somnia.archetypes import narration
from app.games.aqua_somnia.archetypes.artefact.monk import SPIRIT_LINK
from app.games.aqua_somnia.archetypes.kit.assassin import BLOOD_FOR_BLOOD
from app.games.aqua_somnia.archetypes.passive.tank import TANK_ROLES
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.character.traits import require_archetype
from app.games.aqua_somnia.fights.turns.turn_order import require_fighting
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import has, lift, set_condition
from app.world.effect import Until
from app.world.refusal import Conflict

STANCES = TANK_ROLES | SPIRIT_LINK | BLOOD_FOR_BLOOD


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
