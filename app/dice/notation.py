"""Reads what people type, such as `4d6kh3 + 2`, into a tree."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.exceptions import VisitError
from lark.visitors import Transformer_NonRecursive, v_args

from app.dice.bounds import bounds, check_dice, check_size
from app.dice.spelling import LABEL, SHAPE, VALUE, Spelling, Vocabulary, spell
from app.dice.tree import (
    Applied,
    Comparison,
    Dice,
    DiceError,
    Explosion,
    Group,
    Negative,
    Node,
    Noted,
    Pool,
    Selection,
    Shape,
    Sum,
    Value,  # fmt: skip
)

MAX_LENGTH = 500
MAX_NUMBER = 1_000_000
MAX_NESTING = 20
NO_NAMES = Vocabulary()
FUDGE = Shape("dF", (-1, 0, 1))

SIGN = r"(?:[<>]=?|=|≠)"
WHEN = rf"(?:{SIGN}-?[0-9]+|[0-9]+)"
GRAMMAR = rf"""
    ?start: sum | sum COMPARISON sum -> applied
    ?sum: product | sum "+" product -> plus | sum "-" product -> minus
    ?product: signed | product OPERATOR signed -> applied
    ?signed: noted | "+" signed | "-" signed -> negative
    ?noted: atom | atom LABEL -> labelled
    ?atom: count | call | [count] DIE MODIFIER* -> dice | group MODIFIER* -> scored
    ?count: NUMBER -> number | VALUE -> value | "(" start ")" -> bracket
    group: "{{" start ("," start)* "}}" | "(" start ("," start)+ ")"
    call: FUNCTION "(" start ("," start)* ")"

    NUMBER: /[0-9]+(\.[0-9]+)?/
    DIE: /d([0-9]+|%|f)|d?{SHAPE}/
    MODIFIER.2: /(k[hl]?|d[hl]?|p[hl])[0-9]*|(!!?[po]?|xo?|e){WHEN}?|(r[ro]?|cs|f){WHEN}/
        | /(min?|max?)-?[0-9]+|{SIGN}-?[0-9]+/
    FUNCTION: /floor|ceil|round|abs|min|max/
    COMPARISON: /{SIGN}/
    OPERATOR: "*" | "/"
    LABEL: "{LABEL}"
    VALUE: "{VALUE}"
"""
MODIFIER = re.compile(rf"(?P<name>[a-z!]*)(?P<sign>{SIGN}?)(?P<number>.*)")


def parse(expression: str, vocabulary: Vocabulary = NO_NAMES) -> Node:
    """Raises `DiceError` unless the whole expression can be read and rolled."""
    if len(expression) > MAX_LENGTH:
        raise DiceError("too-long", limit=MAX_LENGTH)
    spelt = spell(expression, vocabulary)
    try:
        node: Node = NodeBuilder(spelt).transform(syntax_tree(_parser(), spelt, len(expression)))
    except VisitError as error:
        raise error.orig_exc from None
    check_size(node)
    return node


def syntax_tree(parser: Lark, spelt: Spelling, length: int) -> Tree[Token]:
    depth = 0
    for index, character in enumerate(spelt.text):
        if (depth := depth + (character in "({") - (character in ")}")) > MAX_NESTING:
            raise DiceError("too-deep", spelt.positions[index], MAX_NESTING)
    try:
        return Tree("whole", [parser.parse(spelt.text)])
    except UnexpectedInput as error:
        token, index = getattr(error, "token", None), error.pos_in_stream or 0
        index += spelt.text[index : index + 1] == "d"  # It is its faces that are wrong.
        if (token is not None and token.type == "$END") or index == len(spelt.text):
            raise DiceError("unfinished", length + 1) from None
        raise DiceError("unreadable", spelt.positions[index]) from None


@v_args(inline=True)
class NodeBuilder(Transformer_NonRecursive[Token, Node]):
    def __init__(self, spelt: Spelling) -> None:
        super().__init__(visit_tokens=False)
        self._spelt = spelt

    def whole(self, node: Node) -> Node:
        return node

    def plus(self, left: Node, right: Node) -> Node:
        return Sum((*left.terms, right) if isinstance(left, Sum) else (left, right))

    def minus(self, left: Node, right: Node) -> Node:
        return self.plus(left, self.negative(right))

    def negative(self, node: Node) -> Node:
        return node.of if isinstance(node, Negative) else Negative(node)

    def applied(self, left: Node, sign: Token, right: Node) -> Node:
        if sign == "/" and (divisor := bounds(right))[0] <= 0 <= divisor[1]:
            raise self._error("by-zero", sign)
        return Applied(str(sign), (left, right))

    def call(self, name: Token, *operands: Node) -> Node:
        if (len(operands) > 1) != (name in ("min", "max")):
            raise self._error("operands", name)
        return Applied(str(name), operands)

    def bracket(self, node: Node) -> Node:
        return Noted(node)

    def labelled(self, node: Node, label: Token) -> Node:
        return Noted(node, self._found(label)) if self._found(label) else node

    def value(self, token: Token) -> Node:
        found: Noted = self._found(token)
        return found

    def number(self, token: Token) -> Value:
        whole, _, decimals = token.partition(".")
        self._integer(decimals or "0", token)
        return self._integer(whole, token) + (Fraction(f"0.{decimals}") if decimals else 0)

    def group(self, *items: Node) -> Group:
        return Group(items)

    def scored(self, group: Group, *modifiers: Token) -> Group:
        dice = self._modified(Dice(0, FUDGE), modifiers)
        selects_one = dice.scoring.selections and len(group.items) == 1
        if selects_one or dice != Dice(0, FUDGE, scoring=dice.scoring):
            raise self._error("unreadable", modifiers[0])
        return Group(group.items, dice.scoring)

    def dice(self, count: Node | None, die: Token, *modifiers: Token) -> Node:
        return self._pool(1 if count is None else count, self._shape(die), die, modifiers)

    def _pool(self, count: Node, shape: Shape, die: Token, modifiers: tuple[Token, ...]) -> Node:
        if isinstance(count, int) and isinstance(shape.values, range) and not modifiers:
            return Pool(count, len(shape.values))
        dice = self._modified(Dice(count, shape), modifiers)
        check_dice(dice, self._position(die))
        return dice

    def _shape(self, die: Token) -> Shape:
        if die.endswith(SHAPE):
            shape: Shape = self._found(die)
            return shape
        if die == "df":
            return FUDGE
        if not (sides := self._integer(die[1:].replace("%", "100"), die)):
            raise self._error("no-faces", die)
        return Shape.numbered(sides)

    def _modified(self, dice: Dice, modifiers: tuple[Token, ...]) -> Dice:
        for token in modifiers:
            name, sign, digits = MODIFIER.findall(token)[0]
            number = self._integer(digits, token) if digits else None
            if (changed := _with_modifier(dice, name, sign or "=", number)) is None:
                raise self._error("twice", token)
            dice = changed
        if dice.scoring.failure and not dice.scoring.success:
            raise self._error("no-success", modifiers[-1])
        return dice

    def _integer(self, digits: str, token: Token) -> int:
        if abs(int(digits)) > MAX_NUMBER:
            index = (token.start_pos or 0) + token.rindex(digits)
            raise DiceError("too-big", self._spelt.positions[index], MAX_NUMBER)
        return int(digits)

    def _found(self, token: Token) -> Any:
        return self._spelt.found[(token.end_pos or 0) - 1]

    def _position(self, token: Token) -> int:
        return self._spelt.positions[token.start_pos or 0]

    def _error(self, cause: str, token: Token) -> DiceError:
        return DiceError(cause, self._position(token))


def _with_modifier(dice: Dice, name: str, sign: str, number: int | None) -> Dice | None:
    """None if it clashes with one that is already there."""
    scoring, when = dice.scoring, Comparison(sign, dice.shape.ends[1] if number is None else number)
    match name[:1]:
        case "k" | "d" | "p":
            keeps = name[0] == "k"
            highest = name != "kl" if keeps else name.endswith("h")
            chosen = Selection(keeps, highest, 1 if number is None else number)
            return replace(dice, scoring=replace(scoring, selections=(*scoring.selections, chosen)))
        case "!" | "x" | "e" if not dice.explosion:
            return replace(dice, explosion=Explosion(when, "o" in name, "!!" in name, "p" in name))
        case "r" if not dice.rerolls or dice.rerolls_once == (name == "ro"):
            return replace(dice, rerolls=(*dice.rerolls, when), rerolls_once=name == "ro")
        case "m" if name.startswith("mi") and dice.least is None:
            return replace(dice, least=number)
        case "m" if name.startswith("ma") and dice.most is None:
            return replace(dice, most=number)
        case "" | "c" if not scoring.success:
            return replace(dice, scoring=replace(scoring, success=when))
        case "f" if not scoring.failure:
            return replace(dice, scoring=replace(scoring, failure=when))
    return None


@cache
def _parser() -> Lark:
    return Lark(GRAMMAR, parser="lalr")
