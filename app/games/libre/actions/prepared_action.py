"""An action before its first step: all that it will read of the sheets, the card and the game."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from app.dice.formula import read_formula
from app.games.libre.blueprint.actions import (
    CARD,
    FIELD,
    MODIFIER,
    MarkStep,
    OwnAction,
    RollStep,
)
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.dice import OwnDie
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.card_traits import traits_of
from app.games.libre.formulas.checks import check_formula
from app.games.libre.formulas.computing import computed_formulas, value_of, worked_out
from app.games.libre.formulas.names import value_names_in
from app.games.libre.formulas.profile import NamedValues, Profile
from app.games.libre.formulas.script import script_of
from app.world.caching.memo import by_identity
from app.world.cards.card import Design
from app.world.line import Audience
from app.world.refusal import Invalid
from app.world.text import Name, Term, Words, total

Texts = tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Participant:
    name: Name
    numbers: NamedValues
    """As `Profile.numbers` has them, and only those that the action needs."""
    conditions: tuple[str, ...] = ()
    """Those that it bears, of those that the action marks."""
    terms: tuple[Term, ...] = ()
    """What is added to its first roll, unless the action reads `@modifier` to place it."""
    lacks: tuple[str, ...] = ()
    """The gauges among its numbers that only the other side has. They never move."""


@dataclass(frozen=True, slots=True)
class UnseenTarget:
    participant: Participant
    audience: Audience
    """Who may learn that it was struck."""


@dataclass(frozen=True, slots=True)
class Mechanics:
    """An action, with the parts of its game that it rests on."""

    action: OwnAction
    dice: tuple[OwnDie, ...] = ()
    computed: Texts = ()
    """The formulas of computed fields, in the order in which to work them out."""
    conditions: tuple[tuple[str, NamedValues], ...] = ()
    """What each of those that it marks adds to fields."""
    card_dice: Texts = ()
    first_rolls: tuple[str, ...] = ()
    """The actor's and the target's, which get their modifiers."""


@dataclass(frozen=True, slots=True)
class ActionWords:
    subject: Words = ""
    """The field that was tapped, or the card."""
    labels: Texts = ()
    """Of the names that its formulas read."""
    translated: tuple[tuple[str, Words], ...] = ()

    def of(self, written: str) -> Words:
        return next((said for each, said in self.translated if each == written), written)


@dataclass(frozen=True, slots=True)
class PreparedAction:
    mechanics: Mechanics
    actor: Participant
    targets: tuple[Participant, ...] = ()
    given: NamedValues = ()
    """Its inputs, and the numbers of its card."""
    words: ActionWords = ActionWords()
    paid: tuple[Term, ...] = ()
    """What it took to begin, for the journal."""
    unseen: tuple[UnseenTarget, ...] = ()
    """Those whom its area catches and the party does not see. They are not among `targets`."""


@dataclass(frozen=True, slots=True)
class Tapped:
    """What is read as `@field`: a field of the sheet or, with a `value`, a row of a list."""

    name: str
    label: str
    value: int | None = None


@dataclass(frozen=True, slots=True)
class Needs:
    """What the action takes from the game, whoever plays it."""

    mechanics: Mechanics
    of_actor: tuple[str, ...]
    of_target: tuple[str, ...]
    words: ActionWords


def prepare_action(
    one: Profile,
    action: OwnAction,
    targets: Sequence[Profile] = (),
    inputs: Mapping[str, int] = {},
    tapped: Tapped | None = None,
    design: Design | None = None,
    added: tuple[Term, ...] = (),
    added_to_targets: tuple[Term, ...] = (),
) -> PreparedAction:
    """Raises `Invalid` if an input is wrong, or if a number that it reads cannot be computed."""
    blueprint = one.blueprint
    on_card, card_dice = _read_card(blueprint, action, design)
    needs = _needs(blueprint, action, card_dice) if card_dice else _sheet_needs(blueprint, action)
    words, subject = needs.words, tapped.label if tapped else design.name if design else ""
    labels = (*words.labels, (FIELD, subject)) if tapped else words.labels
    said = blueprint.words(subject)
    return PreparedAction(
        needs.mechanics,
        _participant(one, needs.of_actor, needs, tapped, added),
        tuple(_participant(t, needs.of_target, needs, tapped, added_to_targets) for t in targets),
        (*_read_inputs(action, inputs), *on_card),
        ActionWords(said, labels, (*words.translated, (subject, said))),
    )


def before_any_step(prepared: PreparedAction, formula: str) -> int:
    """The value of a range, a size or a cost."""
    values = worked_out(dict(prepared.actor.numbers), prepared.mechanics.computed)[0]
    return value_of(read_formula(formula), values | dict(prepared.given))


def _participant(
    one: Profile, names: Iterable[str], needs: Needs, tapped: Tapped | None, added: tuple[Term, ...]
) -> Participant:
    numbers, terms = {}, (*one.roll_modifiers, *added)
    for name in names:
        if name in one.blueprint.readable:
            if name in one.errors and not one.character.veiled:  # A veil makes up its numbers.
                raise Invalid("libre.no-value", name=name)
            numbers[name] = one.numbers.get(name, 0)
        elif name == MODIFIER:
            numbers[name], terms = total(terms), ()
        elif tapped:
            numbers[name] = one.values.get(tapped.name, 0) if tapped.value is None else tapped.value
        else:
            raise Invalid("invalid.missing", field="field")
    marked, effects = needs.mechanics.conditions, one.campaign.effects_on
    borne = (name for name, _ in marked if name in (e.condition for e in effects(one.character.id)))
    lacks = tuple(name for name in numbers if one.lacks_gauge(name))
    return Participant(one.character.named, tuple(numbers.items()), tuple(borne), terms, lacks)


def _read_inputs(action: OwnAction, inputs: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    for unknown in sorted(inputs.keys() - {each.name for each in action.inputs}):
        raise Invalid("invalid.unknown-field", field=f"inputs.{unknown}")
    for each in action.inputs:
        each.check_value(
            value := int(inputs.get(each.name, each.first_value)), f"inputs.{each.name}"
        )
        yield each.key, value


def _read_card(
    blueprint: Blueprint, action: OwnAction, design: Design | None
) -> tuple[NamedValues, Texts]:
    """Its numbers, and its dice."""
    if design is None:
        return (), ()
    traits, read = traits_of(design), script_of(action, blueprint.shapes).of_card
    numbers, dice = [], []
    for field in (each for each in blueprint.card_fields if each.key in read):
        if field.kind is FieldKind.ROLL:
            written = traits.texts.get(field.name) or field.formula or "0"
            check_formula(blueprint, written, "card")
            dice.append((CARD + field.key, written))
        else:
            numbers.append((CARD + field.key, traits.numbers.get(field.name, field.first_value)))
    return tuple(numbers), tuple(dice)


@by_identity(1024)
def _sheet_needs(blueprint: Blueprint, action: OwnAction) -> Needs:
    return _needs(blueprint, action, ())


def _needs(blueprint: Blueprint, action: OwnAction, card_dice: Texts) -> Needs:
    script, formulas = script_of(action, blueprint.shapes), computed_formulas(blueprint)
    gauges = {n for name in script.gauges for n in (name, blueprint.gauges[name].max_name)}
    on_card = {name for _, written in card_dice for name in value_names_in(written)}
    of_actor = _with_what_they_read(formulas, {*script.of_actor, *gauges, *on_card})
    of_target = _with_what_they_read(formulas, {*script.of_target, *gauges})
    needed = of_actor | of_target
    marked = (step.mark for step in action.steps if isinstance(step, MarkStep))
    conditions = filter(None, map(blueprint.conditions_by_name.get, dict.fromkeys(marked)))
    mechanics = Mechanics(
        action,
        blueprint.dice,
        tuple(pair for pair in formulas.items() if pair[0] in needed),
        tuple((each.name, tuple(each.modifiers.items())) for each in conditions),
        card_dice,
        tuple({step.who: step.roll for step in reversed(action.rolls)}.values()),
    )
    words = _words(blueprint, action, sorted(needed))
    return Needs(mechanics, tuple(sorted(of_actor)), tuple(sorted(of_target)), words)


def _with_what_they_read(formulas: Mapping[str, str], names: set[str]) -> set[str]:
    for name in reversed(list(formulas)):
        if name in names:
            names.update(value_names_in(formulas[name]))
    return names


def _words(blueprint: Blueprint, action: OwnAction, names: Iterable[str]) -> ActionWords:
    fields = filter(None, map(blueprint.fields_by_name.get, names))
    labels = (
        *((field.name, field.label) for field in fields),
        *((CARD + field.key, field.label) for field in blueprint.card_fields if action.card),
        *((each.key, each.label) for each in action.inputs),
    )
    written = {
        action.label,
        *(label for _, label in labels),
        *(step.label for step in action.steps),
        *(band.label for step in action.steps if isinstance(step, RollStep) for band in step.bands),
    }
    translated = ((each, blueprint.words(each)) for each in sorted(written))
    return ActionWords("", labels, tuple(pair for pair in translated if pair[0] != pair[1]))
