"""Formulas: the dice notation with tests and choices, read once and given their values later."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, Tree

from app.dice.bounds import MAX_TOTAL, bounds, check_size
from app.dice.calculation import Alternative, Calculation, Operation, Reference, Values, value_of
from app.dice.notation import GRAMMAR, MAX_LENGTH, SIGN, NodeBuilder, syntax_tree
from app.dice.rolling import exact_value
from app.dice.spelling import PIECE, VALUE, Spelling, Vocabulary, plain_name, spell
from app.dice.tree import (
    FUNCTIONS,
    Applied,
    Branch,
    DiceError,
    Group,
    Node,
    Noted,
    Shape,
    Value,
    has_dice,
)  # fmt: skip

MOST_SIDES = 1000
DEEPEST = 200
"""Operations within one another. It keeps clear of Python's limit on recursion."""

ADDITIONS = rf"""
    %override ?start: conjunction | start "|" conjunction -> either
    ?conjunction: denial | conjunction "&" denial -> both
    ?denial: sum | sum (COMPARISON | UNEQUAL) sum -> applied | "¬" denial -> denied
    %extend ?atom: "if(" start "," start "," start ")" -> choice
        | [count] SIZED start ")" (MODIFIER | valued)* -> sized
        | [count] DIE MODIFIER* valued (MODIFIER | valued)* -> dice
    valued: OPEN_MODIFIER named
    named: VALUE -> value
    %extend ?count: "count(" VALUE "," FACE ")" -> counted

    UNEQUAL: "!="
    SIZED: "d("
    OPEN_MODIFIER.3: /(k[hl]?|d[hl]|cs{SIGN}?)(?={VALUE})/
    FACE: /-?[0-9]{{1,4}}/
"""
LOGIC = {"and": "&  ", "or": "| ", "not": "¬  "}
"""Each is as long as its word, so that an error keeps its position."""
OTHER_SPELLINGS = {" != ": " ≠  ", "==": "= "}
"""Tight against dice, `!=` would be an explosion, as it is in chat."""
ARITHMETIC: dict[str, tuple[str, Callable[..., Value]]] = {
    "plus": ("+", operator.add),
    "minus": ("-", operator.sub),
    "negative": ("-", operator.neg),
    "denied": ("not", FUNCTIONS["not"]),
}

NamedDice = tuple[tuple[str, Shape], ...]


@dataclass(frozen=True, eq=False)
class Formula:
    references: tuple[Reference, ...]
    calculation: Calculation | None
    """None if it has dice."""
    size: int
    """Its number of parts, to which the cost of working it out is proportional."""
    _tree: Any
    _spelt: Spelling

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.references)

    def value(self, values: Values) -> int:
        """Of one without dice, rounded down as a roll is. Raises `DiceError`."""
        assert self.calculation is not None
        if abs(found := math.floor(value_of(self.calculation, values))) > MAX_TOTAL:
            raise DiceError("too-large", limit=MAX_TOTAL)
        return found

    def node(
        self, values: Mapping[str, Node], labels: Mapping[str, str] = {}, whole: bool = False
    ) -> Node:
        """What to roll. A value may itself be dice. `whole` keeps the sides that are not taken."""
        node: Node = _Binder(self._spelt, values, labels, whole).bound(self._tree)
        check_size(node)
        return node


@lru_cache(maxsize=8192)
def read_formula(text: str, dice: NamedDice = ()) -> Formula:
    """Raises `DiceError` unless it can be read. Its names are for the caller to check."""
    if len(text) > MAX_LENGTH:
        raise DiceError("too-long", limit=MAX_LENGTH)
    named = {piece["value"]: 0 for piece in PIECE.finditer(text) if piece["value"]}
    spelt = spell(_with_signs(text, dice), Vocabulary(dict(dice), named))
    reader = _Reader(spelt)
    tree = reader.resolved(syntax_tree(_parser(), spelt, len(text)).children[0], DEEPEST)
    calculation = None if reader.has_dice else reader.calculation(tree)
    return Formula(tuple(reader.references.values()), calculation, reader.size, tree, spelt)


def _with_signs(text: str, dice: NamedDice) -> str:
    """A die of the game keeps its name, even if that is `not`."""
    own = {plain_name(name) for name, _ in dice}
    signs = {word: sign for word, sign in LOGIC.items() if word not in own}
    text = PIECE.sub(lambda piece: signs.get((piece["word"] or "").lower(), piece[0]), text)
    return re.sub("|".join(OTHER_SPELLINGS), lambda found: OTHER_SPELLINGS[found[0]], text)


class _Reader(NodeBuilder):
    def __init__(self, spelt: Spelling) -> None:
        super().__init__(spelt)
        self.references: dict[str, Reference] = {}
        self.has_dice, self.size = False, 0

    def resolved(self, part: Any, depth: int) -> Any:
        """The same tree, with its numbers read and its `@names` as references."""
        if not isinstance(part, Tree):
            return part
        if not depth:
            raise DiceError("too-deep", limit=DEEPEST)
        self.size += 1
        self.has_dice |= part.data in ("dice", "sized")
        tokens: list[Any] = part.children
        if part.data == "number":
            return self.number(*tokens)
        if part.data in ("value", "counted"):
            return self._reference(*tokens)
        return Tree(str(part.data), [self.resolved(each, depth - 1) for each in part.children])

    def calculation(self, part: Any) -> Calculation:
        if not isinstance(part, Tree):
            found: Value | Reference = part
            return found
        tokens = [each for each in part.children if isinstance(each, Token)]
        inner = part.children[0].children if part.data == "scored" else part.children
        operands = tuple(self.calculation(each) for each in inner if not isinstance(each, Token))
        match part.data:
            case "bracket" | "labelled":
                return operands[0]
            case "choice":
                return Alternative("if", *operands)
            case "both":
                return Alternative("and", operands[0], _truth(operands[1]), 0)
            case "either":
                return Alternative("or", operands[0], 1, _truth(operands[1]))
            case "scored":
                return self._group(operands, tokens)
            case "call":
                self.call(tokens[0], *(0,) * len(operands))  # It checks how many there are.
            case name if name in ARITHMETIC:
                return Operation(*ARITHMETIC[name], operands)
        name = _sign(tokens[0])
        return Operation(name, FUNCTIONS[name], operands, self._position(tokens[0]))

    def _reference(self, token: Token, face: Token | None = None) -> Reference:
        written = self._found(token).label
        name = plain_name(written) + ("" if face is None else f".count.{int(face)}")
        return self.references.setdefault(name, Reference(name, written))

    def _group(self, items: tuple[Calculation, ...], modifiers: list[Token]) -> Operation:
        scoring = self.scored(Group((0,) * len(items)), *modifiers).scoring
        kept = scoring.kept(len(items))

        def scored(*values: Value) -> Value:
            return sum(map(scoring.worth, sorted(values)[kept.start : kept.stop]))

        return Operation("group", scored, items)


class _Binder(NodeBuilder):
    def __init__(
        self, spelt: Spelling, values: Mapping[str, Node], labels: Mapping[str, str], whole: bool
    ) -> None:
        super().__init__(spelt)
        self._values, self._labels, self._whole = values, labels, whole

    def bound(self, part: Any) -> Any:
        if isinstance(part, Reference):
            return Noted(self._values[part.name], self._labels.get(part.name, part.written))
        if not isinstance(part, Tree):
            return part
        if part.data in ("choice", "both", "either"):
            return self._chosen(part.data, *part.children)
        return getattr(self, part.data)(*[self.bound(each) for each in part.children])

    def applied(self, left: Node, sign: Token, right: Node) -> Node:
        node: Node = super().applied(left, sign.update(value=_sign(sign)), right)
        return node

    def valued(self, modifier: Token, number: Node) -> Token:
        """`kh@keep` or `cs>=@difficulty`, with its number written in."""
        if has_dice(number):
            raise self._error("unreadable", modifier)
        value = math.floor(exact_value(number))
        return modifier.update(value=f"{modifier}{value if 'cs' in modifier else max(0, value)}")

    def denied(self, node: Node) -> Node:
        return Applied("not", (node,))

    def sized(self, count: Node | None, die: Token, size: Node, *modifiers: Token) -> Node:
        """A size below 1 is no die at all."""
        if has_dice(size):
            raise self._error("size", die)
        if (sides := math.floor(exact_value(size))) > MOST_SIDES:
            raise DiceError("too-big", self._position(die), MOST_SIDES)
        pool = 1 if count is None else count
        return self._pool(pool, Shape.numbered(sides), die, modifiers) if sides > 0 else 0

    def _pool(self, count: Node, shape: Shape, die: Token, modifiers: tuple[Token, ...]) -> Node:
        """Penalties can leave no dice, and never fewer."""
        if not has_dice(count):
            count = max(0, math.floor(exact_value(count)))
        elif bounds(count)[0] < 0:
            count = Applied("max", (count, 0))
        return super()._pool(count, shape, die, modifiers)

    def _chosen(self, kind: str, first: Any, *sides: Any) -> Node:
        test = self.bound(first)
        is_open = self._whole or has_dice(test)
        if kind == "choice":
            if is_open:
                return Branch(test, *map(self.bound, sides))
            taken: Node = self.bound(sides[not exact_value(test)])
            return taken
        if not is_open and bool(exact_value(test)) == (kind == "either"):
            return int(kind == "either")
        return Applied("or" if kind == "either" else "and", (test, self.bound(sides[0])))


def _sign(token: Token) -> str:
    return "≠" if token == "!=" else str(token)


def _truth(calculation: Calculation) -> Operation:
    return Operation("truth", lambda value: int(bool(value)), (calculation,))


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR + ADDITIONS, parser="lalr")
