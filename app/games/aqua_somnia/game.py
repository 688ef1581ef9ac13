"""Aqua Somnia, as the referee sees it."""

from app.games.aqua_somnia import avatars, health, rolls
from app.games.aqua_somnia.archetypes.part import Archetypes
from app.games.aqua_somnia.belongings.part import Belongings
from app.games.aqua_somnia.belongings.places import AquaSomniaCards
from app.games.aqua_somnia.bonus_dice import Boosted, add_bonus_die
from app.games.aqua_somnia.dice import BY_NAME
from app.games.aqua_somnia.faces import faces
from app.games.aqua_somnia.falling.part import Falling
from app.games.aqua_somnia.fights import adversaries, clock, ground, initiative, melee, moves
from app.games.aqua_somnia.fights.ailments import AILMENTS
from app.games.aqua_somnia.fights.part import Fights
from app.games.aqua_somnia.heroes.guide import guide
from app.games.aqua_somnia.heroes.layout import layout
from app.games.aqua_somnia.heroes.part import Heroes, check_edit
from app.games.aqua_somnia.library import library
from app.games.aqua_somnia.numbers import SETTINGS
from app.games.aqua_somnia.sample.staging import set_sample
from app.games.aqua_somnia.status import status
from app.games.aqua_somnia.terrains import TERRAINS
from app.games.aqua_somnia.tile import AdversaryTile, HeroTile, tile_of
from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.turn import Turn
from app.games.aqua_somnia.words import Condition, Kind
from app.rules.book.book import Book
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.game import Game
from app.rules.hooks.dice import DiceRules
from app.rules.hooks.effects import EffectRules
from app.rules.hooks.map import MapRules
from app.rules.hooks.screens import Screens
from app.rules.hooks.sheets import SheetRules
from app.rules.hooks.turns import TurnRules
from app.rules.placing import zone_or_point
from app.rules.proposal import Choice
from app.rules.status import Status
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Json, Model
from app.world.text import Text

CHAPTERS = (
    rolls.Rolls(),
    Heroes(),
    avatars.Avatars(),
    Archetypes(),
    Fights(),
    Falling(),
    Belongings(),
)


class _Cards(AquaSomniaCards):
    traits = Traits
    kinds = Kind.choices()


class _Dice(DiceRules):
    named = BY_NAME
    faces = staticmethod(faces)


class _Sheets(SheetRules):
    travelling_fields = avatars.TRAVELLING_FIELDS

    departing = staticmethod(avatars.departing_sheet)
    returning = staticmethod(avatars.returning_sheet)
    starting_gear = staticmethod(adversaries.outfit)
    check_edit = staticmethod(check_edit)

    def veiled(self, campaign: Campaign, character: Character) -> Json:
        return AdversaryTile(pv=min(1, tile_of(character).pv), pv_max=1).to_json()

    def rested(self, character: Character) -> Json:
        return {**character.sheet, "pv": character.sheet["pv_max"]}


class _Map(MapRules):
    terrains = TERRAINS
    links = staticmethod(melee.links)
    walk = staticmethod(moves.walk)
    movement_left = staticmethod(ground.stride)
    position_key = staticmethod(zone_or_point)


class _Effects(EffectRules):
    conditions = tuple(
        Choice(c.value, c.label)
        for c in (
            Condition.BONUS_DIE,
            Condition.DEFENCELESS,
            Condition.HELD,
            Condition.SLOWED,
            *AILMENTS.values(),
        )
    )
    modifier_targets = Boosted.choices()

    def afflict(self, draft: Draft, character: str, condition: str, /) -> None:
        if condition == Condition.BONUS_DIE:
            add_bonus_die(draft, character)
        else:
            set_condition(draft, character, condition)


class _Screens(Screens):
    aside = staticmethod(clock.aside)
    sheet = staticmethod(layout)
    guide = staticmethod(guide)


class _Turns(TurnRules):
    has_turn = staticmethod(initiative.is_up)
    has_acted = staticmethod(initiative.has_acted)

    def hint(self, campaign: Campaign) -> Text:
        return Text("aqua-somnia.turn-hint")

    state = Turn


class AquaSomnia(Game):
    id = "aqua-somnia"
    cards = _Cards()
    dice = _Dice()
    sheets = _Sheets()
    map = _Map()
    effects = _Effects()
    screens = _Screens()
    turns = _Turns()
    book = Book(*CHAPTERS, settings=SETTINGS)
    plays_by_side = False
    wound = staticmethod(health.hurt)
    heal = staticmethod(health.mend)
    targets = staticmethod(melee.targets)
    library = staticmethod(library)
    set_sample = staticmethod(set_sample)

    def sheet(self, side: Side) -> type[Model]:
        return HeroTile if side is Side.HERO else AdversaryTile

    def field_label(self, path: tuple[str, ...]) -> Text:
        return Text(f"aqua-somnia.field.{path[0]}")

    def status(self, campaign: Campaign, character: Character) -> Status:
        chips = self.book.chips(campaign, character)
        return status(campaign, character, chips)
