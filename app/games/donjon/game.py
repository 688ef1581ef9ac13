"""Donjon, as the referee sees it."""

from collections.abc import Iterator

from app.games.donjon import (
    attacks,
    care,
    checks,
    classes,
    creation,
    dealing,
    death,
    encumbrance,
    followers,
    ground,
    health,
    initiative,
    injuries,
    levels,
    movement,
    spells,
    turn,
)
from app.games.donjon.cards import DonjonCards
from app.games.donjon.gear import Kind, Traits
from app.games.donjon.layout import sheet_layout
from app.games.donjon.library import library
from app.games.donjon.numbers import SETTINGS
from app.games.donjon.profile import profile
from app.games.donjon.proposals import character, fighting, forms
from app.games.donjon.reference import RULES
from app.games.donjon.sample import set_sample
from app.games.donjon.sheet import AdversarySheet, HeroSheet, sheet_of
from app.games.donjon.status import status
from app.games.donjon.tables import TABLES
from app.games.donjon.words import MODIFIER_TARGETS, Calling, Characteristic, Condition, choices
from app.rules.book.book import Book
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Game
from app.rules.hooks.dice import DiceRules
from app.rules.hooks.effects import EffectRules
from app.rules.hooks.map import MapRules
from app.rules.hooks.screens import Screens
from app.rules.hooks.sheets import SheetRules
from app.rules.hooks.turns import TurnRules
from app.rules.proposal import Proposal
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Json, Model
from app.world.refusal import Forbidden
from app.world.scene import Layout
from app.world.text import Text

NAMED_FIELDS = {word.value: word.label for word in (*Characteristic, *Calling)}
GM_FIELDS = ("allowed", "died_at", "spells_cast", "step", "sets", "draws")


class _Dice(DiceRules):
    outcomes = ("win", "lose")


class _Cards(DonjonCards):
    traits = Traits
    kinds = choices(Kind)


class Whole(Chapter):
    tables = TABLES
    quick_rolls = staticmethod(forms.quick_rolls)
    begin_round = staticmethod(initiative.begin_round)

    def callable_rolls(self, campaign: Campaign) -> Iterator[Proposal]:
        yield forms.check_form(checks.Check(character="", free=True))

    def pass_day(self, draft: Draft) -> None:
        health.pass_day(draft)
        classes.refresh_memories(draft)

    def after_step(self, draft: Draft) -> None:
        death.record_deaths(draft)
        campaign = draft.campaign
        bandages = (e for e in campaign.effects.values() if e.condition == Condition.BANDAGED)
        draft.remove(*(e for e in bandages if sheet_of(campaign.characters[e.character]).hp >= 0))
        initiative.pass_over_the_fallen(draft)


class _Map(MapRules):
    terrains = ground.TERRAINS
    walk = staticmethod(movement.walk)
    movement_left = staticmethod(movement.stride)


class _Effects(EffectRules):
    conditions = choices(Condition)
    modifier_targets = MODIFIER_TARGETS


class _Screens(Screens):
    sheet = staticmethod(sheet_layout)


class _Turns(TurnRules):
    order = staticmethod(turn.turns)
    has_acted = staticmethod(turn.has_acted)

    def is_helpless(self, campaign: Campaign, character: Character, /) -> bool:
        return not turn.is_able(profile(campaign, character))

    state = turn.Turn


class _Sheets(SheetRules):
    def veiled(self, campaign: Campaign, character: Character) -> Json:
        return AdversarySheet(hp=int(sheet_of(character).hp > 0), hp_max=1).to_json()

    def rested(self, character: Character) -> Json:
        afresh = {"died_at": 0, "spells_cast": 0} if character.is_hero else {}
        return {**character.sheet, **afresh, "hp": character.sheet["hp_max"]}

    def check_edit(self, draft: Draft, character: Character, path: tuple[str, ...], /) -> None:
        """The GM grants levels and raises the dead. The dice of creation are rolled once."""
        revives = path[0] == "hp" and death.was_dead(draft, character.id)
        if (revives or path[0] in (*GM_FIELDS, *Calling)) and not draft.seat.is_gm:
            raise Forbidden("gm-only", field="value")


class Donjon(Game):
    id = "donjon"
    dice = _Dice()
    cards = _Cards()
    book = Book(Whole(), settings=SETTINGS)
    map = _Map()
    effects = _Effects()
    screens = _Screens()
    turns = _Turns()
    sheets = _Sheets()
    rules = RULES
    commands = (
        creation.RollScores,
        creation.KeepSet,
        creation.Assign,
        creation.ChooseClass,
        creation.Finish,
        dealing.Deal,
        levels.LevelUp,
        classes.Allow,
        followers.Follow,
        encumbrance.Shed,
        checks.Check,
        attacks.Attack,
        spells.Cast,
        care.Use,
        care.Bandage,
        care.Bleed,
        death.Revive,
        movement.Move,
        turn.EndTurn,
        initiative.RollInitiative,
        injuries.RollInjury,
    )
    plays_by_side = False
    layout = Layout.GRID

    status = staticmethod(status)
    library = staticmethod(library)
    set_sample = staticmethod(set_sample)
    targets = staticmethod(fighting.targets)
    proposals = staticmethod(character.proposals)
    wound = staticmethod(health.wound)
    heal = staticmethod(health.heal)

    def sheet(self, side: Side) -> type[Model]:
        return HeroSheet if side is Side.HERO else AdversarySheet

    def field_label(self, path: tuple[str, ...]) -> Text:
        return NAMED_FIELDS.get(path[0]) or Text(f"donjon.field.{path[0]}")
