"""One game in three versions. The second counts life in tenths, and the third renames luck."""

from dataclasses import dataclass

from app.dice.die import numbered
from app.rules.command import Action
from app.rules.game import Game, game_of
from app.rules.hooks.sheets import SheetRules
from app.rules.status import Gauge, Status
from app.world.character import Character, Side
from app.world.entity import Amount, Id, Model
from app.world.text import Text
from app.world.waiting.question import Option, Prompt


def plain(text):
    return Text("plain", text=text)


class FirstSheet(Model):
    life: int = 10
    luck: int = 0


class SecondSheet(Model):
    tenths: int = 100
    luck: int = 0


class ThirdSheet(Model):
    tenths: int = 100
    fortune: int = 0


def in_tenths(sheet, side):
    sheet["tenths"] = sheet.pop("life") * 10
    return sheet


def luck_as_fortune(sheet, side):
    """Adversaries lose theirs."""
    return {"tenths": sheet["tenths"], "fortune": sheet["luck"] if side is Side.HERO else 0}


@dataclass(frozen=True)
class Blow:
    target: str
    harm: int


class FirstStrike(Action[Blow]):
    """It costs the striker one life. The target then takes a d6 times `harm`, or flees."""

    type = "duel.strike"
    inputs = Blow

    target: Id
    modifier: Amount = 0

    def run(self, draft):
        game_of(draft).wound(draft, self.character, 1)
        return Blow(self.target, 1 + self.modifier)

    @staticmethod
    def rule(play, blow):
        harm = play.roll("harm", numbered(6)).face * blow.harm
        options = (Option("bear", "Bear it"), Option("flee", "Flee"))
        if play.ask("flee", Prompt(blow.target, plain("Flee?"), options)).value == "bear":
            play.at_end(_take, blow.target, harm)


def _take(draft, target, harm):
    game_of(draft)._lose(draft, target, harm)


class SecondStrike(FirstStrike):
    """Its inputs have the same shape, and another meaning."""

    upgrades = (lambda inputs: {**inputs, "harm": inputs["harm"] * 10},)

    def run(self, draft):
        blow = super().run(draft)
        return Blow(blow.target, blow.harm * 10)


class FirstSheets(SheetRules):
    travelling_fields = ("life",)


class SecondSheets(SheetRules):
    upgrades = (in_tenths,)
    travelling_fields = ("tenths",)


class ThirdSheets(SecondSheets):
    upgrades = (in_tenths, luck_as_fortune)


class First(Game):
    id = "duel"
    commands = (FirstStrike,)
    sheets = FirstSheets()
    _model, _health, _scale = FirstSheet, "life", 1

    def sheet(self, side):
        return self._model

    def field_label(self, path):
        return plain(path[-1])

    def status(self, campaign, character):
        return Status(Gauge(plain("Life"), character.sheet[self._health], 10 * self._scale))

    def wound(self, draft, character, amount):
        self._lose(draft, character, amount * self._scale)

    def heal(self, draft, character, amount):
        self.wound(draft, character, -amount)

    def set_sample(self, draft, translate):
        for name, side in (("Ash", Side.HERO), ("Birch", Side.ADVERSARY)):
            sheet = self._model().to_json()
            draft.put(Character(id=draft.new_id(), name=name, side=side, sheet=sheet))

    def _lose(self, draft, character, points):
        left = draft.character(character).sheet[self._health] - points
        draft.write_sheet(character, **{self._health: left})


class Second(First):
    commands = (SecondStrike,)
    sheets = SecondSheets()
    _model, _health, _scale = SecondSheet, "tenths", 10


class Third(Second):
    sheets = ThirdSheets()
    _model = ThirdSheet
