"""What a file has, and what importing it would do to a campaign."""

from collections.abc import Iterable, Iterator, Sequence

from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.parts import Named
from app.games.libre.fields.set_aside import names_set_aside
from app.games.libre.files.game_file import GameFile
from app.games.libre.files.namesakes import namesakes_in
from app.games.libre.replacing import lost_calls, lost_effects
from app.games.libre.sheet import sheet_of
from app.rules.hooks.files import FilePreview
from app.world.campaign import Campaign
from app.world.text import Text, Words

MOST_NAMED = 8


def preview_of(campaign: Campaign, file: GameFile) -> FilePreview:
    new = file.blueprint
    counts = {
        "fields": len(new.fields),
        "actions": len(new.actions),
        "conditions": len(new.conditions),
        "dice": len(new.dice),
        "heroes": len(file.heroes),
        "adversaries": len(file.adversaries),
        "cards": len(file.cards),
        "tables": len(file.tables),
    }
    contents = tuple(Text(f"libre.file.has.{kind}", n=n) for kind, n in counts.items() if n)
    summary = Text("libre.file.has" if contents else "libre.file.has.nothing", contents=contents)
    warnings = (
        Text(f"libre.file.will.{what}", names=_first_few(names), n=len(names))
        for what, names in _changes(campaign, file)
        if names
    )
    return FilePreview(counts, summary, tuple(warnings))


def _changes(campaign: Campaign, file: GameFile) -> Iterator[tuple[str, Sequence[Words]]]:
    old, new = blueprint_of(campaign), file.blueprint
    changed: list[Named] = []
    for kind in ("fields", "card_fields", "actions", "conditions"):
        theirs, ours = {each.name: each for each in getattr(new, kind)}, getattr(old, kind)
        changed += (each for each in ours if theirs.get(each.name, each) != each)
        yield f"remove-{kind}", _labels(old, (each for each in ours if each.name not in theirs))
    yield "remove-dice", [die.name for die in old.dice if die.name not in dict(new.shapes)]
    yield "change", _labels(old, changed)
    yield "set-aside", _set_aside(campaign, new)
    bearers = dict.fromkeys(effect.character for effect in lost_effects(campaign, new))
    yield "lift", [campaign.characters[id].name for id in bearers]
    yield "withdraw", [call.label for call in lost_calls(campaign, new)]
    namesakes = namesakes_in(campaign, file)
    for kind in ("cards", "heroes", "adversaries", "tables"):
        yield f"replace-{kind}", [each.name for each in getattr(namesakes, kind).values()]


def _labels(blueprint: Blueprint, parts: Iterable[Named]) -> list[Words]:
    return [blueprint.words(each.label) for each in parts]


def _set_aside(campaign: Campaign, new: Blueprint) -> list[Words]:
    """The labels of the fields whose values some sheet will keep aside."""
    old, names = blueprint_of(campaign), set[str]()
    for one in campaign.characters.values():
        names |= names_set_aside(new, one) | sheet_of(one).lists.keys() - new.list_sums.keys()
    return _labels(old, (field for field in old.fields if field.name in names))


def _first_few(names: Sequence[Words]) -> tuple[Words, ...]:
    if len(names) <= MOST_NAMED + 1:
        return tuple(names)
    return (*names[:MOST_NAMED], Text("libre.file.others", n=len(names) - MOST_NAMED))
