"""Escarmouche, as the referee sees it."""

from app.games.escarmouche import (
    durations,
    effects,
    ground,
    health,
    money,
    moves,
    order,
    outfit,
    rounds,
    skills,
    starting,
    techniques,
)
from app.games.escarmouche.attacks import Attack
from app.games.escarmouche.cards import EscarmoucheCards, UseItem
from app.games.escarmouche.gear import Gear, Traits
from app.games.escarmouche.layout import sheet_layout
from app.games.escarmouche.library import library
from app.games.escarmouche.magic import Cast
from app.games.escarmouche.numbers import SETTINGS
from app.games.escarmouche.proposals import character, gm
from app.games.escarmouche.rounds import PHASES, Part, Phase
from app.games.escarmouche.sample import set_sample
from app.games.escarmouche.sheet import BEYOND_REST, DEATH, Sheet, sheet_of
from app.games.escarmouche.status import status
from app.rules.book.book import Book
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Game, Rule
from app.rules.hooks.dice import DiceRules
from app.rules.hooks.effects import EffectRules
from app.rules.hooks.map import MapRules
from app.rules.hooks.screens import Screens
from app.rules.hooks.sheets import SheetRules
from app.rules.hooks.turns import TurnRules
from app.rules.proposal import Choice
from app.rules.turns import current_fight
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Json, Model
from app.world.refusal import Forbidden
from app.world.scene import Layout
from app.world.text import Text

SECTIONS = {
    "basics": "die sheet skill-test hit-points",
    "fights": "round range movement attack unarmed charge take-cover back-to-back vehicles",
    "magic": "magic resist-magic",
    "gear": "load money",
}
GMS_FIELDS = ("agility_loss", "lodging", "started")


class _Dice(DiceRules):
    outcomes = ("win", "lose")


class _Cards(EscarmoucheCards):
    traits = Traits
    kinds = tuple(Choice(kind.value, Text(f"escarmouche.gear.{kind}")) for kind in Gear)

    def sharers(self, campaign: Campaign) -> list[Character]:
        return [hero for hero in super().sharers(campaign) if not sheet_of(hero).is_vehicle]


class Whole(Chapter):
    tables = (starting.PROFILES,)
    quick_rolls = staticmethod(character.quick_rolls)
    callable_rolls = staticmethod(character.callable_rolls)
    gm_proposals = staticmethod(gm.gm_proposals)
    begin_round = staticmethod(rounds.begin_round)
    end_turn = staticmethod(durations.wear_defences)
    end_fight = staticmethod(durations.end_spells)
    after_step = staticmethod(rounds.muster)

    def begin_turn(self, draft: Draft) -> None:
        if current_fight(draft).turn == Phase.ORDER:
            draft.then(order.RollOrder())

    def pass_day(self, draft: Draft) -> None:
        durations.end_spells(draft)
        health.recover(draft)


class _Map(MapRules):
    metres = 3
    terrains = ground.TERRAINS
    links = staticmethod(techniques.links)
    walk = staticmethod(moves.walk)
    movement_left = staticmethod(moves.stride)


class _Effects(EffectRules):
    conditions = tuple(Choice(each.value, each.label) for each in effects.Condition)
    modifier_targets = tuple(Choice(id, Text(f"escarmouche.target.{id}")) for id in effects.TARGETS)
    afflict = staticmethod(effects.afflict)


class _Screens(Screens):
    sheet = staticmethod(sheet_layout)


class _Turns(TurnRules):
    order = staticmethod(rounds.turns)
    hint = staticmethod(rounds.turn_hint)
    has_acted = staticmethod(rounds.has_acted)

    def label(self, campaign: Campaign, turn: str) -> Text:
        if turn in PHASES:
            return Text(f"escarmouche.phase.{turn}")
        return super().label(campaign, turn)

    def has_turn(self, campaign: Campaign, fighter: Character, /) -> bool:
        return rounds.is_at(campaign, fighter.id) or rounds.is_at(campaign, Phase.MOVE)

    state = Part


class _Sheets(SheetRules):
    def veiled(self, campaign: Campaign, character: Character) -> Json:
        """Anyone can see that it is a vehicle, that it stands, and how badly it has fallen."""
        sheet = sheet_of(character)
        seen = next((step for step in (DEATH, BEYOND_REST, 0) if sheet.hit_points <= step), 1)
        return Sheet(hit_points=seen, hit_points_max=1, category=int(sheet.is_vehicle)).to_json()

    def rested(self, character: Character) -> Json:
        sheet = sheet_of(character)
        whole = sheet.but(hit_points=sheet.hit_points_max, magic_points=sheet.magic_points_max)
        return whole.to_json()

    def check_edit(self, draft: Draft, character: Character, path: tuple[str, ...], /) -> None:
        if path[0] in GMS_FIELDS and not draft.seat.is_gm:
            raise Forbidden("gm-only")


class Escarmouche(Game):
    id = "escarmouche"
    dice = _Dice()
    cards = _Cards()
    book = Book(Whole(), settings=SETTINGS)
    map = _Map()
    effects = _Effects()
    screens = _Screens()
    turns = _Turns()
    sheets = _Sheets()
    # The book is short, so every rule carries a ruling of ours.
    rules = tuple(
        Rule(f"escarmouche.{name}", Text(f"escarmouche.section.{section}"), has_ruling=True)
        for section, names in SECTIONS.items()
        for name in names.split()
    )
    commands = (
        techniques.Charge,
        techniques.TakeCover,
        techniques.BackToBack,
        techniques.Renounce,
        order.RollOrder,
        order.Reorder,
        order.Hold,
        Attack,
        Cast,
        UseItem,
        moves.Move,
        moves.CloseIn,
        skills.SkillTest,
        skills.SetSkill,
        starting.Start,
        outfit.Outfit,
        health.Lodge,
        money.SetMarket,
        money.Exchange,
    )
    plays_by_side = False
    layout = Layout.FREE

    status = staticmethod(status)
    library = staticmethod(library)
    proposals = staticmethod(character.proposals)
    targets = staticmethod(moves.targets_of)
    wound = staticmethod(health.wound)
    heal = staticmethod(health.heal)
    set_sample = staticmethod(set_sample)

    def sheet(self, side: Side) -> type[Model]:
        return Sheet

    def field_label(self, path: tuple[str, ...]) -> Text:
        return Text(f"escarmouche.field.{path[0]}")
