"""A monk lends its die. It takes wounds in `archetypes/stances.py` and `giving_pv.py`."""

from app.games.aqua_somnia.archetypes import narration
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.traits import require_archetype
from app.games.aqua_somnia.fights.turns.turn_order import PassTurn, require_fighting, take_turn
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import has, set_condition
from app.world.character import Character
from app.world.effect import Until
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid

RULE = "aqua-somnia.monk"


def lend_die(draft: Draft, monk: Character, ally: Character) -> None:
    """Page 12, "Le Moine". The ally gets a blue bonus die, and the monk is left defenceless."""
    # Ruling: the die joins every combat roll of the ally's for that fight.
    set_condition(draft, monk.id, Condition.DEFENCELESS, until=Until.FIGHT)
    set_condition(draft, ally.id, Condition.LENT_DIE, until=Until.FIGHT)
    draft.say(narration.lends_die(monk.named, ally.named))


class LendDie(Deed):
    """A monk lends its blue die to an ally.

    It neither attacks nor defends for the rest of the fight.
    """

    type = "aqua-somnia.lend-die"

    target: Id

    def run(self, draft: Draft) -> None:
        monk, ally = draft.character(self.character), draft.character(self.target)
        if ally.id == monk.id or ally.side is not monk.side:
            raise Invalid("invalid.choice", field="target")
        require_archetype(draft, monk, Archetype.MONK, RULE)
        require_fighting(draft, ally)
        has_die = not has(draft.campaign, monk.id, Condition.DEFENCELESS)
        draft.require(has_die, "aqua-somnia.die-given", RULE, name=monk.named)
        if has(draft.campaign, ally.id, Condition.LENT_DIE):
            raise Conflict("aqua-somnia.no-change")
        take_turn(draft, monk)
        lend_die(draft, monk, ally)
        draft.then(PassTurn())
