"""What a formula can read where it stands, in the words of its pick-lists."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from app.cached import cached_property
from app.dice.formula import read_formula
from app.games.libre.blueprint.actions import (
    CARD,
    FIELD,
    MODIFIER,
    TARGET,
    Band,
    ChangeStep,
    OwnAction,
    RollStep,
)
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.builder.sentences.controls import OptionGroup, PickOption, group, said
from app.games.libre.formulas.sites import NATURAL, OFFERS, RANK
from app.world.caching.memo import by_identity
from app.world.text import Words

MOST_REPEATED = 60
BAND_ICONS = {"crit": "star", "hit": "check", "fail": "close"}


@dataclass(frozen=True, slots=True)
class Flag:
    """Something that holds or does not: a band, or a box that is ticked."""

    label: Words
    look: str = "fail"


@dataclass(frozen=True)
class Scope:
    blueprint: Blueprint
    action: OwnAction
    place: int | None = None
    """That of the step. None for the range and the cost, which come before any."""
    own_roll: RollStep | None = None
    """The roll whose band it is."""

    @cached_property
    def numbers(self) -> tuple[OptionGroup, ...]:
        words, of_actor, of_target = self.blueprint.words, *sheet_groups(self.blueprint)
        inputs = (PickOption(f"@{each.key}", words(each.label)) for each in self.action.inputs)
        return (
            *group(said("group.rolls"), self._of_rolls()),
            *group(said("group.inputs"), inputs),
            *group(said("group.card"), self._of_card()),
            of_actor,
            *(() if self.place is None else (of_target,)),
        )

    @cached_property
    def labels(self) -> Mapping[str, Words]:
        """By what a formula writes. The action's own names hide those of the sheet."""
        return {it.value: it.label for each in reversed(self.numbers) for it in each.options}

    @cached_property
    def flags(self) -> Mapping[str, Flag]:
        words, flags, is_alone = self.blueprint.words, {}, len(self._banded) == 1
        for roll in self._banded:
            for band in roll.bands:
                of_roll = said("band-of", band=words(band.label), roll=words(roll.label))
                label = words(band.label) if is_alone else of_roll
                flags[f"@{roll.roll}.{band.key}"] = Flag(label, look_of(roll, band))
        own = [(each.key, each) for each in self.action.inputs]
        own += [(CARD + f.key, f) for f in self.blueprint.card_fields if self.action.card]
        for name, field in (*own, *self.blueprint.fields_by_name.items()):
            if field.kind is FieldKind.SWITCH:
                flags.setdefault(f"@{name}", Flag(words(field.label)))
        for field in self.blueprint.of_kind(FieldKind.SWITCH) if self.place is not None else ():
            flags[f"@{TARGET}{field.name}"] = Flag(said("of-target", label=words(field.label)))
        return flags

    def has_dice(self, formula: str) -> bool:
        """Its own, or those of a card."""
        read, fields = read_formula(formula, self.blueprint.shapes), self.blueprint.card_fields
        on_card = (CARD + field.key for field in fields if field.kind is FieldKind.ROLL)
        return read.calculation is None or any(name in read.names for name in on_card)

    def first_field(self, *kinds: FieldKind) -> str:
        """One to begin with, of those kinds if the sheet has any."""
        names = (field.name for kind in kinds for field in self.blueprint.of_kind(kind))
        return "@" + next(names, next(iter(self.blueprint.readable), MODIFIER))

    @property
    def compared(self) -> str:
        """What a new comparison is about."""
        rolls = self._rolls
        return f"@{rolls[0].roll}" if rolls else self.first_field(FieldKind.NUMBER)

    @cached_property
    def _rolls(self) -> list[RollStep]:
        """The latest first."""
        steps = (*self.action.steps[: self.place or 0], self.own_roll)
        return [step for step in reversed(steps) if isinstance(step, RollStep)]

    @cached_property
    def _banded(self) -> list[RollStep]:
        return [roll for roll in self._rolls if roll.bands and roll is not self.own_roll]

    def _of_rolls(self) -> Iterator[PickOption]:
        for roll in self._rolls:
            name, is_own = f"@{roll.roll}", roll is self.own_roll
            readings = {"total": name, NATURAL: f"{name}.{NATURAL}", "count": counted(name)}
            readings |= {RANK: f"{name}.{RANK}"} if roll.bands and not is_own else {}
            for reading, written in (*readings.items(), (OFFERS, f"{name}.{OFFERS}")):
                label = said(f"reading.{reading}")
                of_roll = said("reading-of", reading=label, roll=self.blueprint.words(roll.label))
                named = self.blueprint.words(roll.label) if written == name else of_roll
                yield PickOption(written, label if is_own else named)
        for number, step in enumerate(self.action.steps[: self.place or 0], 1):
            if isinstance(step, ChangeStep) and step.excess:
                yield PickOption(f"@{step.excess}", said("reading.excess", step=number))

    def _of_card(self) -> Iterator[PickOption]:
        for field in self.blueprint.card_fields if self.action.card else ():
            if field.kind is not FieldKind.TEXT:
                label = said("of-card", label=self.blueprint.words(field.label))
                yield PickOption(f"@{CARD}{field.key}", label)


def counted(roll: str) -> str:
    return f"count({roll}, 6)"


def look_of(roll: RollStep, band: Band) -> str:
    """The first of several successes stands out."""
    successes = [each for each in roll.bands if roll.succeeds(each)]
    if band not in successes:
        return "fail"
    return "crit" if successes[1:] and band is successes[0] else "hit"


@by_identity(16)
def sheet_groups(blueprint: Blueprint) -> tuple[OptionGroup, OptionGroup]:
    """The actor's numbers, and the target's."""
    labels = {name: _label_of(blueprint, name) for name in blueprint.readable}
    for name in (FIELD, MODIFIER):
        labels.setdefault(name, said(f"reading.{name}"))

    def listed(whose: str, options: Iterator[PickOption]) -> OptionGroup:
        shared_as = f"numbers-of-{whose}" if len(labels) > MOST_REPEATED else ""
        return OptionGroup(said(f"group.{whose}"), tuple(options), shared_as=shared_as)

    own = (PickOption(f"@{name}", label) for name, label in labels.items())
    theirs = (PickOption(f"@{TARGET}{n}", said("of-target", label=it)) for n, it in labels.items())
    return listed("actor", own), listed("target", theirs)


def _label_of(blueprint: Blueprint, name: str) -> Words:
    field, column = blueprint.list_sums.get(name, (name, ""))
    if not column:
        return blueprint.label_of(field)
    label = next(each.label for each in blueprint.field(field).columns if each.name == column)
    return said("band-of", band=blueprint.words(label), roll=blueprint.label_of(field))
