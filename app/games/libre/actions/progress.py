"""An action under way: the sheets as its steps have left them, and what has been rolled."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from app.dice.formula import Formula, read_formula
from app.dice.rolling import DiePlace, Result
from app.dice.tree import Node, Sum
from app.dice.weights import BoundedArithmetic
from app.games.libre.actions.prepared_action import Participant, PreparedAction
from app.games.libre.blueprint.actions import MODIFIER, TARGET, RollStep, Step
from app.games.libre.blueprint.dice import shapes_of
from app.games.libre.formulas.computing import worked_out
from app.games.libre.formulas.names import root_of
from app.games.libre.formulas.script import script_of
from app.games.libre.formulas.sites import RANK
from app.rules.play import Play
from app.world.line import Line
from app.world.text import Name, Term, Words

Values = dict[str, int]

PART_COST = 4
"""Of one part of a formula, in the steps that `BoundedArithmetic` counts."""
BINDING_COST = 30
MODIFIER_LABEL, EXCESS_LABEL = "mod.", "surplus"
"""A working is one text for every reader, and these are understood in both languages."""


@dataclass(frozen=True, slots=True)
class Moment:
    """One step, for one target."""

    step: Step
    place: int
    target: str = ""
    """Empty for a step that concerns no one target."""
    is_one_of_many: bool = False

    @property
    def key(self) -> str:
        return f"{self.place}.{self.target}"

    @property
    def scope(self) -> str:
        """The target that its result is kept for, or "" if it is one for all."""
        return self.target if self.is_one_of_many else ""


@dataclass(slots=True)
class Rolled:
    """A roll, with all that it takes to read it again."""

    step: RollStep
    moment: Moment
    values: Values
    """As they stood when it was rolled."""
    earlier: tuple[str, ...]
    """The names among them that an offer can change."""
    terms: tuple[Term, ...] = ()
    offers: int = 0
    standing: dict[DiePlace, str] = field(default_factory=dict)
    """The key of each die that is on the table."""
    result: Result | None = None
    """Unknown to the odds."""
    told: tuple[Line, ...] = ()


class Progress:
    def __init__(
        self, play: Play, prepared: PreparedAction, work: BoundedArithmetic, charged: set[object]
    ) -> None:
        self.play, self.prepared, self.work, self.charged = play, prepared, work, charged
        """`charged` has the odds of dice whose cost `work` has already counted."""
        self.action, self.dice = prepared.mechanics.action, shapes_of(prepared.mechanics.dice)
        self.script = script_of(self.action, self.dice)
        self.actor = prepared.actor.name.character
        self.participants: dict[str, Participant] = {}
        self.numbers: dict[str, Values] = {}
        for one in (*prepared.targets, prepared.actor):  # The actor may be one of the targets.
            self.participants[id := one.name.character] = one
            self.numbers[id] = self.numbers.get(id, {}) | dict(one.numbers)
        self.conditions = {id: set(one.conditions) for id, one in self.participants.items()}
        self.rolls: dict[tuple[str, str], Rolled] = {}
        self.readings: dict[str, Values] = {"": {}, **{id: {} for id in self.participants}}
        self.excesses: dict[str, Values] = {id: {} for id in self.readings}
        """These two are by target, and under "" for all of them."""
        self.have_rolled: set[str] = set()
        self.is_told = play.spending
        """Somebody will read its workings, which then need their labels."""
        self._sheets: dict[str, Values] = {}

    @property
    def rolls_by_name(self) -> dict[str, RollStep]:
        return {step.roll: step for step in self.action.rolls}

    def subject(self, moment: Moment) -> str:
        """Who rolls, chooses, or is changed or marked."""
        return moment.target if moment.step.is_on_target else self.actor

    def name(self, character: str) -> Name:
        return self.participants[character].name

    def lacks(self, character: str, gauge: str) -> bool:
        return gauge in self.participants[character].lacks

    def can_pay(self, character: str, gauge: str, due: int) -> bool:
        return due <= (0 if self.lacks(character, gauge) else self.numbers[character][gauge])

    def sheet(self, character: str) -> Values:
        if character not in self._sheets:
            computed = self.prepared.mechanics.computed
            self.work.spend(sum(PART_COST * len(text) for _, text in computed))
            self._sheets[character] = worked_out(self.numbers[character], computed)[0]
        return self._sheets[character]

    def write(self, character: str, name: str, value: int) -> None:
        self.numbers[character][name] = value
        self._sheets.pop(character, None)

    def values(self, target: str) -> Values:
        """What each `@name` is worth now."""
        values = {**self.sheet(self.actor)}
        if target:
            values |= {TARGET + name: value for name, value in self.sheet(target).items()}
        values.update(self.prepared.given)
        values |= self.excesses[""] | self.excesses[target] | self.rolled(target)
        self.work.spend(len(values))
        return values

    def rolled(self, target: str) -> Values:
        return self.readings[""] | self.readings[target]

    def rolled_for(self, roll: str, target: str) -> Rolled | None:
        """That target's own, or the one for all. None if it was skipped."""
        return self.rolls.get((roll, target)) or self.rolls.get((roll, ""))

    def is_an_excess(self, name: str) -> bool:
        return any(name in noted for noted in self.excesses.values())

    def holds(self, step: Step, values: Values) -> bool:
        return not step.only_if or bool(self.value(step.only_if, values))

    def words_for(self, name: str) -> Words:
        """The label of a field."""
        words = self.prepared.words
        return words.of(dict(words.labels).get(name, name))

    def is_plain(self, text: str) -> bool:
        """Whether a formula has no dice, its own or the card's."""
        formula, on_card = self.script.formulas[text], self.prepared.mechanics.card_dice
        return formula.calculation is not None and not any(n in formula.names for n, _ in on_card)

    def value(self, text: str, values: Values) -> int:
        """Of a formula without dice."""
        formula = self.script.formulas[text]
        self.work.spend(PART_COST * formula.size)
        return formula.value(values)

    def node(self, text: str, values: Values) -> Node:
        """What a formula rolls, with the dice of the card in it."""
        known: dict[str, Node] = {}
        formula = self.script.formulas[text]
        for name, written in self.prepared.mechanics.card_dice:
            if name in formula.names:
                known[name] = self._bound(read_formula(written, self.dice), self.sheet(self.actor))
        return self._bound(formula, {**values, **known} if known else values)

    def _bound(self, formula: Formula, values: Mapping[str, Node]) -> Node:
        read = tuple((name, values[name]) for name in formula.names if name in values)
        self.work.spend(BINDING_COST * formula.size)
        if not self.is_told:
            return _unlabelled(formula, read)
        labels = {MODIFIER: MODIFIER_LABEL, **dict(self.prepared.words.labels)}
        labels |= {TARGET + name: label for name, label in labels.items()}
        # A label after a card's sum would seem to be that of its last term.
        labels |= {name: "" for name, value in read if isinstance(value, Sum)}
        labels |= {name: EXCESS_LABEL for name in formula.names if self.is_an_excess(name)}
        # Until it is rolled, a roll's name is that of a field.
        for roll in (each for each in self.action.rolls if f"{each.roll}.{RANK}" in values):
            labels |= {name: roll.label for name in formula.names if root_of(name) == roll.roll}
            labels |= {f"{roll.roll}.{band.key}": band.label for band in roll.bands}
        return formula.node(dict(read), labels)


@lru_cache(maxsize=1024)
def _unlabelled(formula: Formula, values: tuple[tuple[str, Node], ...]) -> Node:
    """The odds come to the same dice many times."""
    return formula.node(dict(values))
