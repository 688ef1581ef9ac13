"""A roll gives a total for the table to read or, if its formula is a test, a verdict."""

from dataclasses import replace

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.games.libre.formulas.profile import profile
from app.games.libre.rolls import narration
from app.games.libre.rolls.outcome import throw_dice
from app.games.libre.rolls.prepared_roll import PreparedRoll, odds_of_test, prepare_roll
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.odds import Odds
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.effect import Until
from app.world.entity import Amount, Id
from app.world.refusal import Invalid
from app.world.text import Term, Text


def roll(play: Play, prepared: PreparedRoll) -> None:
    play.say(narration.roll_begins(prepared))
    outcome = throw_dice(play, prepared)
    play.say(*narration.working(prepared, outcome))
    if outcome.passed is not None:
        play.say(narration.verdict(prepared, outcome))
        play.settle(outcome.passed)
    play.at_end(count_down, Until.ROLL, prepared.name.character)


class MakeRoll(Action[PreparedRoll]):
    """Rolls a button of the sheet. The GM can call for it.

    Only a test, such as `1d20+@force>=15`, has odds: no other roll is won or lost.
    """

    type = "libre.roll"
    inputs = PreparedRoll
    rule = staticmethod(roll)
    open_to_the_fallen = True

    roll: Id
    """The name of a field of kind `roll`."""
    modifier: Amount = 0
    """Added to the total or, in a test, to its left side."""
    difficulty: Amount = 0
    """A total to reach, which makes a test of a roll that is none. 0 sets none."""

    @classmethod
    def odds(cls, inputs: PreparedRoll, /) -> Odds | None:
        return odds_of_test(inputs)

    def summary(self, campaign: Campaign) -> Text:
        label = blueprint_of(campaign).words(self._field(campaign).label)
        if self.difficulty:
            return Text("libre.roll-against", roll=label, n=self.difficulty)
        return Text("plain", text=label)

    def run(self, draft: Draft) -> PreparedRoll:
        one = profile(draft.campaign, draft.character(self.character))
        added = [Term(narration.MODIFIER, self.modifier)] if self.modifier else []
        prepared = prepare_roll(one, self._field(draft.campaign), *one.roll_modifiers, *added)
        return replace(prepared, difficulty=self.difficulty)

    def _field(self, campaign: Campaign) -> SheetField:
        for field in blueprint_of(campaign).of_kind(FieldKind.ROLL):
            if field.name == self.roll:
                return field
        raise Invalid("invalid.choice", field="roll")
