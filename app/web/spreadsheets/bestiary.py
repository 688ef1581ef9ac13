"""The bestiary's adversaries as a spreadsheet."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from app.referee.commands.preparation.imports import Creature, ImportCreatures
from app.referee.validation import validated
from app.rules.command import Command
from app.rules.game import OwnField
from app.rules.library import on_shelf
from app.rules.money import check_coins
from app.rules.proposal import Choice
from app.rules.ready import Figure
from app.web.language import LANGUAGES, language
from app.web.spreadsheets.cards import ICON, NAME, form_inputs, plain
from app.web.spreadsheets.columns import Column, Shape, columns_of
from app.web.spreadsheets.listing import EXAMPLES, Listing, Namesakes, Record, Values, laid_over
from app.world.card import Design
from app.world.change import Path, value_at
from app.world.character import BESTIARY, Character, Side
from app.world.entity import Json
from app.world.refusal import Invalid
from app.world.search import folded

CARDS = plain("cards", "equipement, gear, equipment, objets, items", Shape.LIST)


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
                yield replace(column, label=label, choices=self._labelled(column.choices))
        for path, field in own.items():
            shape = Shape.NUMBER if field.is_number else Shape.WORDS
            yield Column(("sheet", *path), field.label, shape)
        yield CARDS
        for currency in game.cards.currencies:
            yield Column(("coins", currency.id), currency.label, Shape.NUMBER)
        yield ICON

    def bodies(self) -> list[Json]:
        return [self._body(self._figure(one)) for one in self._shelved]

    def examples(self) -> list[Json]:
        return self._ready[:EXAMPLES]

    def is_worth_writing(self, column: Column, bodies: list[Json]) -> bool:
        """A sheet also keeps the books of play, in fields that a bestiary has no use for."""
        most = next((most for one, most in self._gauges if one is column), None)
        if most and most.id.endswith("_max"):
            return any(value_at(b, column.path) != value_at(b, most.path) for b in bodies)
        blank = value_at({"sheet": self.view.game.sheet(Side.ADVERSARY)().to_json()}, column.path)
        values = (value_at(body, column.path) for body in (*self._ready, *bodies))
        is_chosen = column.path[0] != "sheet" or column.path[1:] in self._own_fields
        return is_chosen or any(value != blank for value in values)

    def record(self, values: Values) -> Record:
        old, game = self._namesakes.take(values), self.view.game
        body = laid_over(self._body(self._figure(old)) if old else {}, self._unhurt(values))
        names = body.get("cards")
        cards = [self._design(str(name)) for name in names] if isinstance(names, list) else []
        figure = validated(Figure, {**body, "cards": []}).but(cards=tuple(cards))
        sheet = validated(game.sheet(Side.ADVERSARY), figure.sheet, "sheet").to_json()
        coins = {currency: amount for currency, amount in figure.coins.items() if amount}
        if coins:
            check_coins(game, coins, "coins")
        self._figures.append(figure := figure.but(sheet=sheet, coins=coins))
        return Record(self._body(figure), old.id if old else "")

    def command(self, records: list[Record]) -> Command:
        pairs = zip(self._figures, records, strict=True)
        creatures = (Creature(figure=figure, replaces=each.replaces) for figure, each in pairs)
        return ImportCreatures(creatures=tuple(creatures))

    def _unhurt(self, values: Values) -> Values:
        """A gauge needs only one of its two columns, such as `hp` and `hp_max`."""
        twins = {twin: values[one] for one, twin in self._gauges if values.get(one) is not None}
        return {**values, **{twin: n for twin, n in twins.items() if values.get(twin) is None}}

    @cached_property
    def _own_fields(self) -> Mapping[Path, OwnField]:
        return self.view.game.own_fields(self.view.campaign)

    @cached_property
    def _gauges(self) -> list[tuple[Column, Column]]:
        columns = {column.id: column for column in self.headings.columns}
        pairs = [(one, most) for id, one in columns.items() if (most := columns.get(f"{id}_max"))]
        return [*pairs, *((most, one) for one, most in pairs)]

    def _labelled(self, choices: tuple[Choice, ...]) -> tuple[Choice, ...]:
        """The card form may have words for the same choices."""
        values = {choice.value for choice in choices}
        offered = (each.choices for each in form_inputs(self.view.game).values())
        return next((same for same in offered if {c.value for c in same} == values), choices)

    @cached_property
    def _ready(self) -> list[Json]:
        figures = self.view.game.library(self.say).figures.values()
        return [self._body(each) for each in figures if each.side is Side.ADVERSARY]

    def _figure(self, one: Character) -> Figure:
        campaign = self.view.campaign
        cards = tuple(design for _, design in campaign.held_by(one.id))
        own = one.model_dump(include={"name", "icon", "secret", "sheet"})
        return Figure.model_construct(**own, cards=cards, coins=campaign.purse(one.id).coins)

    def _body(self, figure: Figure) -> Json:
        own = figure.model_dump(mode="json", include={"name", "icon", "secret", "sheet", "coins"})
        return {**own, "cards": [design.name for design in figure.cards]}

    def _design(self, name: str) -> Design:
        if design := self._designs.get(folded(name)):
            return design
        raise Invalid("spreadsheet.no-such-card", field="cards", name=name)

    @cached_property
    def _designs(self) -> dict[str, Design]:
        """The campaign's library has the last word on what a name means."""
        ready = [self.view.game.library(language(code)) for code in LANGUAGES]
        own = sorted(self.view.campaign.designs.values(), key=lambda design: design.listed)
        carried = (card for each in ready for one in each.figures.values() for card in one.cards)
        shipped = (design for each in ready for design in each.designs.values())
        return {folded(design.name): design for design in (*carried, *shipped, *own)}

    @cached_property
    def _shelved(self) -> list[Character]:
        return [one for one in on_shelf(self.view.campaign, BESTIARY) if not one.is_hero]

    @cached_property
    def _namesakes(self) -> Namesakes[Character]:
        return Namesakes(self._shelved)

    @cached_property
    def _figures(self) -> list[Figure]:
        return []
