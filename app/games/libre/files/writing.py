"""A campaign's game as the document of a file, with nothing that its defaults would say."""

from typing import Any

from app.games.libre.blueprint.actions import RollStep, Step
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.dice import OwnDie
from app.games.libre.blueprint.fields import FieldKind, FieldOption, SimpleField
from app.games.libre.blueprint.parts import Named
from app.games.libre.dice.faces import written_faces
from app.games.libre.files.entries import CardEntry
from app.games.libre.files.gathering import entries_of
from app.games.libre.files.kept import kept_in
from app.games.libre.files.languages import Wording
from app.games.libre.files.layout import FORMAT, READY, RULES, SAMPLE, SINGULARS, WORDS, TableLayout
from app.rules.hooks.files import Document, Headed
from app.world.campaign import Campaign
from app.world.entity import Model

FORMULAS = ("dice", "by", "add", "range", "area", "lasts", "reroll", "cost", "on", "faces")
"""The keys at which a number needs no quotes."""


def name_of_game(campaign: Campaign) -> str:
    return blueprint_of(campaign).name or campaign.setup.name


def write_file(campaign: Campaign, language: str, ready: bool) -> Document:
    blueprint = blueprint_of(campaign)
    named = blueprint.but(name=name_of_game(campaign))
    wording = Wording(blueprint.language or language, blueprint.translations)
    document = {"format": FORMAT, **_table(named, RULES, wording)}
    if ready:
        document |= _table(entries_of(campaign), READY, kept_in(campaign).wording)
    return document


def _table(part: Model, layout: TableLayout, wording: Wording) -> Document:
    given = part.model_dump(mode="json", exclude_defaults=True, exclude=set(layout.children))
    table: Document = {}
    for key, name in layout.keys.items():
        if name in WORDS or (name == "name" and layout is RULES):
            table[key] = wording.write(given[name]) if name in given else None
        elif name in given:
            table[key] = _unquoted(given[name]) if name in FORMULAS else given[name]
        elif name in layout.children and (children := getattr(part, name, None)):
            table[key] = _children(name, children, layout.children[name], wording)
    table = {key: value for key, value in table.items() if value is not None}
    return _tidied(part, table, wording)


def _children(name: str, children: Any, layout: TableLayout, wording: Wording) -> object:
    if layout is SAMPLE:
        return Headed(_table(children, layout, wording))
    if name in SINGULARS:
        return [Headed(_table(each, layout, wording)) for each in children]
    return [
        wording.write(each.label)
        if isinstance(each, FieldOption) and each.value == place
        else _table(each, layout, wording)
        for place, each in enumerate(children)
    ]


def _tidied(part: Model, table: Document, wording: Wording) -> Document:
    """What it is comes first, and a label that only repeats that is left out."""
    if isinstance(part, OwnDie):
        faces = written_faces(part).splitlines()
        return {"name": part.name, "faces": [_unquoted(wording.write(face)) for face in faces]}
    if isinstance(part, SimpleField) and part.kind is FieldKind.SWITCH and part.start:
        table["start"] = True
    if isinstance(part, CardEntry) and part.area:
        table["area"] = {"shape": part.area.shape.value, "size": part.area.size, **table["area"]}
    if not isinstance(part, Named | Step):
        return table
    first = part.kind if isinstance(part, Step) else "name"
    if isinstance(part, Named | RollStep):
        table.setdefault("label", "")
        if table["label"] == table[first]:
            del table["label"]
    return {first: table[first], **table}


def _unquoted(formula: Any) -> object:
    if isinstance(formula, dict):
        return {key: _unquoted(each) for key, each in formula.items()}
    digits = str(formula).removeprefix("-")
    is_number = digits.isascii() and digits.isdecimal() and len(digits) < 10
    return int(formula) if is_number and str(int(formula)) == formula else formula
