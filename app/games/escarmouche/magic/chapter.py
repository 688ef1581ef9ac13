"""Casting spells and resisting them. `hit_points/recovery.py` gives magic points back."""

from app.games.escarmouche.magic.casting import Cast
from app.games.escarmouche.magic.duration import count_an_enemy_turn, end_spells
from app.games.escarmouche.magic.several_targets import UndergoSpell
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Magic(Chapter):
    title = Text("escarmouche.section.magic")
    rules = (
        Rule("escarmouche.magic", has_ruling=True),
        Rule("escarmouche.resist-magic", has_ruling=True),
    )
    commands = (Cast, UndergoSpell)

    end_turn = staticmethod(count_an_enemy_turn)
    end_fight = staticmethod(end_spells)
    pass_day = staticmethod(end_spells)
