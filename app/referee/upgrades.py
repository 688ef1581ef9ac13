"""Brings the sheets that an earlier version of a game stored up to the one that is installed.

A campaign in play has no other kind. The old ones stay in the bin and in the journal's past.
"""

from collections.abc import Iterator
from copy import deepcopy
from datetime import datetime
from typing import Any

from app.rules.game import Game
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Json, parsed
from app.world.journal.change import Change
from app.world.journal.entry import Entry, Kind
from app.world.line import Line
from app.world.refusal import Conflict, Unplayable
from app.world.text import Text


def upgrade_entry(game: Game, campaign: Campaign, now: datetime) -> Entry | None:
    """What to commit before anyone plays, if anything. Raises `Unplayable`."""
    if not (outdated := _outdated(game, campaign)):
        return None
    changes = [change for one in outdated for change in _changes(one, up_to_date(game, one))]
    return Entry(
        seq=campaign.seq + 1,
        action=campaign.seq + 1,
        kind=Kind.UPGRADE,
        at=now,
        lines=(Line(Text("journal.sheets-upgraded"), icon="book"),),
        changes=(*changes, *_nothing_to_give_back(campaign)),
    )


def up_to_date(game: Game, one: Character) -> Character:
    """Raises `Unplayable`, which names nobody: the character may be a secret."""
    latest = game.sheets.version
    if one.sheet_version == latest:
        return one
    if one.sheet_version > latest:
        raise Unplayable("game-too-old", game=game.id)
    try:
        sheet = deepcopy(one.sheet)
        for upgrade in game.sheets.upgrades[one.sheet_version - 1 :]:
            sheet = upgrade(sheet, one.side)
        sheet = game.sheet(one.side).model_validate(sheet).to_json()
    except Exception as error:
        raise Unplayable("sheets-unreadable", game=game.id) from error
    return one.but(sheet=sheet, sheet_version=latest)


def check_sheets(game: Game, campaign: Campaign) -> None:
    """Raises `Unplayable` if one that needs no upgrade does not fit the game's model."""
    try:
        for one in campaign.characters.values():
            if one.sheet_version == game.sheets.version:
                parsed(game.sheet(one.side), one.sheet)
    except Exception as error:
        raise Unplayable("sheets-unreadable", game=game.id) from error


def check_up_to_date(game: Game, past: Campaign) -> None:
    """Raises `Conflict` if going back in the journal has brought an old sheet out."""
    if _outdated(game, past):
        raise Conflict("before-upgrade")


def _outdated(game: Game, campaign: Campaign) -> list[Character]:
    latest = game.sheets.version
    return [one for one in campaign.characters.values() if one.sheet_version != latest]


def _changes(old: Character, new: Character) -> Iterator[Change]:
    """Of the sheet as a whole, so that no earlier change to any of its fields can be undone."""
    yield Change(old.collection, old.id, ("sheet",), old.sheet, new.sheet)
    yield Change(old.collection, old.id, ("sheet_version",), old.sheet_version, new.sheet_version)


def _nothing_to_give_back(campaign: Campaign) -> Iterator[Change]:
    """Or calling an open question off would write old fields, in old units, into a new sheet."""
    for pause in campaign.pauses.values():
        old: dict[str, Any] = pause.to_json()
        new: dict[str, Any] = {
            "marks": _off_the_sheets(old["marks"]),
            "paid": {key: _off_the_sheets(costs) for key, costs in old["paid"].items()},
        }
        for field, kept in new.items():
            if kept != old[field]:
                yield Change(pause.collection, pause.id, (field,), old[field], kept)


def _off_the_sheets(marks_or_costs: list[Json]) -> list[Json]:
    return [each for each in marks_or_costs if not _is_on_a_sheet(each)]


def _is_on_a_sheet(mark_or_cost: Json) -> bool:
    match mark_or_cost:
        case {"collection": Character.collection, "path": [] | ["sheet", *_]}:
            return True
    return False
