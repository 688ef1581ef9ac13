"""What `panel.html` draws: the form for a new heroine, or else her adventure."""

from dataclasses import dataclass

from app.games.xhoromag.combat.damage_table import table_of
from app.games.xhoromag.combat.fighters import melee_of
from app.games.xhoromag.paragraphs.narration import bookmark_label
from app.games.xhoromag.reading import Bookmark, Reading, Visit, bookmarks_of, reading_of, trail_of
from app.games.xhoromag.screens.damage_table import TableView, table_view
from app.games.xhoromag.screens.fight import FightView, fight_view
from app.games.xhoromag.sheet import (
    STARTING_DEXTERITY,
    STARTING_ENDURANCE,
    STARTING_SKILL,
    SpecialSkill,
)
from app.games.xhoromag.statistics.creation import BONUS_POINTS, ENDURANCE_PER_POINT
from app.rules.book.labels import choices
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def _totals(start: int, per_point: int = 1) -> tuple[Choice, ...]:
    return tuple(Choice(n, str(start + per_point * n)) for n in range(BONUS_POINTS + 1))


@dataclass(frozen=True, slots=True)
class CreationPanel:
    heroine: None = None
    points: int = BONUS_POINTS
    totals: tuple[tuple[str, tuple[Choice, ...]], ...] = (
        ("skill", _totals(STARTING_SKILL)),
        ("dexterity", _totals(STARTING_DEXTERITY)),
        ("endurance", _totals(STARTING_ENDURANCE, ENDURANCE_PER_POINT)),
    )
    """For each number of the sheet, what it comes to for the points spent on it."""
    special_skills: tuple[Choice, ...] = choices(SpecialSkill)


@dataclass(frozen=True, slots=True)
class ReadingPanel:
    heroine: Character
    reading: Reading
    trail: list[tuple[str, Visit]]
    earlier: list[Visit]
    """To the present paragraph."""
    bookmarks: list[tuple[str, Text, Bookmark]]
    """Each with its id and its label."""
    is_bookmarked: bool
    table: TableView
    fight: FightView | None


def reading_panel(campaign: Campaign, heroine: Character) -> ReadingPanel:
    reading, melee = reading_of(campaign), melee_of(campaign, heroine)
    trail, bookmarks = list(trail_of(campaign).items()), bookmarks_of(campaign)
    return ReadingPanel(
        heroine=heroine,
        reading=reading,
        trail=trail,
        earlier=[visit for _, visit in trail[:-1] if visit.paragraph == reading.paragraph],
        bookmarks=[(id, bookmark_label(each), each) for id, each in bookmarks.items()],
        is_bookmarked=any(each.paragraph == reading.paragraph for each in bookmarks.values()),
        table=table_view(table_of(campaign), melee, reading.drawn),
        fight=fight_view(campaign, melee) if melee else None,
    )
