"""Hitting, and hurting."""

from app.games.donjon.combat import offers
from app.games.donjon.combat.attack import Attack
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Combat(Chapter):
    title = Text("donjon.section.fights")
    rules = (
        Rule("donjon.armour-class", has_ruling=True),
        Rule("donjon.to-hit", has_ruling=True),
        Rule("donjon.critical", has_ruling=True),
        Rule("donjon.damage", has_ruling=True),
    )
    commands = (Attack,)

    proposals = staticmethod(offers.proposals)
