"""Journeys. Unless a test says otherwise, Aude travels alone over a plain, then a forest."""

import random

import pytest
from icepool import d12

from app.games.ruines.journey.stages import plan_journey
from app.games.ruines.journey.state import journey_of
from app.games.ruines.screens.journey import journey_panel
from app.referee.rehearsal import scratch_draft
from app.rules.game import game_of
from app.rules.proposal import Rank
from tests.games.ruines.test_odds import agrees
from tests.helpers.memory import invariants
from tests.helpers.memory.table import Table, refused

rule = pytest.mark.rule


@pytest.fixture
def aude(table):
    return table.hero(orientation=7)


def journey(table):
    return journey_of(table.campaign)


def packs(table, *heroes):
    """Each one's food and fatigue."""
    return [(table.sheet(hero)["food"], table.sheet(hero)["fatigue"]) for hero in heroes]


def set_out(table, stages=("plain", "forest"), provisions=True):
    table.do("ruines.set-out", name="North", stages=stages, provisions=provisions)


def get_past_the_danger(table, hero):
    table.act("danger", hero, 1)
    table.do("ruines.face-danger")
    table.do("ruines.press-on")


def travel(table, hero, die=12, route="easy", **start):
    """As far as the halts. With Orientation 7 on a plain, the margin is the die."""
    set_out(table, **start)
    get_past_the_danger(table, hero)
    table.act("orient", hero, die)
    table.accept()
    table.do("ruines.route", route=route)


@rule("ruines.adversity")
@rule("ruines.progress")
@rule("ruines.forage")
@rule("ruines.bivouac")
def test_the_stage_of_page_21(table):
    guide = table.hero("Aude", orientation=9, vaillance=15, carrure=3)
    picker = table.hero("Bastien", nature=6)
    table.give(picker, "Boots", "travel", value=1)
    set_out(table)
    table.act("danger", guide, 8)
    assert journey(table).danger == 14
    table.do("ruines.go-round")
    assert packs(table, guide, picker) == [(3, 1), (3, 0)]
    table.act("orient", guide, 6)
    assert journey(table).points == 7
    table.do("ruines.route", route="easy")
    assert packs(table, guide, picker) == [(2, 2), (2, 1)]
    table.act("gather", picker, 9, resource="robuste")
    assert (journey(table).points, table.sheet(picker)["resources"]["robuste"]) == (0, 4)
    table.do("ruines.bivouac")
    assert packs(table, guide, picker) == [(1, 0), (1, 0)]
    assert (table.sheet(guide)["vaillance"], table.campaign.setup.day) == (18, 2)
    table.do("ruines.end-stage")
    assert (journey(table).stage, journey(table).phase) == (1, "danger")


@rule("ruines.provisions")
@pytest.mark.parametrize(("farmer", "food"), [(False, 4), (True, 6)])
def test_the_refuge_tops_each_pack_up(table, aude, farmer, food):
    others = table.hero("Bastien", farmer=farmer, food=1), table.hero("Cléo", food=9)
    set_out(table)
    assert packs(table, aude, *others) == [(food, 0), (food, 0), (9, 0)]


@rule("ruines.provisions")
def test_only_those_who_are_here_and_alive_eat(table, aude):
    absent, dead = table.hero("Bastien", farmer=True), table.hero("Cléo", vaillance=0)
    table.do("character.absent", character=absent)
    table.do("time.next-day")
    table.edit(aude, servants=3)
    travel(table, aude)
    assert packs(table, aude, absent, dead) == [(3, 1), (0, 0), (0, 0)]
    with refused("ruines.not-travelling"):
        table.act("hunt", aude, others=[absent])


@rule("ruines.provisions")
def test_food_is_passed_only_from_what_one_has(table, aude):
    friend = table.hero("Bastien")
    set_out(table)
    table.act("pass-food", aude, target=friend, amount=3)
    assert packs(table, aude, friend) == [(1, 0), (7, 0)]
    with refused("ruines.little-food"):
        table.act("pass-food", aude, target=friend, amount=2)


@rule("ruines.adversity")
def test_only_the_gm_forces_the_danger_and_says_when_it_is_past(table, aude):
    player = table.join("Inès", aude)
    set_out(table)
    table.act("danger", aude, 3, by=player)
    with refused("gm-only"):
        table.do("ruines.force-danger", by=player)
    table.do("ruines.force-danger")
    with refused("ruines.journey-moved-on"):
        table.do("ruines.go-round", by=player)
    table.do("ruines.press-on")
    assert (journey(table).phase, packs(table, aude)) == ("orientation", [(4, 0)])


def test_the_screen_gives_way_to_a_scene_and_to_a_fight(table, aude):
    set_out(table)
    table.do("ruines.set-aside")
    assert journey_panel(table.campaign) is None
    with refused("ruines.journey-aside"):
        table.act("danger", aude)
    table.do("ruines.set-aside", aside=False)
    table.fight()
    assert journey_panel(table.campaign) is None
    table.do("fight.end")
    assert journey_panel(table.campaign).journey.name == "North"


@rule("ruines.progress")
def test_anyone_rolls_with_the_best_score_and_their_own_fatigue(table, aude):
    novice = table.hero("Bastien", fatigue=2)
    set_out(table, ["forest"])
    get_past_the_danger(table, novice)
    agrees(table.odds("ruines.orient", character=novice), d12 + 7 - 2 - 10, zero="win")
    agrees(table.odds("ruines.orient", character=aude), d12 + 7 - 10, zero="win")


@rule("ruines.progress")
def test_a_failure_leaves_only_the_worst_route(table, aude):
    set_out(table, ["forest"])
    get_past_the_danger(table, aude)
    table.act("orient", aude, 1)
    table.accept()
    with refused("ruines.few-points"):
        table.do("ruines.route", route="rough")
    with refused("ruines.journey-moved-on"):
        table.do("ruines.bivouac")
    table.do("ruines.route", route="gruelling")
    assert (journey(table).points, packs(table, aude)) == (0, [(1, 3)])
    with refused("ruines.journey-moved-on"):
        table.do("ruines.route", route="gruelling")


@rule("ruines.progress")
def test_destiny_adds_to_a_success_and_nobody_rolls_meanwhile(table, aude):
    friend = table.hero("Bastien")
    player = table.join("Malo", friend)
    table.edit(aude, destiny=1)
    set_out(table)
    get_past_the_danger(table, aude)
    table.act("orient", aude, 2)
    with refused("ruines.journey-rolling"):
        table.act("orient", friend)
    assert "ruines.orient" not in {offer.proposal.command.type for offer in table.offers(player)}
    table.answer("boost.1")
    assert journey(table).points == 3


@rule("ruines.progress")
def test_travel_gear_spares_its_value_in_each_stage(table, aude):
    table.give(aude, "Tent", "travel", value=2)
    travel(table, aude, route="gruelling")
    assert packs(table, aude) == [(1, 1)]
    table.do("ruines.end-stage")
    table.act("danger", aude, 1)
    table.do("ruines.go-round")
    assert packs(table, aude) == [(0, 1)]


@rule("ruines.forage")
def test_the_best_hunter_rolls_and_the_neediest_eat(table, aude):
    hunter, idler = table.hero("Bastien", survie=8, food=6), table.hero("Cléo", food=5)
    travel(table, aude)
    odds = table.odds("ruines.hunt", character=aude, others=[hunter])
    agrees(odds, d12 + 8 - 1 + 1 - 10, zero="win")
    table.act("hunt", aude, 5, others=[hunter])
    assert packs(table, aude, hunter, idler) == [(5, 2), (5, 2), (5, 1)]
    with refused("ruines.once-a-stage"):
        table.act("hunt", aude)


@rule("ruines.forage")
@pytest.mark.parametrize(
    ("terrain", "routes", "halts"),
    [
        ("plain", (3, 2, 0), {"hunt": (3, 10), "gather": (4, 10), "scavenge": (8, 13)}),
        ("forest", (4, 2, 0), {"hunt": (3, 10), "gather": (3, 7), "scavenge": (7, 13)}),
    ],
)
def test_the_books_terrains(table, aude, terrain, routes, halts):
    travel(table, aude, route="gruelling", stages=[terrain])
    costs = journey_panel(table.campaign).step.prices
    assert (costs["easy"], costs["rough"], costs["gruelling"]) == routes
    for halt, (cost, difficulty) in halts.items():
        agrees(table.odds(f"ruines.{halt}", character=aude), d12 + 2 - 3 - difficulty, zero="win")
        other = table.fork()
        other.act(halt, aude, 1)
        assert journey(table).points - journey(other).points == cost


@rule("ruines.forage")
def test_ruins_give_their_own_resources(table, aude):
    table.edit(aude, **{"levels.perception": 5})
    travel(table, aude)
    with refused("invalid.choice"):
        table.act("scavenge", aude, resource="solvant")
    table.act("scavenge", aude, 12, resource="gold")
    assert table.campaign.purse(aude).coins == {"gold": 5}


@rule("ruines.forage")
def test_a_halt_that_is_called_off_is_refunded(table, aude):
    table.edit(aude, destiny=3)
    travel(table, aude)
    before = table.state
    table.act("hunt", aude, 1)
    table.do("question.cancel", question=table.questions[0].id)
    assert table.state == before


@rule("ruines.bivouac")
def test_one_bivouac_a_stage_and_meditation_follows(table, aude):
    table.edit(aude, power_max=3)
    travel(table, aude)
    table.do("ruines.bivouac")
    assert "ruines.meditate" in {offer.proposal.command.type for offer in table.offers(None, aude)}
    with refused("ruines.once-a-stage"):
        table.do("ruines.bivouac")


@rule("ruines.bivouac")
def test_without_the_food_a_bivouac_is_no_rest(table, aude):
    table.edit(aude, food=1, vaillance=10, power_max=3)
    friend = table.hero("Bastien", food=2, vaillance=10)
    travel(table, aude, provisions=False)
    table.do("ruines.bivouac")
    assert packs(table, aude, friend) == [(0, 1), (0, 0)]
    assert (table.lost(aude), table.lost(friend), table.sheet(aude)["food_lacking"]) == (10, 8, 1)
    with refused("ruines.not-resting"):
        table.act("meditate", aude)


@rule("ruines.hunger")
def test_hunger_takes_the_negative_margin(table, aude):
    travel(table, aude, route="rough", provisions=False)
    table.do("ruines.bivouac")
    table.do("ruines.end-stage")
    with refused("ruines.still-hungry"):
        table.do("ruines.end-stage")
    agrees(table.odds("ruines.hunger", character=aude), d12 + 2 - 2 - (10 + 3), zero="win")
    table.act("hunger", aude, 9)
    table.accept()
    assert (table.lost(aude), table.sheet(aude)["food_lacking"], journey(table).stage) == (4, 0, 1)


@rule("ruines.hunger")
def test_food_received_in_time_spares_the_roll(table, aude):
    friend = table.hero("Bastien", food=5)
    travel(table, aude, provisions=False, stages=["plain"])
    table.act("pass-food", friend, target=aude, amount=2)
    assert packs(table, aude, friend) == [(1, 1), (2, 1)]
    table.do("ruines.end-stage")
    assert journey(table) is None
    assert "has arrived" in table.told()


def test_the_arrival_stays_on_show_until_the_gm_takes_the_map_back(table, aude):
    travel(table, aude, stages=["plain"])
    table.do("ruines.end-stage")
    assert journey_panel(table.campaign).step is None
    fighting, leaving = table.fork(), table.fork()
    fighting.fight()
    assert journey_panel(fighting.campaign) is None
    set_out(leaving)
    leaving.do("ruines.abandon-journey")
    assert journey_panel(leaving.campaign) is None
    table.do("ruines.unpack")
    assert table.campaign.setup.state == {}
    with refused("ruines.no-journey"):
        table.do("ruines.unpack")


@rule("ruines.hunger")
@pytest.mark.parametrize(("vaillance", "surpassing"), [(8, False), (7, True)])
def test_hunger_shows_its_toll_and_offers_surpassing_only_to_stay_up(table, vaillance, surpassing):
    hero = table.hero(orientation=7, destiny=1, vaillance=vaillance)
    travel(table, hero, provisions=False)
    table.do("ruines.end-stage")
    table.act("hunger", hero, 3)  # With Endurance 2 and 1 fatigue, 7 short of 11.
    tolls = {option.id: option.toll for option in table.questions[0].prompt.options}
    assert (tolls["accept"], "surpass" in tolls) == (7, surpassing)


@rule("ruines.hunger")
def test_the_stage_waits_for_the_last_of_the_hungry(table):
    aude, friend = table.hero(orientation=7, destiny=1), table.hero("Bastien")
    travel(table, aude, provisions=False)
    table.do("ruines.end-stage")
    table.act("hunger", aude, 1)
    table.act("hunger", friend, 12)
    assert journey(table).phase == "hunger"
    table.accept()
    assert (table.lost(aude), table.lost(friend), journey(table).stage) == (9, 0, 1)


def test_the_gms_terrain_is_travelled_and_outlives_its_row(table, aude):
    table.do("table.add-row", table="terrains", cells={"name": "Marsh", "orientation": 16})
    (marsh,) = table.campaign.setup.tables["terrains"]
    set_out(table, [marsh])
    get_past_the_danger(table, aude)
    agrees(table.odds("ruines.orient", character=aude), d12 + 7 - 16, zero="win")
    table.do("table.remove-row", table="terrains", row=marsh)
    agrees(table.odds("ruines.orient", character=aude), d12 + 7 - 7, zero="win")


def test_a_plan_only_fills_in_the_form(table, aude):
    draft = scratch_draft(table.view())
    plan_journey(draft, "North", ["forest", "gone", "plain"])
    (proposal,) = game_of(draft).book.gm_proposals(draft.campaign)
    assert (proposal.command.name, proposal.command.stages) == ("North", ("forest", "plain"))
    assert journey_of(draft.campaign) is None


@pytest.mark.parametrize("seed", range(3))
def test_a_bot_arrives_by_the_offers_and_each_step_can_be_undone(seed):
    table, pick = Table(sample=True, seed=seed), random.Random(seed).choice
    table.do("fight.end")
    set_out(table, ["plain", "forest", "forest"])
    began, detours = {}, ("ruines.abandon-journey", "ruines.set-aside")
    while journey(table) and len(table.journal) < 300:
        steps = table.answers() or [
            offer
            for offer in table.offers()
            if offer.proposal.rank is Rank.PANEL and offer.proposal.command.type not in detours
        ]
        proposal, before, state = pick(steps).proposal, table.campaign, table.state
        body = proposal.command.to_json()
        entry = table.do(body.pop("type"), **body)
        invariants.check_wording(proposal)
        invariants.check_entries(before, [entry], table.campaign)
        table.campaign, undone = invariants.reloaded(table.campaign), table.fork()
        undone.do("journal.undo")
        assert undone.state == began.setdefault(entry.action, state)
    assert "has arrived" in table.told()
