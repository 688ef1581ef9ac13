"""A formula for people to read, with labels in place of its `@names`."""

from app.dice.spelling import PIECE, plain_name
from app.games.libre.blueprint.blueprint import Blueprint
from app.world.text import Text, Words


def with_labels(blueprint: Blueprint, formula: str) -> Words:
    """`1d6+@str` reads "1d6+Strength". It need not be sound."""
    said: Words = ""
    end = 0
    for piece in PIECE.finditer(formula):
        if piece["value"]:
            label = _label(blueprint, plain_name(piece["value"]))
            said = Text("libre.joined", first=said, sign=formula[end : piece.start()], last=label)
            end = piece.end()
    return Text("libre.joined", first=said, sign=formula[end:], last="") if said else formula


def _label(blueprint: Blueprint, name: str) -> Words:
    field, column = blueprint.list_sums.get(name, ("", ""))
    if column:
        found = next(each for each in blueprint.field(field).columns if each.name == column)
        labels = {"list": blueprint.label_of(field), "column": blueprint.words(found.label)}
        return Text("libre.column-sum", **labels)
    return blueprint.label_of(name) if name in blueprint.readable else name
