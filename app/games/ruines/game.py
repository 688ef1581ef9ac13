"""Ruines, as the referee sees it."""

from collections.abc import Iterator

from app.games.ruines import (
    attacks,
    care,
    checks,
    dodge,
    flight,
    gear,
    ground,
    journey,
    magic,
    manoeuvres,
    movement,
    onslaught,
    pacing,
    thrown,
    ties,
    vaillance,
)
from app.games.ruines.cards import RuinesCards
from app.games.ruines.conditions import COVERS, INFLICTABLE, Condition, afflict, has_left, is_down
from app.games.ruines.journey.state import journey_of, keep
from app.games.ruines.layout import sheet_layout
from app.games.ruines.library import library
from app.games.ruines.numbers import SETTINGS
from app.games.ruines.proposals import character, fighting
from app.games.ruines.proposals.inputs import DIFFICULTY, MODIFIER, SKILLS, flaw_input, one_of
from app.games.ruines.reference import RULES
from app.games.ruines.sample.staging import set_sample
from app.games.ruines.sheet import AdversarySheet, HeroSheet, sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.status import status
from app.games.ruines.telling import sentences
from app.games.ruines.turn import Turn, has_acted
from app.rules.book.book import Book
from app.rules.book.chapter import Chapter
from app.rules.draft import Draft
from app.rules.game import Game
from app.rules.hooks.effects import EffectRules
from app.rules.hooks.map import MapRules
from app.rules.hooks.screens import Screens
from app.rules.hooks.sheets import SheetRules
from app.rules.hooks.turns import TurnRules
from app.rules.placing import zone_or_point
from app.rules.proposal import Choice, Input, Proposal
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.effect import Effect
from app.world.entity import Json, Model
from app.world.fights.fight import Fight
from app.world.text import Text


class _Cards(RuinesCards):
    traits = gear.Traits
    kinds = tuple(Choice(kind.value, Text(f"ruines.gear.{kind}")) for kind in gear.Gear)


class Whole(Chapter):
    tables = journey.TABLES
    quick_rolls = staticmethod(character.quick_rolls)
    begin_round = staticmethod(vaillance.bleed_and_burn)

    def gm_proposals(self, campaign: Campaign) -> Iterator[Proposal]:
        yield from fighting.gm_proposals(campaign)
        yield from journey.gm_proposals(campaign)

    def gm_buttons(self, campaign: Campaign) -> Iterator[Proposal]:
        yield from fighting.gm_button(campaign)
        yield from journey.gm_proposals(campaign)

    def callable_rolls(self, campaign: Campaign) -> Iterator[Proposal]:
        check, inputs = (
            checks.Check(character="", free=True),
            (one_of("skill", SKILLS), DIFFICULTY, MODIFIER),
        )
        yield Proposal(check, Text("ruines.do.check"), check.type, "die", inputs=inputs)
        yield from care.callable_rolls(campaign)

    def roller_options(self, campaign: Campaign, one: Character, roll: str, /) -> tuple[Input, ...]:
        return flaw_input(one)

    def begin_scene(self, draft: Draft) -> None:
        keep(draft, journey_arrival=None)
        if not draft.campaign.fight:
            ties.clear_stakes(draft)

    def end_fight(self, draft: Draft) -> None:
        keep(draft, journey_arrival=None)
        campaign = draft.campaign
        for side in Side:
            thrown.gather(draft, side, recovered=_has_won(campaign, side))
        passing = (Condition.STUNNED, Condition.ARM_LOCK, *COVERS)
        draft.remove(*(e for e in campaign.effects.values() if e.condition in passing))

    def pass_day(self, draft: Draft) -> None:
        """The dying are settled first, so that one whom destiny saves gets the night's rest."""
        ties.clear_stakes(draft)
        care.settle_the_dying(draft)
        under_way = journey_of(draft.campaign)
        if under_way is None:
            care.rest_the_party(draft)
        elif not under_way.camped:
            draft.note(Text("ruines.journey.no-rest"), rule="ruines.rest", icon="moon")

    def after_step(self, draft: Draft) -> None:
        campaign, touched = draft.campaign, draft.touched
        if touched is None:
            draft.remove(*_lapsed(campaign))
        else:
            effects = (effect for one in touched for effect in campaign.effects_about(one.id))
            draft.remove(*(effect for effect in effects if not _still_holds(campaign, effect)))


class _Map(MapRules):
    terrains = ground.TERRAINS
    weathers = tuple(Choice(weather, ground.weather_label(weather)) for weather in ground.WEATHERS)
    skills = SKILLS
    position_key = staticmethod(zone_or_point)
    links = staticmethod(ties.links)
    walk = staticmethod(pacing.walk)
    movement_left = staticmethod(pacing.stride)


class _Effects(EffectRules):
    conditions = tuple(Choice(each.value, each.label) for each in INFLICTABLE)
    modifier_targets = (
        *(Choice(id, Text(f"ruines.target.{id}")) for id in ("roll", "damage", "protection")),
        *SKILLS,
    )
    afflict = staticmethod(afflict)


class _Screens(Screens):
    sheet = staticmethod(sheet_layout)
    panel = staticmethod(journey.panel)


class _Turns(TurnRules):
    has_acted = staticmethod(has_acted)

    def order(self, fight: Fight) -> tuple[str, ...]:
        ambushed = fight.round == 1 and fight.ambush is Side.ADVERSARY
        return (Side.ADVERSARY, Side.HERO) if ambushed else (Side.HERO, Side.ADVERSARY)

    def label(self, campaign: Campaign, turn: str) -> Text:
        return Text(f"ruines.turn-of.{turn}")

    def hint(self, campaign: Campaign) -> Text | None:
        won = _has_won(campaign, Side.HERO)
        heroes = (one for one in campaign.fighters if one.is_hero)
        names = tuple(one.named for one in heroes if vaillance.falls_next_round(campaign, one))
        return sentences(
            Text("ruines.turn-hint.won" if won else "ruines.turn-hint"),
            Text("ruines.warning.falls", names=names) if names else None,
        )

    state = Turn


class _Sheets(SheetRules):
    def veiled(self, campaign: Campaign, character: Character) -> Json:
        standing = int(character.sheet["vaillance"] != 0)
        return AdversarySheet(vaillance=standing, vaillance_max=1).to_json()

    def rested(self, character: Character) -> Json:
        sheet = sheet_of(character)
        if isinstance(sheet, AdversarySheet):
            sheet = sheet.but(ammunition=sheet.ammunition_max, thrown=0)
        return sheet.but(vaillance=sheet.vaillance_max, vaillance_temporary=0, fatigue=0).to_json()


class Ruines(Game):
    id = "ruines"
    cards = _Cards()
    book = Book(Whole(), settings=SETTINGS)
    map = _Map()
    effects = _Effects()
    screens = _Screens()
    turns = _Turns()
    sheets = _Sheets()
    rules = RULES
    commands = (
        checks.Check,
        checks.Opposed,
        checks.GroupCheck,
        checks.MutualAid,
        attacks.Assault,
        attacks.Shot,
        attacks.PartingBlow,
        dodge.Dodge,
        dodge.Pursuit,
        onslaught.Onslaught,
        onslaught.Charge,
        movement.Move,
        movement.Arrive,
        pacing.Advance,
        pacing.Halt,
        manoeuvres.Engage,
        manoeuvres.Release,
        manoeuvres.TakeCover,
        manoeuvres.StandUp,
        manoeuvres.SwapWeapon,
        manoeuvres.Wear,
        manoeuvres.UseItem,
        manoeuvres.Extinguish,
        flight.Flee,
        *care.COMMANDS,
        *magic.COMMANDS,
        *journey.COMMANDS,
    )

    status = staticmethod(status)
    library = staticmethod(library)
    targets = staticmethod(onslaught.targets_of)
    wound = staticmethod(vaillance.wound)
    heal = staticmethod(vaillance.heal)
    set_sample = staticmethod(set_sample)

    def sheet(self, side: Side) -> type[Model]:
        return HeroSheet if side is Side.HERO else AdversarySheet

    def proposals(self, campaign: Campaign, one: Character, /) -> Iterator[Proposal]:
        for part in () if one.absent else (character, magic, care, journey):
            yield from part.proposals(campaign, one)

    def field_label(self, path: tuple[str, ...]) -> Text:
        return Skill(path[-1]).label if path[-1] in set(Skill) else Text(f"ruines.field.{path[-1]}")


def _has_won(campaign: Campaign, side: Side) -> bool:
    foes = (one for one in campaign.fighters if one.side is not side and not one.hidden)
    return all(is_down(campaign, foe) for foe in foes)


@derived
def _lapsed(campaign: Campaign) -> list[Effect]:
    return [effect for effect in campaign.effects.values() if not _still_holds(campaign, effect)]


def _still_holds(campaign: Campaign, effect: Effect) -> bool:
    if effect.other:
        return ties.still_holds(campaign, effect)
    if effect.condition in (Condition.EXHAUSTED, Condition.DEAD):
        return campaign.characters[effect.character].sheet["vaillance"] == 0
    return not (effect.condition in COVERS and has_left(campaign, effect))
