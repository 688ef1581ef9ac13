"""The rules and commands for making a hero."""

from app.games.aqua_somnia.heroes.chips import hero_chips
from app.games.aqua_somnia.heroes.creation import MakeHero
from app.games.aqua_somnia.heroes.reputation import (
    DeclineReputation,
    ProposeReputation,
    SetReputation,
)
from app.games.aqua_somnia.heroes.starter_pack import OpenPack
from app.rules.book.chapter import Chapter
from app.rules.game import Rule
from app.world.text import Text


class Heroes(Chapter):
    title = Text("aqua-somnia.section.heroes")
    rules = (
        Rule("aqua-somnia.tile", page=8, has_ruling=True),
        Rule("aqua-somnia.kits", page=8),
        Rule("aqua-somnia.starter-pack", page=8, has_ruling=True),
        Rule("aqua-somnia.reputation", page=7),
    )
    commands = (MakeHero, OpenPack, ProposeReputation, SetReputation, DeclineReputation)

    chips = staticmethod(hero_chips)
