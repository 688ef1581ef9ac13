"""What a file's ready content replaces: whatever has the same name, in any of its languages."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol, TypeVar

from app.games.libre.files.game_file import GameFile
from app.games.libre.ready_heroes import ReadyCharacter, ready_heroes_of
from app.rules.cards.ready_copies import on_shelf
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.character import BESTIARY, Character
from app.world.roll_table import RollTable


class HasName(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=HasName)


@dataclass(frozen=True, slots=True)
class Namesakes:
    """Each is under the name in the file of what replaces it."""

    cards: dict[str, Design]
    heroes: dict[str, ReadyCharacter]
    adversaries: dict[str, Character]
    tables: dict[str, RollTable]


def namesakes_in(campaign: Campaign, file: GameFile) -> Namesakes:
    def matched(new: Mapping[str, HasName], old: Iterable[N]) -> dict[str, N]:
        by_name, found = defaultdict[str, list[N]](list), {}
        for one in old:
            by_name[one.name].append(one)
        for key, each in new.items():
            for name in (each.name, *sorted(file.wording.spellings(each.name))):
                if by_name[name]:
                    found[key] = by_name[name].pop(0)
                    break
        return found

    return Namesakes(
        matched(file.cards, (each for each in campaign.designs.values() if each.listed)),
        matched(file.heroes, ready_heroes_of(campaign).values()),
        matched(file.adversaries, on_shelf(campaign, BESTIARY)),
        matched(file.tables, campaign.roll_tables.values()),
    )
