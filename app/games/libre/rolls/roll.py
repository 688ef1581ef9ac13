"""A roll gives a total for the table to read or, if its formula is a test, a verdict."""

from app.games.libre.blueprint import FieldKind, SheetField, blueprint_of
from app.games.libre.formulas.profile import profile
from app.games.libre.rolls import narration
from app.games.libre.rolls.outcome import throw_dice
from app.games.libre.rolls.throw import Throw, odds_of_test, throw_of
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
from app.world.waiting.call import Call


def roll(play: Play, throw: Throw) -> None:
    play.say(narration.roll_begins(throw))
    outcome = throw_dice(play, throw)
    play.say(*narration.working(throw, outcome))
    if outcome.passed is not None:
        play.say(narration.verdict(throw, outcome))
    play.at_end(count_down, Until.ROLL, throw.name.character)


class MakeRoll(Action[Throw]):
    """Rolls a button of the sheet. The GM can call for it.

    Only a test, such as `1d20+@force>=15`, has odds: no other roll is won or lost.
    """

    type = "libre.roll"
    inputs = Throw
    rule = staticmethod(roll)
    open_to_the_fallen = True

    roll: Id
    """The name of a field of kind `roll`."""
    modifier: Amount = 0
    """Added to the total or, in a test, to its left side."""

    @staticmethod
    def is_called(call: Call, name: str) -> bool:
        return call.command.get("roll") == name

    @classmethod
    def odds(cls, inputs: Throw, /) -> Odds | None:
        return odds_of_test(inputs)

    def summary(self, campaign: Campaign) -> Text:
        return Text("plain", text=self._field(campaign).label)

    def run(self, draft: Draft) -> Throw:
        one = profile(draft.campaign, draft.character(self.character))
        added = [Term(narration.MODIFIER, self.modifier)] if self.modifier else []
        return throw_of(one, self._field(draft.campaign), *added)

    def _field(self, campaign: Campaign) -> SheetField:
        for field in blueprint_of(campaign).of_kind(FieldKind.ROLL):
            if field.name == self.roll:
                return field
        raise Invalid("invalid.choice", field="roll")
