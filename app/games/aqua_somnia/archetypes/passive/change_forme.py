"""A shapeshifter's second form."""

from app.games.aqua_somnia.archetypes.passive import narration
from app.games.aqua_somnia.archetypes.passive.loss_of_control import KeepControl
from app.games.aqua_somnia.character.actions import spend_action
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.traits import require_archetype
from app.games.aqua_somnia.terms import Archetype
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import has, lift, set_condition
from app.world.character import Character

RULE = "aqua-somnia.archetypes"


def take_second_form(draft: Draft, one: Character) -> None:
    """Page 12, "Le Change-forme". The change calls for a roll for control."""
    set_condition(draft, one.id, Condition.SECOND_FORM)
    draft.say(narration.changes_form(one.named))
    draft.then(KeepControl(character=one.id))


class ChangeForm(Deed):
    """A shapeshifter takes its second form, or comes back from it. It takes the action."""

    type = "aqua-somnia.shift"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        require_archetype(draft, one, Archetype.CHANGE_FORME, RULE)
        in_control = not has(draft.campaign, one.id, Condition.OUT_OF_CONTROL)
        draft.require(in_control, "aqua-somnia.out-of-control", RULE, name=one.named)
        spend_action(draft, one)
        if has(draft.campaign, one.id, Condition.SECOND_FORM):
            lift(draft, one.id, Condition.SECOND_FORM)
            draft.say(narration.changes_back(one.named))
        else:
            take_second_form(draft, one)
