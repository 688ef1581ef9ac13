"""The card library as a spreadsheet."""

from collections.abc import Iterator
from dataclasses import replace

from app.cached import cached_property
from app.formats.spreadsheets.columns import CellType, Column, columns_of, wordings
from app.formats.spreadsheets.listing import (
    EXAMPLES,
    ExistingByName,
    ImportedRow,
    Listing,
    Values,
    with_values,
)
from app.formats.spreadsheets.own_traits import OwnTraits
from app.formats.spreadsheets.wording import icon_choices, worded
from app.referee.commands.cards.making import checked_design
from app.referee.commands.preparation.imports import ImportDesigns
from app.referee.view.seat_view import View
from app.rules.command import Command
from app.rules.proposal import Choice, Input
from app.world.cards.card import Design
from app.world.cards.icons import ICONS
from app.world.entity import Json
from app.world.journal.change import value_at
from app.world.text import Text
from app.world.torch import Flame


def plain(
    field: str,
    synonyms: str = "",
    cell_type: CellType = CellType.WORDS,
    choices: tuple[Choice, ...] = (),
) -> Column:
    label, names = Text(f"spreadsheet.column.{field}"), tuple(synonyms.split(", "))
    return Column((field,), label, cell_type, choices, names, required=field == "name")


NAME = plain("name", "titre, title, carte, card, objet, item, creature, monstre, monster")
ICON = plain("icon", "embleme, emblem")
PRICE = ("prix", "price", "cout", "cost")


def form_inputs(view: View) -> dict[str, Input]:
    rules = view.game.cards
    blanks = (Design(id="", name="?", kind=str(kind.value)) for kind in rules.kinds)
    return {each.name: each for blank in blanks for each in rules.fields(view.campaign, blank)}


class Cards(Listing):
    @property
    def title(self) -> str:
        return self.say.translate("spreadsheet.cards")

    def columns(self) -> Iterator[Column]:
        game = self.view.game
        yield NAME
        yield plain("kind", "type, genre, categorie, category", choices=game.cards.kinds)
        yield plain("description", "texte, text, desc")
        yield plain("quality", "rarete, rarity", choices=game.cards.qualities)
        yield plain("weight", "masse, mass", CellType.NUMBER)
        yield plain("volume", "", CellType.NUMBER)
        for currency in game.cards.currencies:
            label = Text("spreadsheet.column.price", currency=currency.label)
            names = (*(PRICE if currency.is_money else ()), *wordings(currency.label))
            yield Column(("prices", currency.id), label, CellType.NUMBER, synonyms=names)
        yield plain("dice", "de, die")
        yield plain("consumed", "consommable, consumable", CellType.SWITCH)
        for field in Flame.model_fields:
            yield Column(("light", field), Text(f"light.column.{field}"), CellType.NUMBER)
        icons = (each.icon for each in (*self._ready, *self._library))
        yield replace(ICON, choices=icon_choices((*ICONS, *icons)))
        yield from self._own.columns if self._own else self._trait_columns()
        yield plain("modifiers", "", CellType.JSON)
        yield plain("impacts", "", CellType.JSON)
        yield plain("area", "", CellType.JSON)
        yield plain("save", "", CellType.JSON)

    def bodies(self) -> list[Json]:
        return [self._body(design) for design in self._library]

    def examples(self) -> list[Json]:
        are_offered = self.view.game.cards.offers_ready_cards(self.view.campaign)
        kinds = {design.kind: design for design in (self._ready if are_offered else self._library)}
        return [self._body(design) for design in kinds.values()][:EXAMPLES]

    def is_worth_writing(self, column: Column, bodies: list[Json]) -> bool:
        """A trait that the form has no box for is written only if a card has it, as light is."""
        if column.path[0] == "light":
            return any(value_at(body, column.path) for body in bodies)
        is_usual = column.path[0] != "traits" or ".".join(column.path[1:]) in self._inputs
        return is_usual or any(value_at(body, column.path) is not None for body in bodies)

    def parse_row(self, values: Values) -> ImportedRow:
        old = self._existing.take(values)
        values = self._own.with_unwritten(values, old) if self._own and old else values
        body = with_values(old.to_json() if old else {}, values)
        design = checked_design(self.view.game, self.view.campaign, {**body, "id": ""}, old)
        if "icon" not in body:
            alike = (each.icon for each in self._ready if each.kind == design.kind)
            design = design.but(icon=next(alike, design.icon))
        return ImportedRow(design.to_json(), old.id if old else "")

    def command(self, imported: list[ImportedRow]) -> Command:
        designs = tuple({**row.body, "id": row.replaces} for row in imported)
        return ImportDesigns.model_construct(designs=designs)

    def _trait_columns(self) -> Iterator[Column]:
        game = self.view.game
        for column in columns_of(game.cards.traits, ("traits",)):
            shown = self._inputs.get(".".join(column.path[1:]))
            yield worded(game, column, shown.label if shown else "", shown.choices if shown else ())

    def _body(self, design: Design) -> Json:
        traits = self.view.game.cards.traits.model_validate(design.traits)
        # A part is written whole: one that has only its defaults may differ from none.
        own = traits.model_dump(mode="json", include={*traits.model_dump(exclude_defaults=True)})
        body = design.model_dump(mode="json", exclude_defaults=True)
        body |= {"icon": design.icon, "traits": own}
        body |= design.model_dump(mode="json", include={"area"}, exclude_none=True)
        return self._own.written(body) if self._own else body

    @cached_property
    def _own(self) -> OwnTraits | None:
        fields = self.view.game.cards.own_fields(self.view.campaign)
        return None if fields is None else OwnTraits(fields, self._library)

    @cached_property
    def _library(self) -> list[Design]:
        return [design for design in self.view.campaign.designs.values() if design.listed]

    @cached_property
    def _ready(self) -> list[Design]:
        return list(self.view.game.library(self.say).designs.values())

    @cached_property
    def _existing(self) -> ExistingByName[Design]:
        return ExistingByName(self._library)

    @cached_property
    def _inputs(self) -> dict[str, Input]:
        return form_inputs(self.view)
