"""Free play: its chapters, in the order of the in-app reference, and its hooks.

It has no book. What the GM designs in its place is in `blueprint`.
"""

from collections.abc import Iterable

from app.games.libre.actions.aiming import targets
from app.games.libre.actions.chapter import Actions
from app.games.libre.actions.offers import form
from app.games.libre.builder.chapter import Building
from app.games.libre.card_rules.hooks import LibreCards
from app.games.libre.conditions.chapter import Conditions
from app.games.libre.conditions.effects import LibreEffects
from app.games.libre.content.library import library
from app.games.libre.content.sample import set_sample
from app.games.libre.dice.chapter import OwnDice
from app.games.libre.dice.vocabulary import LibreDice
from app.games.libre.fields.chapter import SheetFields
from app.games.libre.fields.sheets import LibreSheets
from app.games.libre.files.chapter import Files
from app.games.libre.files.hooks import LibreFiles
from app.games.libre.formulas.chapter import Formulas
from app.games.libre.gauges.chapter import Gauges
from app.games.libre.gauges.health import heal, wound
from app.games.libre.map import LibreMap
from app.games.libre.ready_heroes import figures_of
from app.games.libre.rolls.chapter import Rolls
from app.games.libre.screens.action_bar import buttons
from app.games.libre.screens.hooks import LibreScreens
from app.games.libre.screens.status import status
from app.games.libre.sheet import Sheet
from app.games.libre.turns.chapter import Turns
from app.games.libre.turns.turn import LibreTurns
from app.rules.book.book import Book
from app.rules.book.library import Figure
from app.rules.game import Game
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.journal.change import Path
from app.world.scene import Layout
from app.world.text import Text, Translate


class Libre(Game):
    id = "libre"
    book = Book(
        SheetFields(),
        Formulas(),
        OwnDice(),
        Rolls(),
        Actions(),
        Building(),
        Gauges(),
        Conditions(),
        Turns(),
        Files(),
    )
    plays_by_side = False
    aims_outside_fights = True
    layout = Layout.GRID

    sheets = LibreSheets()
    turns = LibreTurns()
    map = LibreMap()
    cards = LibreCards()
    effects = LibreEffects()
    dice = LibreDice()
    screens = LibreScreens()
    files = LibreFiles()

    status = staticmethod(status)
    buttons = staticmethod(buttons)
    form = staticmethod(form)
    targets = staticmethod(targets)
    wound = staticmethod(wound)
    heal = staticmethod(heal)
    library = staticmethod(library)
    set_sample = staticmethod(set_sample)

    def ready_heroes(
        self, campaign: Campaign, translate: Translate, for_gm: bool, /
    ) -> dict[str, Figure]:
        return figures_of(campaign)

    def sheet(self, side: Side) -> type[Sheet]:
        return Sheet

    def field_label(self, path: Path) -> Text:
        return Text("plain", text=path[-1])

    def proposals(self, campaign: Campaign, character: Character, /) -> Iterable[Proposal]:
        """A character keeps its buttons while its player is away: no rule forbids a roll."""
        return self.book.proposals(campaign, character)
