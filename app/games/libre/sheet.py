"""A sheet keeps values by name. It also keeps those that the blueprint has no field for."""

from collections.abc import Iterator

from pydantic import Field

from app.games.libre.blueprint import MOST, Blueprint, Kind, Number, blueprint_of
from app.rules.draft import Draft
from app.world.caching.collections import differences, differing
from app.world.campaign import Campaign
from app.world.cards.card import Card
from app.world.character import Character
from app.world.entity import Json, Label, Model, Prose, parsed


class Sheet(Model):
    numbers: dict[Label, Number] = Field(default_factory=dict)
    texts: dict[Label, Prose] = Field(default_factory=dict)


def sheet_of(character: Character) -> Sheet:
    return parsed(Sheet, character.sheet)


def with_sheet(character: Character, sheet: Sheet) -> Character:
    return character.but(sheet=sheet.to_json())


def with_numbers(character: Character, numbers: dict[str, int]) -> Character:
    sheet = sheet_of(character)
    return with_sheet(character, sheet.but(numbers=sheet.numbers | numbers))


def completed(blueprint: Blueprint, sheet: Sheet) -> Sheet:
    """A gauge that has only one of its two numbers is full."""
    numbers = dict(sheet.numbers)
    for field in blueprint.of_kind(Kind.NUMBER, Kind.GAUGE):
        given = next((numbers[name] for name in field.numbers if name in numbers), field.start)
        numbers |= {name: given for name in field.numbers if name not in numbers}
    return Sheet(numbers=numbers, texts=dict.fromkeys(blueprint.texts, "") | sheet.texts)


def complete_sheets(draft: Draft) -> None:
    """Every sheet has every field, wherever it came from and whenever the field was added."""
    blueprint = blueprint_of(draft.campaign)
    numbers, texts = blueprint.numbers.keys(), blueprint.texts.keys()
    sheets = ((one, sheet_of(one)) for one in (*draft.campaign.cast, *shelved_to_review(draft)))
    draft.put_all(
        with_sheet(one, completed(blueprint, sheet))
        for one, sheet in sheets
        if not (numbers <= sheet.numbers.keys() and texts <= sheet.texts.keys())
    )


def shelved_to_review(draft: Draft) -> list[Character]:
    """Those out of play whose numbers this command may have changed. There can be thousands."""
    before, now = draft.before, draft.campaign
    if _states(before) != _states(now):
        return [one for one in now.characters.values() if one.shelf]
    ids = set(differing(before.characters, now.characters))
    ids.update(card.holder for card in differences(before.cards, now.cards))
    for design in filter(before.designs.__contains__, differing(before.designs, now.designs)):
        ids.update(card.holder for card in now.where(Card, "design", design))
    ids.update(effect.character for effect in differences(before.effects, now.effects))
    return [one for id in sorted(ids) if (one := now.characters.get(id)) and one.shelf]


def _states(campaign: Campaign) -> list[Json]:
    """Where the blueprint is kept. A campaign that is being opened has none."""
    return [setup.state for setup in campaign.setups.values()]


def strays(blueprint: Blueprint, sheet: Sheet) -> Iterator[tuple[str, int | str]]:
    """What a deleted field left behind, or what came from another campaign's blueprint."""
    numbers, texts = blueprint.numbers, blueprint.texts
    yield from sorted(pair for pair in sheet.numbers.items() if pair[0] not in numbers)
    yield from sorted(pair for pair in sheet.texts.items() if pair[0] not in texts and pair[1])


def shared(campaign: Campaign, character: Character) -> Json:
    """Without its long texts, or those set aside, which may have been long ones."""
    sheet, blueprint = sheet_of(character), blueprint_of(campaign)
    lines = {field.name for field in blueprint.of_kind(Kind.TEXT)}
    kept = (name for name in sheet.texts if name in blueprint.texts)
    return sheet.but(texts={n: sheet.texts[n] if n in lines else "" for n in kept}).to_json()


def rested(character: Character) -> Json:
    sheet = sheet_of(character)
    full = {name: sheet.numbers.get(name + MOST, value) for name, value in sheet.numbers.items()}
    return sheet.but(numbers=full).to_json()
