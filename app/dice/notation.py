"""Reads what people type, such as `2d6 + 3`, into a tree."""

from dataclasses import dataclass
from functools import cache

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

MAX_LENGTH = 500
MAX_DICE = 1000
MAX_NUMBER = 1_000_000

GRAMMAR = r"""
    start: sum COMMENT?
    ?sum: signed | sum "+" signed -> plus | sum _MINUS signed -> minus
    ?signed: atom | "+" signed | _MINUS signed -> negative
    ?atom: number | [number] D sides -> pool
    ?sides: number | "%" -> percent
    number: /[0-9]+/

    D: "d"i
    _MINUS: "-" | "−" | "–"
    COMMENT: /#.*/s
    %ignore /\s+/
"""


class DiceError(ValueError):
    """An expression that cannot be rolled. `position` counts characters from 1."""

    def __init__(self, cause: str, position: int = 1, limit: int = 0) -> None:
        super().__init__(cause, position)
        self.cause, self.position, self.limit = cause, position, limit


@dataclass(frozen=True, slots=True)
class Pool:
    count: int
    sides: int


@dataclass(frozen=True, slots=True)
class Negative:
    of: "Node"


@dataclass(frozen=True, slots=True)
class Sum:
    terms: tuple["Node", ...]


Node = int | Pool | Negative | Sum


def parse(expression: str) -> Node:
    """Raises `DiceError` unless the whole expression can be read and rolled."""
    if len(expression) > MAX_LENGTH:
        raise DiceError("too-long", limit=MAX_LENGTH)
    try:
        tree: Node = _parser().parse(expression)  # type: ignore[assignment]
    except UnexpectedInput as error:
        token = getattr(error, "token", None)
        if token is not None and token.type == "$END":
            raise DiceError("unfinished", len(expression) + 1) from None
        raise DiceError("unreadable", (error.pos_in_stream or 0) + 1) from None
    if _count_dice(tree) > MAX_DICE:
        raise DiceError("too-many", limit=MAX_DICE)
    return tree


def _count_dice(node: Node) -> int:
    match node:
        case Pool(count):
            return count
        case Negative(inner):
            return _count_dice(inner)
        case Sum(terms):
            return sum(map(_count_dice, terms))
    return 0


@v_args(inline=True)
class _Builder(Transformer[Token, Node]):
    def start(self, tree: Node, _comment: Token | None = None) -> Node:
        return tree

    def plus(self, left: Node, right: Node) -> Node:
        return Sum((*left.terms, right) if isinstance(left, Sum) else (left, right))

    def minus(self, left: Node, right: Node) -> Node:
        return self.plus(left, self.negative(right))

    def negative(self, node: Node) -> Node:
        return node.of if isinstance(node, Negative) else Negative(node)

    def pool(self, count: int | None, letter: Token, sides: int) -> Node:
        if sides == 0:
            raise DiceError("no-faces", (letter.start_pos or 0) + 1)
        return Pool(1 if count is None else count, sides)

    def percent(self) -> int:
        return 100

    def number(self, digits: Token) -> int:
        if int(digits) > MAX_NUMBER:
            raise DiceError("too-big", (digits.start_pos or 0) + 1, MAX_NUMBER)
        return int(digits)


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr", transformer=_Builder())
