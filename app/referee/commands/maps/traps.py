"""What a trap does."""

from app.referee.commands.maps.working_scene import log_quietly, working_on
from app.referee.saves import checked_save
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.features.placing import find_feature
from app.rules.features.traps import Spring
from app.rules.game import game_of
from app.rules.shared.impacts import describe
from app.world.effect import Impact
from app.world.entity import Id, Json
from app.world.feature import FeatureKind, Mechanism
from app.world.refusal import Invalid
from app.world.save import Save
from app.world.text import Text


class SetTrap(Command):
    """Replaces what a trap does to the hero who springs it. With no field, it tells the GM."""

    type = "trap.set"

    trap: Id
    roll: Json | None = None
    """One of the rolls that `roll.call` offers. The hero is asked for it. Not with an `impact`."""
    impact: Impact | None = None
    save: Save | None = None
    """Against the `impact`."""

    def run(self, draft: Draft) -> None:
        trap = find_feature(draft, self.trap, FeatureKind.TRAP)
        working_on(draft, trap.scene)
        if self.impact and self.roll:
            raise Invalid("roll-or-impact", field="roll")
        if self.impact:
            describe(game_of(draft), draft.campaign, self.impact)
        elif self.save:
            raise Invalid("save-without-impact", field="save")
        mechanism = Mechanism(
            roll=None if self.roll is None else _checked_roll(draft, self.roll),
            impact=self.impact,
            save=self.save and checked_save(draft, self.save),
        )
        draft.put(trap.but(mechanism=mechanism))
        log_quietly(draft, Text("feature.edited", name=trap.named))


def _checked_roll(draft: Draft, roll: Json) -> Json:
    """It is one of the same rolls as a save."""
    try:
        return checked_save(draft, Save(roll=roll)).roll
    except Invalid as refusal:
        refusal.field = (refusal.field or "").removeprefix("save.")
        raise


COMMANDS = (SetTrap, Spring)
