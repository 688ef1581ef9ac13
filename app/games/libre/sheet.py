"""A sheet keeps values by name. It also keeps those that the blueprint has no field for."""

from pydantic import Field

from app.games.libre.blueprint import Blueprint, FieldKind, Number, blueprint_of
from app.rules.draft import Draft
from app.world.caching.collections import differences, differing
from app.world.campaign import Campaign
from app.world.cards.card import Card
from app.world.character import Character
from app.world.entity import Json, Label, Model, Prose, parsed


class Sheet(Model):
    """Values by the name of their field: `character.edit` takes `sheet.numbers.health`."""

    numbers: dict[Label, Number] = Field(default_factory=dict)
    """A gauge has two, such as `health` and `health_max`."""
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
    for field in blueprint.of_kind(FieldKind.NUMBER, FieldKind.GAUGE):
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
