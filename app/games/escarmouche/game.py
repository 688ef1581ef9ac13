"""Escarmouche. Its book has five numbered chapters and no pages, so a rule cites its heading.

A number that a house rule can change is in `numbers.py`, and its rule recalls the book's value.
"""

from app.games.escarmouche.basics.chapter import Basics
from app.games.escarmouche.basics.sheets import EscarmoucheSheets
from app.games.escarmouche.combat.chapter import Combat
from app.games.escarmouche.combat.movement.map import EscarmoucheMap
from app.games.escarmouche.combat.placement.enemies import targets_of
from app.games.escarmouche.combat.rounds.hooks import EscarmoucheTurns
from app.games.escarmouche.content.library import library
from app.games.escarmouche.content.sample import set_sample
from app.games.escarmouche.dice import EscarmoucheDice
from app.games.escarmouche.effects import EscarmoucheEffects
from app.games.escarmouche.equipment.card_rules import EscarmoucheCards
from app.games.escarmouche.equipment.chapter import Equipment
from app.games.escarmouche.hit_points.chapter import HitPoints
from app.games.escarmouche.hit_points.wounds import heal, wound
from app.games.escarmouche.magic.chapter import Magic
from app.games.escarmouche.numbers import SETTINGS
from app.games.escarmouche.screens.action_bar import ActionBar
from app.games.escarmouche.screens.hooks import EscarmoucheScreens
from app.games.escarmouche.screens.status import status
from app.games.escarmouche.sheet import Sheet
from app.games.escarmouche.skills.chapter import Skills
from app.rules.book.book import Book
from app.rules.game import Game
from app.world.character import Side
from app.world.entity import Model
from app.world.scene import Layout
from app.world.text import Text


class Escarmouche(Game):
    id = "escarmouche"
    book = Book(
        Basics(),
        Skills(),
        HitPoints(),
        Combat(),
        Magic(),
        Equipment(),
        ActionBar(),
        settings=SETTINGS,
    )
    plays_by_side = False
    layout = Layout.FREE

    sheets = EscarmoucheSheets()
    turns = EscarmoucheTurns()
    map = EscarmoucheMap()
    cards = EscarmoucheCards()
    effects = EscarmoucheEffects()
    dice = EscarmoucheDice()
    screens = EscarmoucheScreens()

    status = staticmethod(status)
    targets = staticmethod(targets_of)
    wound = staticmethod(wound)
    heal = staticmethod(heal)
    library = staticmethod(library)
    set_sample = staticmethod(set_sample)

    def sheet(self, side: Side) -> type[Model]:
        return Sheet

    def field_label(self, path: tuple[str, ...]) -> Text:
        return Text(f"escarmouche.field.{path[0]}")
