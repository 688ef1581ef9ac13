"""La Venue du Froid sans Fin. Its rules fit on one page, so each cites its heading.

In the code, `skill` is Habileté. The Compétences Spéciales are special skills, stored as `talents`.
"""

from collections.abc import Iterable

from app.games.xhoromag.archery.chapter import Archery
from app.games.xhoromag.combat.chapter import Combat
from app.games.xhoromag.content.library import library
from app.games.xhoromag.content.sample import set_sample
from app.games.xhoromag.destiny.chapter import Destiny
from app.games.xhoromag.equipment.card_rules import XhoromagCards
from app.games.xhoromag.equipment.chapter import Equipment
from app.games.xhoromag.paragraphs.chapter import Paragraphs
from app.games.xhoromag.paragraphs.effects import XhoromagEffects, lose_endurance, regain_endurance
from app.games.xhoromag.screens.hooks import XhoromagScreens
from app.games.xhoromag.screens.status import status
from app.games.xhoromag.sheet import EnemySheet, HeroSheet
from app.games.xhoromag.special_skills.chapter import SpecialSkills
from app.games.xhoromag.statistics.chapter import Statistics
from app.games.xhoromag.statistics.sheets import XhoromagSheets
from app.rules.book.book import Book
from app.rules.game import Game
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Model
from app.world.text import Text


class Xhoromag(Game):
    id = "xhoromag"
    book = Book(
        Statistics(),
        SpecialSkills(),
        Equipment(),
        Destiny(),
        Archery(),
        Combat(),
        Paragraphs(),
    )
    solo = True

    sheets = XhoromagSheets()
    cards = XhoromagCards()
    effects = XhoromagEffects()
    screens = XhoromagScreens()

    status = staticmethod(status)
    wound = staticmethod(lose_endurance)
    heal = staticmethod(regain_endurance)
    library = staticmethod(library)
    set_sample = staticmethod(set_sample)

    def sheet(self, side: Side) -> type[Model]:
        return HeroSheet if side is Side.HERO else EnemySheet

    def field_label(self, path: tuple[str, ...]) -> Text:
        return Text(f"xhoromag.field.{path[-1]}")

    def proposals(self, campaign: Campaign, character: Character, /) -> Iterable[Proposal]:
        """Only the heroine's, even if she is marked absent: nobody else can read on."""
        return self.book.proposals(campaign, character) if character.is_hero else ()
