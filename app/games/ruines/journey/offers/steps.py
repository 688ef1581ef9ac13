"""The steps that a hero, or the GM, could take next."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from app.games.ruines import labels
from app.games.ruines.journey.adversity import FaceDanger, ForceDanger, GoRound, PressOn, RollDanger
from app.games.ruines.journey.bivouac import Bivouac
from app.games.ruines.journey.forage import Forage, Gather, Harvest, Hunt, Salvage, Scavenge
from app.games.ruines.journey.hunger import Hunger, hunger_difficulty
from app.games.ruines.journey.offers.warnings import (
    camping_warning,
    ending_warning,
    marching_warning,
)
from app.games.ruines.journey.party import hungry, net_food, standing_travellers, travellers
from app.games.ruines.journey.progress import Orient, TakeRoute
from app.games.ruines.journey.provisions import PassFood
from app.games.ruines.journey.stages import MAX_STAGES, Abandon, EndStage, SetAside, SetOut, Unpack
from app.games.ruines.journey.state import (
    Journey,
    Phase,
    arrival_of,
    journey_of,
    on_the_road,
    plan_of,
)
from app.games.ruines.journey.terrains import TERRAINS, Route, TravelTable
from app.games.ruines.labels import sentences
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.offers import FIELDS, roll_options
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Proposal, Rank, Widget, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Param, Text


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if (journey := on_the_road(campaign)) and one in travellers(campaign):
        yield from _next_steps(campaign, journey, one)
        yield from _passing_food(campaign, one)
    elif not campaign.fight and _could_share_supper(campaign, one):
        yield from (replace(each, rank=Rank.FORM) for each in _passing_food(campaign, one))


def gm_proposals(campaign: Campaign) -> Iterator[Proposal]:
    journey = journey_of(campaign)
    if campaign.fight:
        return
    if journey is None:
        if arrival_of(campaign):
            yield _step(Unpack(), "unpack", "", "zone")
        yield _setting_out(campaign)
    elif journey.aside:
        yield replace(_step(SetAside(aside=False), "resume", "", "map"), rank=Rank.FORM)
    else:
        if journey.phase is Phase.DILEMMA:
            yield _step(ForceDanger(), "force", "adversity", "wolf")
        if journey.phase is Phase.ENCOUNTER:
            yield _step(PressOn(), "press-on", "adversity", "arrow")
        yield _step(SetAside(), "set-aside", "", "zone")
        yield _step(Abandon(), "abandon", "", "flag")


def _setting_out(campaign: Campaign) -> Proposal:
    plan, rows = plan_of(campaign), TERRAINS.rows(campaign)
    stages = tuple(id for id in plan.stages if id in rows) or tuple(rows)[:1]
    choices = tuple(Choice(id, TERRAINS.name_of(row)) for id, row in rows.items())
    inputs = (
        Input("name", Text("ruines.input.journey-name"), Widget.TEXT),
        Input("stages", Text("ruines.input.stage"), Widget.SEQUENCE, choices, MAX_STAGES),
        FIELDS.switch("provisions"),
    )
    command = SetOut(name=plan.name, stages=stages, provisions=True)
    return replace(_step(command, "set-out", "provisions", "map"), rank=Rank.FORM, inputs=inputs)


def _next_steps(campaign: Campaign, journey: Journey, one: Character) -> Iterator[Proposal]:
    numbers, terrain = numbers_of(campaign), journey.terrain(campaign)
    match journey.phase:
        case Phase.DANGER:
            danger = RollDanger(character=one.id)
            yield _step(danger, "danger", "adversity", "die", n=numbers.danger_bonus)
        case Phase.DILEMMA:
            yield _step(FaceDanger(), "face", "adversity", "cross")
            food, fatigue = numbers.detour_food, numbers.detour_fatigue
            detour = _step(GoRound(), "go-round", "adversity", "dodge", food=food, fatigue=fatigue)
            yield _warned(detour, marching_warning(campaign, food))
        case Phase.ORIENTATION:
            orient, n = Orient(character=one.id), terrain.orientation
            yield _step(orient, "orient", "progress", "map", roll_options(one), name=one.named, n=n)
        case Phase.ROUTE:
            for route, icon in zip(Route, ("arrow", "leaf", "wave"), strict=True):
                take, n = TakeRoute(route=route), route.toll
                step = _step(take, "route", "progress", icon, route=route.label, food=n, fatigue=n)
                yield _warned(step, marching_warning(campaign, n))
        case Phase.OPTIONS:
            yield from _foraging(campaign, terrain, one)
            camp = _step(Bivouac(), "bivouac", "bivouac", "moon", n=numbers.rest_food)
            yield camp if journey.camped else _warned(camp, camping_warning(campaign))
            yield _warned(_ending(journey), ending_warning(campaign, journey))
        case Phase.HUNGER:
            if one in (starving := hungry(campaign)):
                roll, n = Hunger(character=one.id), hunger_difficulty(campaign, one)
                yield _step(
                    roll, "hunger", "hunger", "drop", roll_options(one), name=one.named, n=n
                )
            if not starving:
                yield _ending(journey)


def _foraging(campaign: Campaign, terrain: TravelTable, one: Character) -> Iterator[Proposal]:
    friends = people(other for other in standing_travellers(campaign) if other != one)
    company = FIELDS.some_of("others", friends)
    sites: tuple[tuple[type[Forage], str, Iterable[str]], ...] = (
        (Hunt, "bow", ()),
        (Gather, "leaf", Harvest),
        (Scavenge, "wall", Salvage),
    )
    for kind, icon, resources in sites:
        choices = [Choice(str(each), labels.field_label(each)) for each in resources]
        inputs = (
            *([company] if friends else ()),
            *([FIELDS.one_of("resource", choices)] if choices else ()),
            *roll_options(one),
        )
        n, fatigue = terrain.difficulty(kind.site), numbers_of(campaign).forage_fatigue
        yield _step(kind(character=one.id), kind.site, "forage", icon, inputs, n=n, fatigue=fatigue)


def _ending(journey: Journey) -> Proposal:
    return _step(EndStage(), "arrive" if journey.on_last_stage else "end-stage", "hunger", "flag")


def _could_share_supper(campaign: Campaign, one: Character) -> bool:
    """Off the road, passing food is only worth a button when a companion would go without."""
    party, meal = standing_travellers(campaign), numbers_of(campaign).rest_food
    return one in party and any(net_food(hero) < meal for hero in party if hero != one)


def _passing_food(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    neediest_first = sorted((other for other in travellers(campaign) if other != one), key=net_food)
    if neediest_first and net_food(one) > 0:
        amount = Input("amount", Text("ruines.field.food"), Widget.NUMBER, most=net_food(one))
        friend = Input("target", Text("ruines.input.to"), Widget.ONE_OF, people(neediest_first))
        give = PassFood(character=one.id, target=neediest_first[0].id)
        yield _step(give, "pass-food", "provisions", "swap", (friend, amount), name=one.named)


def _warned(step: Proposal, warning: Text | None) -> Proposal:
    return replace(step, hint=sentences(warning, step.hint))


def _step(
    command: Command,
    key: str,
    rule: str,
    icon: str,
    inputs: tuple[Input, ...] = (),
    **params: Param,
) -> Proposal:
    label, hint = (Text(f"ruines.step.{key}{part}", **params) for part in ("", ".hint"))
    return Proposal(command, label, rule and f"ruines.{rule}", icon, Rank.PANEL, hint, "", inputs)
