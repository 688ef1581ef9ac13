"""A campaign's ready content, as the entries of a file.

Whatever names a field, an action or a condition that is gone is left out, so the file imports.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar

from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SheetField, SimpleField
from app.games.libre.card_traits import actions_on, traits_of
from app.games.libre.dice.vocabulary import check_typed_dice
from app.games.libre.files.entries import (
    AdversaryEntry,
    CardEntry,
    Entries,
    HeroEntry,
    RowEntry,
    Sample,
    TableEntry,
    Values,
)
from app.games.libre.files.faults import FileFault
from app.games.libre.files.kept import kept_in
from app.games.libre.files.namesakes import HasName
from app.games.libre.files.ready_content import check_modifiable, check_table_dice, checked_impact
from app.games.libre.files.saves import entry_of, save_of
from app.games.libre.formulas.checks import check_formula
from app.games.libre.formulas.names import free_name
from app.games.libre.ready_heroes import (
    COIN,
    ReadyCharacter,
    fresh_hero,
    made_ready,
    ready_heroes_of,
)
from app.games.libre.sheet import ListRow, Sheet, completed
from app.rules.cards.ready_copies import on_shelf
from app.rules.shared.roll_tables import RESULT, ROLL, OwnTable
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import BESTIARY
from app.world.refusal import Invalid
from app.world.roll_table import RollTable

T = TypeVar("T")
LARGEST_MODIFIER = 999


def entries_of(campaign: Campaign) -> Entries:
    """They are not validated, since a campaign can hold more than a file can."""
    gatherer, bestiary = _Gatherer(campaign), on_shelf(campaign, BESTIARY)
    creatures = {one.id: one for one in bestiary if not one.is_hero}
    shelved = {one.name: fresh_hero(campaign, one) for one in bestiary if one.is_hero}
    heroes = shelved | ready_heroes_of(campaign)
    foes = {id: made_ready(campaign, one) for id, one in creatures.items()}
    designs = _designs(campaign, (*heroes.values(), *foes.values()))
    cards, hero_names = _names(designs, "card"), _names(heroes, "hero")
    foe_names, table_names = _names(foes, "adversary"), _names(campaign.roll_tables, "table")
    sample: Sample | None = kept_in(campaign).sample
    return Entries.model_construct(
        cards=tuple(gatherer.card(cards[id], design) for id, design in designs.items()),
        heroes=tuple(
            HeroEntry.model_construct(name=hero_names[key], **gatherer.character(hero, cards))
            for key, hero in heroes.items()
        ),
        adversaries=tuple(
            AdversaryEntry.model_construct(
                name=foe_names[id], secret=creatures[id].secret, **gatherer.character(foe, cards)
            )
            for id, foe in foes.items()
        ),
        tables=tuple(gatherer.table(table_names[id], t) for id, t in campaign.roll_tables.items()),
        sample=sample
        and sample.but(
            heroes=_known(sample.heroes, hero_names),
            adversaries=_known(sample.adversaries, foe_names),
        ),
    )


def _designs(campaign: Campaign, ready: Iterable[ReadyCharacter]) -> dict[str, Design]:
    """Those of the library, of ready characters, and of anybody's cards that give an action."""
    blueprint, wanted = blueprint_of(campaign), {id for one in ready for id in one.cards}
    held = {card.design for card in campaign.cards.values() if card.holder in campaign.characters}
    return {
        id: design
        for id, design in sorted(campaign.designs.items())
        if design.listed or id in wanted or (id in held and actions_on(blueprint, design))
    }


def _names(things: Mapping[str, HasName], stem: str) -> dict[str, str]:
    """A name in the file for each."""
    names, seen = {}, Counter[str]()
    for key, thing in things.items():
        seen[name := free_name(thing.name, (), stem)] += 1
        names[key] = name if seen[name] == 1 else f"{name}-{seen[name]}"
    return names


def _known(keys: Iterable[str], names: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(names[key] for key in keys if key in names)


class _Gatherer:
    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._blueprint = campaign, blueprint_of(campaign)
        self._wording = kept_in(campaign).wording

    def card(self, name: str, design: Design) -> CardEntry:
        traits, modifiers = traits_of(design), Counter[str]()
        for each in design.modifiers:
            modifiers[each.target] += each.amount
        save = entry_of(design.save) if design.save else None
        return CardEntry.model_construct(
            name=name,
            label=design.name,
            kind=design.kind or "item",
            actions=tuple(action.name for action in actions_on(self._blueprint, design)),
            values=dict(self._values(self._blueprint.card_fields, traits.numbers, traits.texts)),
            modifiers={
                target: max(-LARGEST_MODIFIER, min(amount, LARGEST_MODIFIER))
                for target, amount in modifiers.items()
                if self._passes(check_modifiable, target)
            },
            price=round(design.prices.get(COIN, 0)),
            dice=design.dice if design.dice and self._passes(check_typed_dice, design.dice) else "",
            impacts=tuple(each for each in design.impacts if self._passes(checked_impact, each)),
            area=design.area,
            light=design.light,
            save=save if save and self._passes(save_of, save) else None,
            **design.model_dump(include={"icon", "description", "weight", "consumed"}),
        )

    def character(self, one: ReadyCharacter, cards: Mapping[str, str]) -> dict[str, Any]:
        return {
            "label": one.name,
            "icon": one.icon,
            "values": dict(self._sheet(completed(self._blueprint, one.sheet))),
            "cards": _known(one.cards, cards),
            "coins": one.coins,
        }

    def table(self, name: str, table: RollTable) -> TableEntry:
        rows = OwnTable.of(table).rows(self._campaign).values()
        return TableEntry.model_construct(
            name=name,
            label=table.name,
            dice=table.expr if table.expr and self._passes(check_table_dice, table.expr) else "",
            rows=tuple(
                RowEntry(on=str(row.cells[ROLL.id]), result=str(row.cells[RESULT.id]))
                for row in rows
            ),
        )

    def _sheet(self, sheet: Sheet) -> Iterator[tuple[str, object]]:
        for field in self._blueprint.fields:
            if field.kind is FieldKind.GAUGE:
                most = max(0, sheet.numbers[field.max_name])
                now = max(0, min(sheet.numbers[field.name], most))
                if (now, most) != (self._blueprint.starts[field.name], field.start):
                    yield field.name, now
                    if most != (field.start if field.empty else now):
                        yield field.max_name, most
            elif field.kind is FieldKind.LIST:
                if rows := sheet.lists.get(field.name):
                    yield field.name, [self._row(field.columns, rows[id]) for id in sorted(rows)]
            elif not field.kind.has_formula:
                yield from self._values([field], sheet.numbers, sheet.texts)

    def _row(self, columns: Iterable[SimpleField], row: ListRow) -> Values:
        return dict(self._values(columns, row.numbers, row.texts))

    def _values(
        self, fields: Iterable[SimpleField], numbers: Mapping[str, int], texts: Mapping[str, str]
    ) -> Iterator[tuple[str, object]]:
        """A sheet has every field, so there, a value that is still the field's own is left out."""
        for field in fields:
            text = texts.get(field.name, "")
            if field.kind.has_start and field.name in numbers:
                number = field.but(start=numbers[field.name]).first_value
                if number != field.first_value or not isinstance(field, SheetField):
                    yield field.name, bool(number) if field.kind is FieldKind.SWITCH else number
            elif field.kind.is_words and text:
                yield field.name, self._wording.write(text)
            elif field.kind is FieldKind.ROLL and self._passes(check_formula, text):
                yield field.name, text

    def _passes(self, check: Callable[[Blueprint, T], object], value: T) -> bool:
        try:
            check(self._blueprint, value)
        except (FileFault, Invalid):
            return False
        return True
