"""What the templates need to draw a sheet."""

from collections.abc import Iterator
from dataclasses import dataclass

from app.games.donjon import creation, injuries, levels
from app.games.donjon.classes import memory, memory_left, objection, relies_on_memory
from app.games.donjon.dealing import awaits_cards, room_of
from app.games.donjon.encumbrance import excess, load_of
from app.games.donjon.followers import followers_of, most_followers
from app.games.donjon.gifts import gifts_of, modifying
from app.games.donjon.profile import Profile, profile
from app.games.donjon.sheet import UNARMOURED, HeroSheet
from app.games.donjon.tables import TABLES
from app.games.donjon.weapons import weapons_of
from app.games.donjon.words import Alignment, Calling, Characteristic, choices
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Career:
    """A class, as it is offered to a new hero."""

    calling: Calling
    hit_die: int
    adjustments: tuple[Text, ...]


def sheet_layout(campaign: Campaign, character: Character) -> dict[str, object]:
    one = profile(campaign, character)
    lasting = (e for e in campaign.effects_on(one.id) if e.condition == injuries.INJURED)
    common: dict[str, object] = {
        "profile": one,
        "characteristics": tuple(Characteristic),
        "taco": {armour: one.needs(armour) for armour in range(UNARMOURED, -3, -1)},
        "weapons": weapons_of(one),
        "objections": {held.card.id: objection(one, held) for held in one.cards},
        "mounts": [Choice(times, Text(f"donjon.mount.{times}")) for times in (1, 2, 3)],
        "cited": {table.id: table.cited(campaign) for table in TABLES},
        "injuries": [(e, modifying(m.target, m.amount)) for e in lasting for m in e.modifiers],
        "load": load_of(one),
        "excess": excess(one),
    }
    return common | _of_a_hero(one, one.sheet) if isinstance(one.sheet, HeroSheet) else common


def _of_a_hero(one: Profile, sheet: HeroSheet) -> dict[str, object]:
    campaign = one.campaign
    return {
        "alignments": choices(Alignment),
        "callings": tuple(Calling),
        "open_callings": levels.open_callings(sheet),
        "gifts": {calling: gifts_of(campaign, calling) for calling in sheet.levels},
        "followers": followers_of(campaign, one.id),
        "most_followers": most_followers(one),
        "memory": (memory_left(one), memory(one)) if relies_on_memory(one) else None,
        "room": room_of(one),
        "awaits_cards": awaits_cards(one),
        "sets": [(rolls, sum(creation.best_seven(rolls))) for rolls in sheet.sets],
        "scores": [Choice(n, str(n)) for n in sorted(set(map(sheet.score, Characteristic)))[::-1]],
        "careers": list(_careers(one)),
        "races": [Choice(race, race) for race in creation.races(campaign)],
    }


def _careers(one: Profile) -> Iterator[Career]:
    for calling in Calling:
        rows = creation.adjustments(one.campaign, calling)
        changes = (modifying(str(r.cells["characteristic"]), r.number("amount")) for r in rows)
        yield Career(calling, levels.growth(one, calling).hit_die, tuple(changes))
