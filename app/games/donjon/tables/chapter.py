"""The tables, in the order in which the GM finds them. Three are empty until the GM fills them."""

from app.games.donjon.tables.bonuses import BONUSES
from app.games.donjon.tables.classes import CLASS_ADJUSTMENTS, GIFTS, HIT_DICE
from app.games.donjon.tables.criticals import FUMBLES, PERFECT_BLOWS
from app.games.donjon.tables.fights import INITIATIVE, RECOVERY, TO_HIT_BY_LEVEL
from app.games.donjon.tables.injuries import INJURIES
from app.games.donjon.tables.races import RACES
from app.games.donjon.tables.stray_dice import STRAY_DICE
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Tables(Chapter):
    title = Text("donjon.section.rolls")
    rules = (Rule("donjon.optional-tables", has_ruling=True),)
    tables = (
        BONUSES,
        HIT_DICE,
        CLASS_ADJUSTMENTS,
        GIFTS,
        INITIATIVE,
        TO_HIT_BY_LEVEL,
        PERFECT_BLOWS,
        FUMBLES,
        INJURIES,
        RECOVERY,
        RACES,
        STRAY_DICE,
    )
