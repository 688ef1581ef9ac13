"""What the reader's screen and the adventure sheet draw, besides the buttons."""

from dataclasses import dataclass

from app.games.xhoromag import packing, telling
from app.games.xhoromag.bookmarks import label_of
from app.games.xhoromag.chances import chances_of
from app.games.xhoromag.damage_table import Band, DamageTable, table_of
from app.games.xhoromag.fighters import enemies_of, fighter_of, melee_of
from app.games.xhoromag.melee import Melee
from app.games.xhoromag.reading import Reading, bookmarks_of, reading_of, trail_of
from app.games.xhoromag.sheet import (
    DEXTERITY,
    ENDURANCE,
    ENDURANCE_A_POINT,
    POINTS,
    SKILL,
    SPECIALTIES,
    Talent,
    heroine_of,
    sheet_of,
)
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Percent, Text, total

TALENTS = tuple(Choice(each.value, Text(f"xhoromag.talent.{each}")) for each in Talent)
SHARES = {
    name: [Choice(points, str(start + step * points)) for points in range(POINTS + 1)]
    for name, start, step in (
        ("skill", SKILL, 1),
        ("dexterity", DEXTERITY, 1),
        ("endurance", ENDURANCE, ENDURANCE_A_POINT),
    )
}
"""For each number of the sheet, what it comes to for the points spent on it."""
FINEST = 0.001
WINDOW = 3


@dataclass(frozen=True, slots=True)
class Strip:
    """One band of the damage table, as it is shown."""

    band: Band
    is_next: bool
    lit: int | None


def panel(campaign: Campaign) -> dict[str, object]:
    heroine, reading, table = heroine_of(campaign), reading_of(campaign), table_of(campaign)
    if heroine is None:
        return {"heroine": None, "shares": SHARES, "talents": TALENTS, "points": POINTS}
    melee = melee_of(campaign, heroine)
    strips = _strips(table, melee, reading)
    steps, bookmarks = list(trail_of(campaign).items()), bookmarks_of(campaign)
    earlier = [step for _, step in steps[:-1] if step.paragraph == reading.paragraph]
    return {
        "heroine": heroine,
        "reading": reading,
        "steps": steps,
        "earlier": earlier,
        "bookmarks": [(id, label_of(it), it) for id, it in bookmarks.items()],
        "is_marked": any(it.paragraph == reading.paragraph for it in bookmarks.values()),
        "table": table,
        "strips": strips,
        "window": _window(strips),
        "melee": melee,
    } | (_fight(campaign, melee) if melee else {})


def _fight(campaign: Campaign, melee: Melee) -> dict[str, object]:
    enemies = enemies_of(campaign)
    chances = None if melee.outcome else chances_of(melee)
    return {
        "enemies": [(one, total(melee.skill_of(place))) for place, one in enumerate(enemies)],
        "ending": telling.ending(melee),
        "chances": chances,
        "worded": worded,
    }


def worded(chance: float, otherwise: float) -> Text:
    """Rounding must not promise a fight that can be lost, nor rule out one that can be won."""
    if chance and otherwise and min(chance, otherwise) < FINEST:
        key = "xhoromag.under" if chance < otherwise else "xhoromag.over"
        return Text(key, chance=Percent(FINEST if chance < otherwise else 1 - FINEST))
    return Text("plain", text=Percent(chance))


def _strips(table: DamageTable, melee: Melee | None, reading: Reading) -> list[Strip]:
    coming = table.band(melee.advantage) if melee and not melee.outcome else None
    drawn = reading.drawn if melee else None
    last = table.band(drawn.advantage) if drawn else None
    return [
        Strip(band, band is coming, drawn.number if drawn and band is last else None)
        for band in table.bands
    ]


def _window(strips: list[Strip]) -> list[Strip]:
    """Always as many bands, so that the buttons below stay under the thumb."""
    wanted = [place for place, strip in enumerate(strips) if strip.is_next or strip.lit is not None]

    def distance(place: int) -> int:
        return min((abs(place - other) for other in wanted), default=0)

    return [strips[place] for place in sorted(sorted(range(len(strips)), key=distance)[:WINDOW])]


def sheet_layout(campaign: Campaign, character: Character) -> dict[str, object]:
    skill = fighter_of(campaign, character).skill()
    specialties = [choice for choice in TALENTS if choice.value in SPECIALTIES]
    return {
        "sheet": sheet_of(character),
        "skill": Text("xhoromag.combat-skill", n=total(skill), sum=skill),
        "talents": TALENTS,
        "specialties": specialties,
        "bags": [packing.pockets_of(campaign, character), *packing.bags_of(campaign, character)],
    }
