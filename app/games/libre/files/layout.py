"""The tables of a file: which keys each has, which are words, and which hold more tables."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from app.cached import cached_property
from app.games.libre.blueprint.actions import STEPS, Band, OwnAction
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.conditions import OwnCondition
from app.games.libre.blueprint.dice import OwnDie
from app.games.libre.blueprint.fields import FieldOption, SheetField, SimpleField
from app.games.libre.files.entries import (
    AdversaryEntry,
    CardEntry,
    Entries,
    HeroEntry,
    RowEntry,
    Sample,
    TableEntry,
)
from app.world.effect import Impact
from app.world.entity import Model

FORMAT = 1
WORDS = ("label", "pitch", "description", "section", "secret", "opening", "result")
"""The keys that can be a table by language, as the game's `name` can."""
SINGULARS = {
    "fields": "field",
    "card_fields": "card_field",
    "dice": "die",
    "conditions": "condition",
    "actions": "action",
    "steps": "step",
    "cards": "card",
    "heroes": "hero",
    "adversaries": "adversary",
    "tables": "table",
}
"""In a file, each of these has a heading of its own, such as `[[field]]`."""
NOT_IN_FILES = ("language", "translations", "edition")


@dataclass(frozen=True, eq=False)
class TableLayout:
    noun: str
    """Its message `libre.file.place.<noun>` names one in a refusal."""
    models: tuple[type[Model], ...]
    """It has the fields of any of them."""
    children: Mapping[str, "TableLayout"] = field(default_factory=dict)
    """By their field in the model."""

    @cached_property
    def keys(self) -> dict[str, str]:
        """The model's name for each key of the file."""
        fields = (pair for model in self.models for pair in model.model_fields.items())
        names = (info.alias or name for name, info in fields if name not in NOT_IN_FILES)
        return {self.key_of(name): name for name in names}

    def most(self, name: str) -> int:
        """Of one of its children, so that too long a list is refused before it is read."""
        info = next(m.model_fields[name] for m in self.models if name in m.model_fields)
        return next(int(each.max_length) for each in info.metadata if hasattr(each, "max_length"))

    def key_of(self, name: str) -> str:
        return SINGULARS.get(name, name) if name in self.children else name


OPTION = TableLayout("option", (FieldOption,))
COLUMN = TableLayout("column", (SimpleField,), {"options": OPTION})
INPUT = TableLayout("input", (SimpleField,), {"options": OPTION})
FIELD = TableLayout("field", (SheetField,), {"options": OPTION, "columns": COLUMN})
CARD_FIELD = TableLayout("card-field", (SimpleField,), {"options": OPTION})
DIE = TableLayout("die", (OwnDie,))
STEP = TableLayout("step", STEPS, {"bands": TableLayout("band", (Band,))})
RULES = TableLayout(
    "game",
    (Blueprint,),
    {
        "fields": FIELD,
        "card_fields": CARD_FIELD,
        "dice": DIE,
        "conditions": TableLayout("condition", (OwnCondition,)),
        "actions": TableLayout("action", (OwnAction,), {"inputs": INPUT, "steps": STEP}),
    },
)
SAMPLE = TableLayout("sample", (Sample,))
READY = TableLayout(
    "game",
    (Entries,),
    {
        "cards": TableLayout("card", (CardEntry,), {"impacts": TableLayout("impact", (Impact,))}),
        "heroes": TableLayout("hero", (HeroEntry,)),
        "adversaries": TableLayout("adversary", (AdversaryEntry,)),
        "tables": TableLayout("table", (TableEntry,), {"rows": TableLayout("row", (RowEntry,))}),
        "sample": SAMPLE,
    },
)
WHOLE = TableLayout("game", (Blueprint, Entries), {**RULES.children, **READY.children})
