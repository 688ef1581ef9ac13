"""Why a roll fell in its band: the comparisons that decided it, with their numbers."""

from collections.abc import Iterator

from app.dice.bounds import MAX_TOTAL
from app.dice.calculation import Alternative, Calculation, Operation, Reference, Values, value_of
from app.dice.rolling import WRITTEN
from app.dice.tree import COMPARISONS
from app.games.libre.actions.progress import EXCESS_LABEL, Progress
from app.games.libre.blueprint.actions import MODIFIER, TARGET
from app.games.libre.formulas.sites import COUNT, NATURAL, OFFERS, RANK
from app.rules.card_rules import measure
from app.world.text import Text, Words

OPPOSITE = {"=": "≠", "≠": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def reasons(progress: Progress, test: Calculation, values: Values) -> Iterator[Text]:
    """All are true, whether the test holds or not."""
    holds = bool(value_of(test, values))
    match test:
        case Operation("=", operands=(Reference() as named, int())) if holds:
            yield _side(progress, named, values)
        case Operation(sign, operands=operands) if sign in COMPARISONS:
            left, right = (_side(progress, each, values) for each in operands)
            sign = sign if holds else OPPOSITE[sign]
            yield Text("libre.act.compared", left=left, sign=WRITTEN.get(sign, sign), right=right)
        case Operation("not" | "truth", operands=(inner,)):
            yield from reasons(progress, inner, values)
        case Alternative(name, first, then, otherwise):
            taken = then if value_of(first, values) else otherwise
            # Of an `and` that fails or an `or` that holds, one side is reason enough.
            is_enough = name != "if" and holds == (name == "or") and not isinstance(taken, int)
            yield from () if is_enough else reasons(progress, first, values)
            yield from reasons(progress, taken, values)
        case Reference():
            yield _as_a_test(progress, values, test.name)
        case Operation():
            yield _side(progress, test, values)


def _side(progress: Progress, part: Calculation, values: Values) -> Text:
    value = value_of(part, values)
    if not -MAX_TOTAL <= value <= MAX_TOTAL:
        return Text("plain", text="…")
    if isinstance(part, Reference) and (label := _label(progress, values, part.name)):
        return Text("libre.act.number", label=label, value=int(value))
    return measure(float(value)) if value % 1 else Text("plain", text=int(value))


def _as_a_test(progress: Progress, values: Values, name: str) -> Text:
    """A band is told by the one that its roll fell in, and a switch by a yes or a no."""
    root, _, reading = name.partition(".")
    words, roll = progress.prepared.words, progress.rolls_by_name.get(root)
    if roll and reading in (band.key for band in roll.bands):
        rank = values[f"{root}.{RANK}"]
        result = words.of(roll.bands[rank - 1].label) if rank else Text("libre.act.not-rolled")
        return Text("libre.act.offer", label=words.of(roll.label), result=result)
    label, value = _label(progress, values, name), values[name]
    if value in (0, 1) and not reading.startswith(f"{COUNT}."):
        return Text("libre.act.yes" if value else "libre.act.no", label=label)
    return Text("libre.act.number", label=label, value=value)


def _label(progress: Progress, values: Values, name: str) -> Words:
    root, _, reading = name.partition(".")
    words, roll = progress.prepared.words, progress.rolls_by_name.get(root)
    if progress.is_an_excess(name):
        return EXCESS_LABEL
    if roll is None or f"{root}.{OFFERS}" not in values:  # Until it is rolled, that is a field.
        plain = name.removeprefix(TARGET)
        return Text("libre.modifier") if plain == MODIFIER else progress.words_for(plain)
    if reading.startswith(f"{COUNT}."):
        return Text("libre.act.count", face=int(reading.partition(".")[2]))
    if reading in (NATURAL, RANK, OFFERS):
        return Text(f"libre.act.{reading}")
    bands = (band.label for band in roll.bands if band.key == reading)
    return words.of(next(bands, roll.label))
