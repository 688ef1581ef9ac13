"""A game unlike Ruines: dice with words on them, a weighted draw, and one turn a fighter."""

from dataclasses import dataclass

from app.dice.die import Die
from app.rules.command import Action
from app.rules.game import Game
from app.rules.hooks.dice import DiceRules
from app.rules.hooks.effects import EffectRules
from app.rules.play import Verdict
from app.rules.proposal import Choice, Proposal
from app.rules.status import Gauge, Status
from app.world.entity import Id, Model
from app.world.text import Text
from app.world.waiting.question import Cost, Option, Prompt

OMEN = Die.of("omen", ["sun", "sun", "sun", "moon", "moon", "skull"])


class Sheet(Model):
    life: int = 10
    luck: int = 1


@dataclass(frozen=True)
class Curse:
    caster: str
    target: str
    bag: tuple[tuple[int, int], ...] = ((1, 3), (5, 1))
    """Each pebble's harm, and how many there are."""


def curse(play, inputs):
    omen = play.roll("omen", OMEN, by=inputs.caster).face
    harm = play.roll("pebble", Die("bag", inputs.bag)).face if omen == "sun" else 0
    play.conclude(Verdict(omen, damage=harm))
    luck = Cost("characters", inputs.target, ("sheet", "luck"), 1, "luck")
    options = (Option("ward", "Ward", costs=(luck,)), Option("bear", "Bear it"))
    if harm and play.ask("ward", Prompt(inputs.target, Text("ward"), options)).value == "bear":
        play.at_end(Toy().wound, inputs.target, harm)


class Cast(Action[Curse]):
    type = "toy.curse"
    inputs = Curse
    rule = staticmethod(curse)

    target: Id

    def run(self, draft):
        return Curse(self.character, self.target)


class ToyDice(DiceRules):
    outcomes = OMEN.faces


class ToyEffects(EffectRules):
    modifier_targets = (Choice("omen", "Omen"),)


class Toy(Game):
    id = "toy"
    commands = (Cast,)
    dice = ToyDice()
    effects = ToyEffects()

    def sheet(self, side):
        return Sheet

    def field_label(self, path):
        return Text("plain", text=path[-1])

    def status(self, campaign, character):
        return Status(Gauge(Text("life"), character.sheet["life"], 10))

    def proposals(self, campaign, character):
        for target in self.targets(campaign, character):
            yield Proposal(Cast(character=character.id, target=target.id), Text("curse"))

    def wound(self, draft, character, amount):
        one = draft.character(character)
        draft.put(one.but(sheet={**one.sheet, "life": one.sheet["life"] - amount}))

    def heal(self, draft, character, amount):
        self.wound(draft, character, -amount)

    def set_sample(self, draft, translate):
        pass
