"""La Venue du Froid sans Fin, as the referee sees it."""

from app.games.xhoromag import bookmarks, enemies, health, packing, paragraphs, screen
from app.games.xhoromag.archery import Shoot
from app.games.xhoromag.assaults import Assault, FightOn
from app.games.xhoromag.cards import Find, XhoromagCards
from app.games.xhoromag.creation import Create, Pick
from app.games.xhoromag.damage_table import DAMAGE
from app.games.xhoromag.destiny import Draw
from app.games.xhoromag.fighters import TARGETS
from app.games.xhoromag.gear import Gear, Traits
from app.games.xhoromag.library import library
from app.games.xhoromag.proposals import proposals
from app.games.xhoromag.sample import set_sample
from app.games.xhoromag.sheet import EnemySheet, HeroSheet, sheet_of
from app.rules.book.book import Book
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Game, Rule
from app.rules.hooks.effects import EffectRules
from app.rules.hooks.screens import Screens
from app.rules.hooks.sheets import SheetRules
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Json, Model
from app.world.text import Text

SECTIONS = {
    "sheet": "creation gear* two-weapons* psychic* volume*",
    "destiny": "destiny-card zero-privilege archery",
    "fights": "assault* damage-table* several-enemies* grave-wound* grave-weakness*",
    "book": "paragraphs*",
}
"""The rules that "why?" can open. A star marks one that carries a ruling of ours."""


class _Cards(XhoromagCards):
    traits = Traits
    kinds = tuple(Choice(kind.value, Text(f"xhoromag.gear.{kind}")) for kind in Gear)


class Whole(Chapter):
    tables = (DAMAGE,)
    shared_state = staticmethod(bookmarks.without_notes)
    end_fight = staticmethod(enemies.clear_away)

    def after_step(self, draft: Draft) -> None:
        health.keep_under_maximum(draft)
        for heroine in draft.campaign.party:
            packing.follow_bags(draft, heroine)
            packing.settle_bags(draft, heroine)


class _Effects(EffectRules):
    modifier_targets = tuple(Choice(id, Text(f"xhoromag.field.{id}")) for id in TARGETS)
    before_modifier = staticmethod(enemies.close_before_modifier)


class _Sheets(SheetRules):
    check_edit = staticmethod(health.check_edit)

    def veiled(self, campaign: Campaign, character: Character) -> Json:
        blank = EnemySheet()
        return (blank if sheet_of(character).endurance else blank.but(endurance=0)).to_json()

    def rested(self, character: Character) -> Json:
        return sheet_of(character).rested().to_json()


class _Screens(Screens):
    panel = staticmethod(screen.panel)
    sheet = staticmethod(screen.sheet_layout)


class Xhoromag(Game):
    id = "xhoromag"
    cards = _Cards()
    book = Book(Whole())
    effects = _Effects()
    sheets = _Sheets()
    screens = _Screens()
    solo = True
    rules = tuple(
        Rule(f"xhoromag.{name.rstrip('*')}", Text(f"xhoromag.section.{section}"), "*" in name)
        for section, names in SECTIONS.items()
        for name in names.split()
    )
    commands = (
        Create,
        Pick,
        Draw,
        Shoot,
        Assault,
        FightOn,
        enemies.Meet,
        enemies.SetTerms,
        enemies.Leave,
        paragraphs.TurnTo,
        paragraphs.Annotate,
        paragraphs.NewAdventure,
        bookmarks.Mark,
        bookmarks.GoBack,
        bookmarks.Unmark,
        Find,
        packing.Pack,
    )

    status = staticmethod(health.status)
    wound = staticmethod(health.wound)
    heal = staticmethod(health.heal)
    proposals = staticmethod(proposals)
    library = staticmethod(library)
    set_sample = staticmethod(set_sample)

    def sheet(self, side: Side) -> type[Model]:
        return HeroSheet if side is Side.HERO else EnemySheet

    def field_label(self, path: tuple[str, ...]) -> Text:
        return Text(f"xhoromag.field.{path[-1]}")
