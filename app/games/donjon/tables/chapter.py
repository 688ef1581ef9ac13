"""The tables, in the order in which the GM finds them. Two are empty until the GM fills them."""

from app.games.donjon.tables import fights, heroes
from app.games.donjon.tables.races import RACES
from app.games.donjon.tables.stray_dice import STRAY_DICE
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Tables(Chapter):
    title = Text("donjon.section.rolls")
    rules = (Rule("donjon.optional-tables", has_ruling=True),)
    tables = (
        heroes.BONUSES,
        heroes.HIT_DICE,
        heroes.CLASS_ADJUSTMENTS,
        heroes.GIFTS,
        fights.INITIATIVE,
        fights.TO_HIT_BY_LEVEL,
        fights.PERFECT_BLOWS,
        fights.FUMBLES,
        fights.INJURIES,
        fights.RECOVERY,
        RACES,
        STRAY_DICE,
    )
