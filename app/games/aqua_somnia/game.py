"""Aqua Somnia: its chapters and its hooks.

The book numbers only the first page of each section. A rule cites that page, and the heading under
which it stands where the section is long.
"""

from app.games.aqua_somnia.archetypes.chapter import Archetypes
from app.games.aqua_somnia.avatars.chapter import Avatars
from app.games.aqua_somnia.cards.card_rules import AquaSomniaCards, AquaSomniaEffects
from app.games.aqua_somnia.cards.chapter import Cards
from app.games.aqua_somnia.character.pv import lose_pv, regain_pv
from app.games.aqua_somnia.content.library import library
from app.games.aqua_somnia.content.sample import set_sample
from app.games.aqua_somnia.falling.chapter import Falling
from app.games.aqua_somnia.fights.chapter import Fights
from app.games.aqua_somnia.fights.melee.targets import likely_targets
from app.games.aqua_somnia.fights.tactics.move import AquaSomniaMap
from app.games.aqua_somnia.fights.turns.hooks import AquaSomniaTurns
from app.games.aqua_somnia.heroes.chapter import Heroes
from app.games.aqua_somnia.heroes.tile import AquaSomniaSheets
from app.games.aqua_somnia.numbers import SETTINGS
from app.games.aqua_somnia.rolls.chapter import Rolls
from app.games.aqua_somnia.screens.hooks import AquaSomniaDice, AquaSomniaScreens
from app.games.aqua_somnia.screens.status import field_label, status_of
from app.games.aqua_somnia.sheet import AdversaryTile, HeroTile
from app.rules.book.book import Book
from app.rules.game import Game
from app.rules.status import Status
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Model


class AquaSomnia(Game):
    id = "aqua-somnia"
    book = Book(
        Rolls(), Heroes(), Avatars(), Archetypes(), Fights(), Falling(), Cards(), settings=SETTINGS
    )
    plays_by_side = False

    sheets = AquaSomniaSheets()
    turns = AquaSomniaTurns()
    map = AquaSomniaMap()
    cards = AquaSomniaCards()
    effects = AquaSomniaEffects()
    dice = AquaSomniaDice()
    screens = AquaSomniaScreens()

    field_label = staticmethod(field_label)
    targets = staticmethod(likely_targets)
    wound = staticmethod(lose_pv)
    heal = staticmethod(regain_pv)
    library = staticmethod(library)
    set_sample = staticmethod(set_sample)

    def sheet(self, side: Side) -> type[Model]:
        return HeroTile if side is Side.HERO else AdversaryTile

    def status(self, campaign: Campaign, character: Character) -> Status:
        return status_of(campaign, character, self.book.chips(campaign, character))
