"""The roll buttons of a sheet."""

from app.games.libre.blueprint import Kind, SheetField, blueprint_of
from app.games.libre.throws import Throw, odds_of_test, thrown
from app.games.libre.values import profile
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.odds import Odds
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.effect import Until
from app.world.entity import Amount, Id
from app.world.line import Line, Style
from app.world.refusal import Invalid
from app.world.text import Text, figures
from app.world.waiting.call import Call

RULE = "libre.roll"


def roll(play: Play, throw: Throw) -> None:
    name = throw.name
    title = Text("libre.rolls", name=name, label=throw.label)
    play.say(Line(title, Style.TITLE, Text("plain", text=throw.formula), RULE, "die"))
    outcome = thrown(play, throw)
    if outcome.passed is not None:
        verdict = Text("libre.success" if outcome.passed else "libre.failure", name=name)
        play.say(Line(verdict, Style.VERDICT, outcome.goal and figures(outcome.goal, [name])))
    play.at_end(count_down, Until.ROLL, name.character)


class MakeRoll(Action[Throw]):
    """Only a test, such as `1d20+@force>=15`, has odds: no other roll is won or lost."""

    type = RULE
    inputs = Throw
    rule = staticmethod(roll)
    open_to_the_fallen = True

    roll: Id
    modifier: Amount = 0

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
        return Throw.of(one, self._field(draft.campaign), self.modifier)

    def _field(self, campaign: Campaign) -> SheetField:
        for field in blueprint_of(campaign).of_kind(Kind.ROLL):
            if field.name == self.roll:
                return field
        raise Invalid("invalid.choice", field="roll")
