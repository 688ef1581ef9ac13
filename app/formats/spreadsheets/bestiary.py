"""The bestiary's adversaries as a spreadsheet."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import cast

from pydantic import JsonValue

from app.cached import cached_property
from app.formats.spreadsheets.cards import ICON, NAME, form_inputs, plain
from app.formats.spreadsheets.carried import Carried, stack
from app.formats.spreadsheets.columns import CellType, Column, columns_of
from app.formats.spreadsheets.listing import (
    EXAMPLES,
    ExistingByName,
    ImportedRow,
    Listing,
    Values,
    with_values,
)
from app.formats.spreadsheets.wording import icon_choices, worded
from app.referee.commands.preparation.imports import CheckedFigure, Creature, ImportCreatures
from app.referee.gauges import checked_sheet
from app.referee.validation import read, validated
from app.rules.cards.ready_copies import on_shelf
from app.rules.command import Command
from app.rules.hooks.sheets import Holds, OwnField
from app.rules.proposal import Choice
from app.world.cards.icons import ICONS
from app.world.cards.purse import Coins
from app.world.character import BESTIARY, Character, Side
from app.world.entity import Json, Model
from app.world.journal.change import Path, value_at, with_value
from app.world.text import Text

CARDS = plain("cards", "equipement, gear, equipment, objets, items", CellType.LIST)
FIGURE = ("name", "icon", "secret", "sheet", "coins")
CELL_TYPES = {
    Holds.NUMBER: CellType.NUMBER,
    Holds.SWITCH: CellType.SWITCH,
    Holds.ROWS: CellType.JSON,
}


class Others(Model):
    other_fields: dict[str, Json]


class Bestiary(Listing):
    @property
    def title(self) -> str:
        return self.say.translate("spreadsheet.bestiary")

    def columns(self) -> Iterator[Column]:
        game, own = self.view.game, self._own_fields
        yield NAME
        yield plain("secret", "description, texte, text")
        for column in columns_of(game.sheet(Side.ADVERSARY), ("sheet",)):
            if not any(path[0] == column.path[1] for path in own):
                label = game.field_label(column.path[1:])
                yield worded(game, column, label, self._offered(column.choices))
        for path, field in own.items():
            if field.is_for_adversaries:
                cell_type = CELL_TYPES.get(field.holds, CellType.WORDS)
                column = Column(("sheet", *path), field.label, cell_type, field.choices)
                yield replace(column, is_open=field.holds is Holds.USUAL_CHOICE)
        yield CARDS
        for currency in game.cards.currencies:
            yield Column(("coins", currency.id), currency.label, CellType.NUMBER)
        icons = (str(body["icon"]) for body in self._ready)
        yield replace(ICON, choices=icon_choices((*ICONS, *icons)), is_open=True)
        yield from self._rare

    def bodies(self) -> list[Json]:
        return [self._body(one) for one in self._shelved]

    def examples(self) -> list[Json]:
        return self._ready[:EXAMPLES]

    def is_worth_writing(self, column: Column, bodies: list[Json]) -> bool:
        """A sheet also has fields that only track play, which a bestiary has no use for."""
        if column in self._rare:
            return any(value_at(body, column.path) for body in bodies)
        if twin := next((twin for one, twin in self._gauges if one is column), None):
            differ = any(value_at(b, column.path) != value_at(b, twin.path) for b in bodies)
            if differ or twin.id.endswith("_max"):
                return differ
        blank = value_at({"sheet": self.view.game.sheet(Side.ADVERSARY)().to_json()}, column.path)
        values = (value_at(body, column.path) for body in (*self._ready, *bodies))
        is_chosen = column.path[0] != "sheet" or column.path[1:] in self._own_fields
        return is_chosen or any(value != blank for value in values)

    def parse_row(self, values: Values) -> ImportedRow:
        old, game = self._existing.take(values), self.view.game
        body = with_values(self._body(old) if old else {}, self._with_full_gauges(values))
        body = _with_others(body) if "other_fields" in body else body
        figure = validated(CheckedFigure, {name: body[name] for name in FIGURE if name in body})
        sheet = checked_sheet(game, Side.ADVERSARY, figure.sheet, "sheet")
        game.sheets.check_new(self.view.campaign, sheet, old.sheet if old else {}, "sheet")
        given: dict[str, object] = {"hidden": False, "veiled": False}
        given |= cast(Json, body.get("creature", {}))
        held, replaces = self._carried.read(body, old), old.id if old else ""
        figure = figure.but(sheet=sheet, coins=_without_zeros(figure.coins))
        outfit = old is None and CARDS not in values
        given |= {"figure": figure, "held": held, "replaces": replaces, "outfit": outfit}
        creature = read(Creature.model_validate, given, "creature")
        if creature.banked:
            creature = creature.but(banked=_without_zeros(creature.banked))
        self._creatures.append(creature)
        cards: JsonValue = [stack(each.design.name, each.quantity) for each in held]
        shown = {name: getattr(figure, name) for name in FIGURE}
        return ImportedRow({**body, **shown, "cards": cards}, replaces)

    def command(self, imported: list[ImportedRow]) -> Command:
        return ImportCreatures.model_construct(creatures=tuple(self._creatures))

    def _with_full_gauges(self, values: Values) -> Values:
        """A gauge needs only one of its two columns, such as `hp` and `hp_max`."""
        twins = {twin: values[one] for one, twin in self._gauges if values.get(one) is not None}
        return {**values, **{twin: n for twin, n in twins.items() if values.get(twin) is None}}

    @cached_property
    def _own_fields(self) -> Mapping[Path, OwnField]:
        return self.view.game.sheets.own_fields(self.view.campaign)

    @cached_property
    def _gauges(self) -> list[tuple[Column, Column]]:
        empty = {path for path, field in self._own_fields.items() if field.starts_empty}
        columns = {each.id: each for each in self.headings.columns if each.path[1:] not in empty}
        pairs = [(one, most) for id, one in columns.items() if (most := columns.get(f"{id}_max"))]
        return [*pairs, *((most, one) for one, most in pairs)]

    @cached_property
    def _rare(self) -> list[Column]:
        """Those that are written only if a creature needs them."""
        columns = [
            Column(("creature", name), Text(f"spreadsheet.column.{name}"), CellType.SWITCH)
            for name in ("hidden", "veiled")
        ]
        for currency in self.view.game.cards.currencies:
            label = Text("spreadsheet.column.banked", currency=currency.label)
            columns.append(Column(("creature", "banked", currency.id), label, CellType.NUMBER))
        others = [plain("other_fields", "", CellType.JSON)] if self._own_fields else []
        return [*columns, *others, plain("card_details", "", CellType.JSON)]

    def _offered(self, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
        """The card form may have words for the same choices."""
        values = {choice.value for choice in choices}
        offered = (each.choices for each in form_inputs(self.view).values())
        return next((same for same in offered if {c.value for c in same} == values), ())

    @cached_property
    def _ready(self) -> list[Json]:
        figures = self.view.game.library(self.say).figures.values()
        return [
            {**each.to_json(), "cards": [design.name for design in each.cards]}
            for each in figures
            if each.side is Side.ADVERSARY
        ]

    def _body(self, one: Character) -> Json:
        coins, banked = (self.view.campaign.purse(one.id, each).coins for each in (False, True))
        return {
            **one.model_dump(mode="json", include={*FIGURE}),
            **self._carried.cells(one),
            "coins": {**coins},
            "other_fields": self._others(one.sheet),
            "creature": {"hidden": one.hidden, "veiled": one.veiled, "banked": {**banked}},
        }

    def _others(self, sheet: Json) -> Json:
        """The values that a sheet keeps for fields that the GM has since deleted."""
        own, others = self._own_fields, Json()
        for group in dict.fromkeys(path[0] for path in own):
            kept = cast(Json, sheet.get(group, {})).items()
            if left := {name: value for name, value in kept if (group, name) not in own}:
                others[group] = left
        return others

    @cached_property
    def _carried(self) -> Carried:
        return Carried(self.view)

    @cached_property
    def _shelved(self) -> list[Character]:
        return [one for one in on_shelf(self.view.campaign, BESTIARY) if not one.is_hero]

    @cached_property
    def _existing(self) -> ExistingByName[Character]:
        return ExistingByName(self._shelved)

    @cached_property
    def _creatures(self) -> list[Creature]:
        return []


def _with_others(body: Json) -> Json:
    """They go back into the sheet, wherever no column has filled it."""
    merged: JsonValue = body
    others = validated(Others, {"other_fields": body.get("other_fields", {})})
    for group, values in others.other_fields.items():
        for name, value in values.items():
            if value_at(body, path := ("sheet", group, name)) is None:
                merged = with_value(merged, path, value)
    return cast(Json, merged)


def _without_zeros(coins: Coins) -> Coins:
    return {currency: amount for currency, amount in coins.items() if amount}
