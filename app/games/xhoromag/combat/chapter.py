"""The assault, its table, several enemies, and grave wounds."""

from app.games.xhoromag.combat import offers
from app.games.xhoromag.combat.commands import Assault, FightOn, Leave
from app.games.xhoromag.combat.damage_table import DAMAGE_TABLE
from app.games.xhoromag.combat.fighters import remove_enemies
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Combat(Chapter):
    title = Text("xhoromag.section.fights")
    rules = (
        Rule("xhoromag.assault", has_ruling=True),
        Rule("xhoromag.damage-table", has_ruling=True),
        Rule("xhoromag.several-enemies", has_ruling=True),
        Rule("xhoromag.grave-wound", has_ruling=True),
        Rule("xhoromag.grave-weakness", has_ruling=True),
    )
    commands = (Assault, FightOn, Leave)
    tables = (DAMAGE_TABLE,)
    precedence = 1

    proposals = staticmethod(offers.proposals)
    end_fight = staticmethod(remove_enemies)
