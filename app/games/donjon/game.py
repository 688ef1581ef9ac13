"""Donjon: its chapters, in the order of the in-app reference, and its hooks.

The book has no page numbers, so each rule's docstring begins with « the heading » to look under,
or the first words of its paragraph.
"""

from app.games.donjon.actions.chapter import Actions
from app.games.donjon.actions.targets import enemies_of
from app.games.donjon.care.chapter import Care
from app.games.donjon.characters.chapter import Characters
from app.games.donjon.combat.chapter import Combat
from app.games.donjon.content.dungeon import set_adventure
from app.games.donjon.content.library import library
from app.games.donjon.content.sample import set_sample
from app.games.donjon.creation.chapter import Creation
from app.games.donjon.creation.sheets import DonjonSheets
from app.games.donjon.dice import DonjonDice
from app.games.donjon.effects import DonjonEffects
from app.games.donjon.encumbrance.card_rules import DonjonCards
from app.games.donjon.encumbrance.chapter import Encumbrance
from app.games.donjon.gifts.chapter import Gifts
from app.games.donjon.health.chapter import Health
from app.games.donjon.health.wounds_and_healing import heal, wound
from app.games.donjon.levels.chapter import Levels
from app.games.donjon.numbers import SETTINGS
from app.games.donjon.screens.hooks import DonjonScreens
from app.games.donjon.screens.status import status
from app.games.donjon.sheet import field_label, sheet_model
from app.games.donjon.tables.chapter import Tables
from app.games.donjon.turns.chapter import Turns
from app.games.donjon.turns.map import DonjonMap
from app.games.donjon.turns.turn import DonjonTurns
from app.rules.book.book import Book
from app.rules.game import Game
from app.world.scene import Layout


class Donjon(Game):
    id = "donjon"
    book = Book(
        Creation(),
        Characters(),
        Levels(),
        Gifts(),
        Encumbrance(),
        Actions(),
        Tables(),
        Turns(),
        Combat(),
        Health(),
        Care(),
        settings=SETTINGS,
    )
    plays_by_side = False
    layout = Layout.GRID

    sheets = DonjonSheets()
    turns = DonjonTurns()
    map = DonjonMap()
    cards = DonjonCards()
    effects = DonjonEffects()
    dice = DonjonDice()
    screens = DonjonScreens()

    sheet = staticmethod(sheet_model)
    field_label = staticmethod(field_label)
    status = staticmethod(status)
    targets = staticmethod(enemies_of)
    wound = staticmethod(wound)
    heal = staticmethod(heal)
    library = staticmethod(library)
    set_sample = staticmethod(set_sample)
    set_adventure = staticmethod(set_adventure)
