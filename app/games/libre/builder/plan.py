"""The plan of a game, and the part of it that is open."""

from dataclasses import dataclass

from app.dice.spelling import plain_name
from app.games.libre.blueprint.actions import OwnAction
from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.world.campaign import Campaign

SHEET, NEW_ACTION = "sheet", "new"
SECTION, ACTION = "section:", "action:"
"""The topics. The last two go before a section's heading, and an action's name."""

KIND_ICONS = {
    FieldKind.NUMBER: "shield",
    FieldKind.GAUGE: "heart",
    FieldKind.COMPUTED: "sliders",
    FieldKind.ROLL: "die",
    FieldKind.SWITCH: "check",
    FieldKind.CHOICE: "flag",
    FieldKind.DIE: "die",
    FieldKind.TEXT: "letters",
    FieldKind.NOTES: "quill",
    FieldKind.LIST: "menu",
}


@dataclass(frozen=True, slots=True)
class ListedField:
    field: SheetField
    up: int
    down: int
    """The places of its neighbours in the list, counted from 1. At an end, 0."""


@dataclass(frozen=True, slots=True)
class Plan:
    blueprint: Blueprint
    topic: str

    @property
    def action(self) -> OwnAction | None:
        is_open = self.topic.startswith(ACTION)
        return self.blueprint.action(self.topic.removeprefix(ACTION)) if is_open else None

    @property
    def section(self) -> str | None:
        return self.topic.removeprefix(SECTION) if self.topic.startswith(SECTION) else None

    def fields(self, search: str) -> list[ListedField]:
        """Those of the open section, or of the whole sheet."""
        section, wanted = self.section, plain_name(search.strip())
        placed = enumerate(self.blueprint.fields, 1)
        listed = {place: field for place, field in placed if section in (None, field.section)}
        places = [0, *listed, 0]
        return [
            ListedField(field, up, down)
            for field, up, down in zip(listed.values(), places, places[2:], strict=False)
            if any(wanted in plain_name(words) for words in self._spellings(field))
        ]

    def icon(self, field: SheetField) -> str:
        return "die" if field.action else KIND_ICONS[field.kind]

    def _spellings(self, field: SheetField) -> list[str]:
        translated = (words.get(field.label, "") for words in self.blueprint.translations.values())
        return [field.label, field.name, *translated]


def plan_of(campaign: Campaign, topic: str) -> Plan:
    """In place of a topic that is gone, it opens the first action, or else the sheet."""
    blueprint = blueprint_of(campaign)
    actions = [ACTION + action.name for action in blueprint.actions]
    known = (*actions, SHEET, NEW_ACTION, *(SECTION + each for each in blueprint.sections))
    return Plan(blueprint, topic if topic in known else SHEET if SECTION in topic else known[0])
