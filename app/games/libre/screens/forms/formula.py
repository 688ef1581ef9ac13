"""A formula in a form: as pick-lists, or in a box for those who would rather type it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import DIE_SIZES, FieldKind
from app.games.libre.formulas.picks import Picks, picks_of
from app.rules.proposal import Choice
from app.world.text import Text, Words

Filled = Mapping[str, str]
"""What a form holds, by the names of its controls."""

USUAL_DICE = (*(f"1d{sides}" for sides in DIE_SIZES), "2d6", "3d6", "2d10", "4dF")
SCALES = ("/2", "/3", "/4", "/5", "/10", "*2", "*3", "*5", "*10")
MOST_NAMES_SHOWN = 40


@dataclass(frozen=True, slots=True)
class FormulaControl:
    name: str
    is_typed: bool
    text: str
    picks: Picks
    dice: tuple[Choice, ...]
    """Empty where there can be none."""
    terms: tuple[Choice, ...]
    scales: tuple[Choice, ...]
    known: tuple[str, ...]
    """Names that can be typed."""


def formula_control(
    blueprint: Blueprint, filled: Filled, name: str, saved: str, rolls: bool = False, own: str = ""
) -> FormulaControl:
    """What was picked is carried into the box, and back. `own` is a name that it cannot read."""
    given = {k: filled[f"{name}.{k}"] for k in Picks.model_fields if f"{name}.{k}" in filled}
    picked = Picks().but(**given) if given else None
    text = picked.formula if picked else saved
    picks = picked or picks_of(filled.get(name, saved)) or picks_of(saved) or Picks()
    is_typed = filled.get(f"_typed.{name}", "false" if picks_of(saved) else "true") == "true"
    if name in filled and not saved.startswith(filled[name]):  # A page sends only a text's start.
        text = filled[name]
    names = [each for each in blueprint.readable if each != own]
    terms = [_term(blueprint, each, rolls) for each in names]
    dice = (*USUAL_DICE, *(die.name for die in blueprint.dice)) if rolls else ()
    return FormulaControl(
        name,
        is_typed,
        text,
        picks,
        including([Choice(each, each) for each in dice], picks.base) if rolls else (),
        including(terms, picks.first, picks.second),
        including(
            [Choice(s, s.replace("/", "÷ ").replace("*", "× ")) for s in SCALES], picks.scale
        ),
        (*known_names(names), *dice[len(USUAL_DICE) :]),
    )


def known_names(names: Iterable[str]) -> tuple[str, ...]:
    return tuple(f"@{each}" for each in islice(names, MOST_NAMES_SHOWN))


def including(choices: list[Choice], *held: str) -> tuple[Choice, ...]:
    """A list must offer what is saved, or saving the form would drop it."""
    known = {"", *(choice.value for choice in choices)}
    return (*choices, *(Choice(each, each) for each in dict.fromkeys(held) if each not in known))


def _term(blueprint: Blueprint, name: str, rolls: bool) -> Choice:
    field = blueprint.fields_by_name.get(name)
    is_rolled = rolls and field and field.kind is FieldKind.DIE
    return Choice(f"1d(@{name})" if is_rolled else f"@{name}", _label(blueprint, name))


def _label(blueprint: Blueprint, name: str) -> Words:
    if name not in blueprint.list_sums:
        return blueprint.label_of(name)
    of_list, summed = blueprint.list_sums[name]
    label = blueprint.label_of(of_list)
    for column in blueprint.field(of_list).columns:
        if column.name == summed:
            return Text("libre.form.sum", list=label, column=blueprint.words(column.label))
    return Text("libre.form.rows", list=label)
