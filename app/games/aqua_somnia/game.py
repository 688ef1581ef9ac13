"""Aqua Somnia, as the referee sees it."""

from collections.abc import Iterator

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
from app.games.aqua_somnia.fights.analysis import Analyse
from app.games.aqua_somnia.fights.part import Fights
from app.games.aqua_somnia.heroes.guide import guide
from app.games.aqua_somnia.heroes.layout import layout
from app.games.aqua_somnia.heroes.part import Heroes, check_edit
from app.games.aqua_somnia.library import library
from app.games.aqua_somnia.numbers import SETTINGS
from app.games.aqua_somnia.part import Part
from app.games.aqua_somnia.sample.staging import set_sample
from app.games.aqua_somnia.status import status
from app.games.aqua_somnia.terrains import TERRAINS
from app.games.aqua_somnia.tile import AdversaryTile, HeroTile, tile_of
from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.turn import Turn
from app.games.aqua_somnia.words import Condition, Kind
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.game import Game, Rule
from app.rules.placing import zone_or_point
from app.rules.proposal import Choice, Proposal
from app.rules.status import Status
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.entity import Json, Model
from app.world.text import Text

PARTS: dict[str, Part] = {
    "rolls": rolls.Rolls(),
    "heroes": Heroes(),
    "avatars": avatars.Avatars(),
    "archetypes": Archetypes(),
    "fights": Fights(),
    "falling": Falling(),
    "belongings": Belongings(),
}


class AquaSomnia(Game):
    id = "aqua-somnia"
    rules = tuple(
        Rule(f"aqua-somnia.{name.rstrip('*')}", Text(f"aqua-somnia.section.{section}"), "*" in name)
        for section, part in PARTS.items()
        for name in part.rules.split()
    )
    commands = tuple(command for part in PARTS.values() for command in part.commands)
    traits = Traits
    dice = BY_NAME
    plays_by_side = False
    sideline_deeds = (Analyse,)
    travelling_fields = avatars.TRAVELLING_FIELDS
    settings = SETTINGS
    terrains = TERRAINS
    cards = AquaSomniaCards()
    card_kinds = Kind.choices()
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

    departing_sheet = staticmethod(avatars.departing_sheet)
    returning_sheet = staticmethod(avatars.returning_sheet)
    wound = staticmethod(health.hurt)
    heal = staticmethod(health.mend)
    callable_rolls = staticmethod(rolls.callable_rolls)
    roller_options = staticmethod(rolls.roller_options)
    faces = staticmethod(faces)
    targets = staticmethod(melee.targets)
    links = staticmethod(melee.links)
    aside = staticmethod(clock.aside)
    has_turn = staticmethod(initiative.is_up)
    has_acted = staticmethod(initiative.has_acted)
    walk = staticmethod(moves.walk)
    stride = staticmethod(ground.stride)
    library = staticmethod(library)
    bearings = staticmethod(zone_or_point)
    sheet_layout = staticmethod(layout)
    guide = staticmethod(guide)
    outfit = staticmethod(adversaries.outfit)
    check_edit = staticmethod(check_edit)
    set_sample = staticmethod(set_sample)

    def sheet(self, side: Side) -> type[Model]:
        return HeroTile if side is Side.HERO else AdversaryTile

    def veiled_sheet(self, campaign: Campaign, character: Character) -> Json:
        return AdversaryTile(pv=min(1, tile_of(character).pv), pv_max=1).to_json()

    def rested_sheet(self, character: Character) -> Json:
        return {**character.sheet, "pv": character.sheet["pv_max"]}

    def field_label(self, path: tuple[str, ...]) -> Text:
        return Text(f"aqua-somnia.field.{path[0]}")

    def status(self, campaign: Campaign, character: Character) -> Status:
        chips = (chip for part in PARTS.values() for chip in part.chips(campaign, character))
        return status(campaign, character, chips)

    def proposals(self, campaign: Campaign, one: Character, /) -> Iterator[Proposal]:
        """In a fight, its own buttons come first."""
        parts = sorted(PARTS.values(), key=lambda part: not isinstance(part, Fights))
        for part in () if one.absent else parts:
            yield from part.proposals(campaign, one)

    def gm_proposals(self, campaign: Campaign) -> Iterator[Proposal]:
        for part in PARTS.values():
            yield from part.gm_proposals(campaign)

    def afflict(self, draft: Draft, character: str, condition: str, /) -> None:
        if condition == Condition.BONUS_DIE:
            add_bonus_die(draft, character)
        else:
            set_condition(draft, character, condition)

    def turn_hint(self, campaign: Campaign) -> Text:
        return Text("aqua-somnia.turn-hint")

    def fresh_state(self) -> Json:
        return Turn().to_json()

    def begin_round(self, draft: Draft) -> None:
        for part in PARTS.values():
            part.begin_round(draft)

    def end_fight(self, draft: Draft) -> None:
        for part in PARTS.values():
            part.end_fight(draft)

    def pass_day(self, draft: Draft) -> None:
        for part in PARTS.values():
            part.pass_day(draft)

    def begin_night(self, draft: Draft) -> None:
        for part in PARTS.values():
            part.begin_night(draft)

    def tidy(self, draft: Draft) -> None:
        for part in PARTS.values():
            part.tidy(draft)
