"""The free game, as the referee sees it."""

from collections.abc import Mapping
from typing import ClassVar

from app.dice.spelling import Vocabulary
from app.games.libre import dice, fields, gauges, proposals, rolls, sample, turns
from app.games.libre.blueprint import STATE, blueprint_of
from app.games.libre.cards import KINDS, LibreCards, library, modifiable
from app.games.libre.formulas import checked_formula
from app.games.libre.layout import Designer, sheet_layout
from app.games.libre.sheet import Sheet, complete_sheets, rested, shared
from app.games.libre.status import CONDITIONS, status
from app.games.libre.values import profile
from app.rules.draft import Draft
from app.rules.game import Game, OwnField, Rule, Terrain
from app.world.campaign import Campaign
from app.world.change import Path
from app.world.character import Character, Side
from app.world.entity import Model
from app.world.scene import Layout, Token
from app.world.text import Text

TOPICS = ("sheet", "formulas", "dice", "roll", "health", "turns")
GROUNDS = ("floor", "ruins", "rocks", "water", "marsh", "road", "meadow", "forest", "hill")


class Libre(Game):
    id = "libre"
    rules = tuple(Rule(f"libre.{topic}", Text("libre.section")) for topic in TOPICS)
    commands = (
        fields.SaveField,
        fields.MoveField,
        fields.DeleteField,
        fields.EraseValues,
        dice.SaveDie,
        dice.DeleteDie,
        rolls.MakeRoll,
        turns.EndTurn,
        turns.OrderFighters,
        turns.RollForOrder,
    )
    outcomes = ("win", "lose")
    cards = LibreCards()
    card_kinds = KINDS
    conditions = CONDITIONS
    copyable_state: ClassVar[Mapping[str, Text]] = {STATE: Text("libre.blueprint.whole")}
    gm_drawers = ("field", "die")
    plays_by_side = False
    layout = Layout.GRID
    terrains = tuple(Terrain(id, Text(f"libre.terrain.{id}")) for id in GROUNDS)

    designer = Designer
    status = staticmethod(status)
    sheet_layout = staticmethod(sheet_layout)
    library = staticmethod(library)
    modifiable = staticmethod(modifiable)
    set_up = staticmethod(sample.set_up)
    set_sample = staticmethod(sample.set_sample)
    callable_rolls = staticmethod(proposals.callable_rolls)
    gm_proposals = staticmethod(proposals.gm_proposals)
    proposals = staticmethod(proposals.proposals)
    wound = staticmethod(gauges.wound)
    heal = staticmethod(gauges.heal)
    veiled_sheet = staticmethod(gauges.veiled_sheet)
    shared_sheet = staticmethod(shared)
    rested_sheet = staticmethod(rested)
    check_edit = staticmethod(gauges.check_edit)
    pass_day = staticmethod(gauges.pass_day)
    begin_round = staticmethod(turns.begin_round)
    turns = staticmethod(turns.turns)

    def tidy(self, draft: Draft) -> None:
        complete_sheets(draft)
        gauges.keep_in_range(draft)
        turns.note_the_fallen(draft)

    def bearings(self, campaign: Campaign, token: Token, /) -> None:
        """Distances are the GM's to judge."""

    def sheet(self, side: Side) -> type[Model]:
        return Sheet

    def field_label(self, path: Path) -> Text:
        return Text("plain", text=path[-1])

    def own_fields(self, campaign: Campaign, /) -> dict[Path, OwnField]:
        blueprint = blueprint_of(campaign)
        numbers, texts = blueprint.numbers.items(), blueprint.texts.items()
        return {
            **{("numbers", name): OwnField(label) for name, label in numbers},
            **{("texts", name): OwnField(label, is_number=False) for name, label in texts},
        }

    def vocabulary(self, campaign: Campaign, character: str = "", /) -> Vocabulary:
        one = campaign.characters.get(character)
        values = profile(campaign, one).values if one else {}
        return Vocabulary(blueprint_of(campaign).shapes, values)

    def check_dice(self, campaign: Campaign, expression: str, field: str, /) -> None:
        checked_formula(blueprint_of(campaign), expression, field)

    def targets(self, campaign: Campaign, character: Character, /) -> list[Character]:
        """A roll is aimed at nobody: the table says what it does."""
        return []
