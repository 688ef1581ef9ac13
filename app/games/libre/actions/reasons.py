"""Why a roll fell in its band: the comparisons that decided it, with their numbers."""

from collections.abc import Callable, Iterator

from app.dice.calculation import Alternative, Calculation, Operation, Reference, Values, value_of
from app.dice.rolling import WRITTEN, written
from app.dice.tree import COMPARISONS
from app.world.text import Text, Words

OPPOSITE = {"=": "≠", "≠": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def reasons(
    test: Calculation, values: Values, label: Callable[[str], Words], alone: Callable[[str], Text]
) -> Iterator[Text]:
    """All are true, whether the test holds or not. `alone` words a name that is a test itself."""

    def side(part: Calculation) -> Text:
        number = written(value_of(part, values))
        named = label(part.name) if isinstance(part, Reference) else ""
        return Text("libre.act.number", label=named, value=number) if named else _plain(number)

    holds = bool(value_of(test, values))
    match test:
        case Operation(sign, operands=(left, right)) if sign in COMPARISONS:
            sign = sign if holds else OPPOSITE[sign]
            sign = WRITTEN.get(sign, sign)
            yield Text("libre.act.compared", left=side(left), sign=sign, right=side(right))
        case Operation("not" | "truth", operands=(inner,)):
            yield from reasons(inner, values, label, alone)
        case Alternative(name, first, then, otherwise):
            taken = then if value_of(first, values) else otherwise
            # Of an `and` that fails or an `or` that holds, one side is reason enough.
            is_enough = name != "if" and holds == (name == "or") and not isinstance(taken, int)
            yield from () if is_enough else reasons(first, values, label, alone)
            yield from reasons(taken, values, label, alone)
        case Reference():
            yield alone(test.name)
        case Operation():
            yield side(test)


def _plain(text: str) -> Text:
    return Text("plain", text=text)
