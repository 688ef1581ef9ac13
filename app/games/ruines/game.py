"""Ruines: its chapters, and its hooks."""

from app.games.ruines.card_rules import RuinesCards
from app.games.ruines.care.chapter import Care
from app.games.ruines.character.chapter import Characters
from app.games.ruines.character.sheets import RuinesSheets, label_of_field, sheet_model
from app.games.ruines.combat.chapter import Combat
from app.games.ruines.combat.movement.map import RuinesMap
from app.games.ruines.combat.rounds.initiative import RuinesTurns
from app.games.ruines.combat.zones.engagement import targets_of
from app.games.ruines.conditions.afflict import RuinesEffects
from app.games.ruines.conditions.chapter import Conditions
from app.games.ruines.conditions.vaillance.wounds import restore_vaillance, wound
from app.games.ruines.content.library import library
from app.games.ruines.content.sample.setup import set_sample
from app.games.ruines.journey.chapter import Journeys
from app.games.ruines.magic.chapter import Magic
from app.games.ruines.numbers import SETTINGS
from app.games.ruines.rolls.chapter import Rolls
from app.games.ruines.screens.hooks import RuinesScreens
from app.games.ruines.screens.status import status
from app.rules.book.book import Book
from app.rules.game import Game


class Ruines(Game):
    id = "ruines"
    book = Book(
        Characters(),
        Rolls(),
        Combat(),
        Conditions(),
        Care(),
        Magic(),
        Journeys(),
        settings=SETTINGS,
    )

    sheets = RuinesSheets()
    turns = RuinesTurns()
    map = RuinesMap()
    cards = RuinesCards()
    effects = RuinesEffects()
    screens = RuinesScreens()

    sheet = staticmethod(sheet_model)
    field_label = staticmethod(label_of_field)
    status = staticmethod(status)
    targets = staticmethod(targets_of)
    wound = staticmethod(wound)
    heal = staticmethod(restore_vaillance)
    library = staticmethod(library)
    set_sample = staticmethod(set_sample)
