"""Checks a file's ready content against its rules, and makes it into what a campaign keeps."""

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import TypeVar

from app.dice.spelling import Vocabulary, plain_name
from app.games.libre.blueprint.actions import MODIFIER
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.conditions import Reminder
from app.games.libre.blueprint.parts import Named
from app.games.libre.checks.fault import IN_COMMANDS, name_faults
from app.games.libre.dice.vocabulary import check_typed_dice
from app.games.libre.files.entries import AdversaryEntry, CardEntry, Entries, HeroEntry, TableEntry
from app.games.libre.files.faults import at, raise_first, unknown, wrong
from app.games.libre.files.game_file import GameFile, ReadyAdversary
from app.games.libre.files.languages import Wording
from app.games.libre.files.saves import save_of
from app.games.libre.files.values import ValueReader
from app.games.libre.ready_heroes import COIN, ReadyCharacter
from app.rules.rolls.expressions import parsed_dice
from app.rules.rolls.spans import Span
from app.world.cards.card import Design
from app.world.effect import Impact, ImpactKind, Modifier
from app.world.entity import Json
from app.world.roll_table import RollTable

N = TypeVar("N", bound=Named)
T = TypeVar("T")

MOST_VALUES = 50_000
"""On all the ready sheets. Each has every field, so a short file could ask for far more."""
MOST_COPIES = 2000
"""Of cards, on all the ready characters."""


def game_file_of(blueprint: Blueprint, entries: Entries, wording: Wording) -> GameFile:
    _check_size(blueprint, entries)
    reader = _Reader(blueprint, ValueReader(blueprint, wording), {c.name for c in entries.cards})
    file = GameFile(
        blueprint,
        _each("cards", entries.cards, reader.card),
        _each("heroes", entries.heroes, reader.hero),
        _each("adversaries", entries.adversaries, reader.adversary),
        _each("tables", entries.tables, reader.table),
        entries.sample,
        wording,
    )
    labels = [hero.label for hero in entries.heroes]
    for place, label in enumerate(labels):
        if label in labels[:place]:
            raise wrong("libre.file.same-hero", "heroes", place, "label")
    if sample := entries.sample:
        _check_known("hero", sample.heroes, file.heroes, "sample", "heroes")
        _check_known("adversary", sample.adversaries, file.adversaries, "sample", "adversaries")
    return file


def check_modifiable(blueprint: Blueprint, name: str) -> None:
    if name in blueprint.gauges:
        raise wrong("libre.modify-the-maximum", name=name)
    if name not in blueprint.modifiable and name != MODIFIER:
        raise unknown("field", name, blueprint.modifiable)


def checked_impact(blueprint: Blueprint, impact: Impact) -> Impact:
    if impact.dice:
        if impact.kind in (ImpactKind.AFFLICT, ImpactKind.CURE):
            raise wrong("impact.takes-no-dice", "dice")
        with at("dice"):
            check_typed_dice(blueprint, impact.dice)
    match impact.kind:
        case ImpactKind.WOUND | ImpactKind.HEAL if impact.amount < 1:
            raise wrong("invalid.too-small", "amount", limit=1)
        case ImpactKind.AFFLICT | ImpactKind.CURE:
            known = [*blueprint.conditions_by_name, *map(str, Reminder)]
            _check_known("condition", [impact.condition], known, "condition")
        case ImpactKind.MODIFY:
            with at("target"):
                check_modifiable(blueprint, plain_name(impact.target))
            return impact.but(target=plain_name(impact.target))
    return impact


def check_table_dice(blueprint: Blueprint, dice: str) -> None:
    parsed_dice(dice, "", Vocabulary(dict(blueprint.shapes)))


class _Reader:
    def __init__(self, blueprint: Blueprint, values: ValueReader, cards: set[str]) -> None:
        self._blueprint, self._values, self._cards = blueprint, values, cards

    def card(self, entry: CardEntry) -> Design:
        blueprint, impacts = self._blueprint, []
        _check_known("action", entry.actions, blueprint.actions_by_name, "actions")
        for name in entry.actions:
            if not blueprint.action(name).card:
                raise wrong("libre.file.not-for-cards", "actions", name=name)
        for name in entry.modifiers:
            with at("modifiers"):
                check_modifiable(blueprint, name)
        for place, impact in enumerate(entry.impacts):
            with at("impacts", place):
                impacts.append(checked_impact(blueprint, impact))
        if entry.dice:
            with at("dice"):
                check_typed_dice(blueprint, entry.dice)
        with at("save"):
            save = save_of(blueprint, entry.save) if entry.save else None
        with at("values"):
            traits = self._values.traits(entry.values)
        return Design(
            id="",
            name=entry.label,
            prices={COIN: entry.price} if entry.price else {},
            modifiers=tuple(Modifier(target=name, amount=n) for name, n in entry.modifiers.items()),
            impacts=tuple(impacts),
            area=entry.area,
            save=save,
            traits=traits.but(actions=tuple(dict.fromkeys(entry.actions))).to_json(),
            light=entry.light,
            listed=True,
            **entry.model_dump(
                include={"kind", "icon", "description", "weight", "consumed", "dice"}
            ),
        )

    def hero(self, entry: HeroEntry) -> ReadyCharacter:
        _check_known("card", entry.cards, self._cards, "cards")
        with at("values"):
            sheet = self._values.sheet(entry.values)
        return ReadyCharacter(
            name=entry.label, icon=entry.icon, sheet=sheet, cards=entry.cards, coins=entry.coins
        )

    def adversary(self, entry: AdversaryEntry) -> ReadyAdversary:
        return ReadyAdversary(**dict(self.hero(entry)), secret=entry.secret)

    def table(self, entry: TableEntry) -> RollTable:
        if entry.dice:
            with at("dice"):
                check_table_dice(self._blueprint, entry.dice)
        rows: Json = {}
        for place, row in enumerate(entry.rows):
            if not (span := Span.read(row.on)):
                raise wrong("invalid.span", "rows", place, "on")
            if not row.result.strip():
                raise wrong("invalid.empty", "rows", place, "result")
            rows[f"000000{place:03}"] = {"roll": str(span), "result": row.result.strip()}
        return RollTable(id="", name=entry.label, expr=entry.dice, rows=rows)


def _each(key: str, entries: Sequence[N], read: Callable[[N], T]) -> dict[str, T]:
    made = {}
    with at(key):
        raise_first(name_faults(entries, IN_COMMANDS))
        for place, entry in enumerate(entries):
            with at(place):
                made[entry.name] = read(entry)
    return made


def _check_known(what: str, names: Iterable[str], known: Collection[str], *path: str) -> None:
    for name in names:
        if name not in known:
            raise unknown(what, name, known, *path)


def _check_size(blueprint: Blueprint, entries: Entries) -> None:
    characters = (*entries.heroes, *entries.adversaries)
    if len(characters) * (len(blueprint.numbers) + len(blueprint.texts)) > MOST_VALUES:
        raise wrong("libre.file.too-many-values", limit=MOST_VALUES)
    if sum(len(each.cards) for each in characters) > MOST_COPIES:
        raise wrong("libre.file.too-many-copies", limit=MOST_COPIES)
