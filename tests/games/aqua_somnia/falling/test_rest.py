"""Getting up, what a rest gives, and the shelter of a sanctuary."""

from fractions import Fraction

import pytest

from tests.games.aqua_somnia.fight_table import FightTable, trait
from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@pytest.fixture
def table():
    return FightTable()


@rule("aqua-somnia.down")
@pytest.mark.parametrize("fighting", [False, True])
@pytest.mark.parametrize(("knacks", "fields"), [(("endure",), {}), ((), {"using": "first"})])
def test_a_fitting_trait_gets_up_with_its_own_die(table, fighting, knacks, fields):
    hero = table.hero(first_trait=trait(*knacks, die="violet"))
    if fighting:
        table.fight(hero, table.foe())
    table.wound(hero, 5, 6)
    assert table.chance("get-up", hero, **fields) == Fraction(5, 6)
    with refused("invalid.choice"):
        table.act("get-up", hero, using="general")
    table.play("get-up", hero, "violet passable", **fields)
    assert table.pv(hero) == 1


def under_care(table, **sheet):
    """Back at 1 PV or more, out of three to come."""
    hero, nurse = table.hero(**sheet), table.hero("Nurse")
    table.wound(hero, 5, 6)
    table.play("care", nurse, "yellow passable, d6 3", target=hero)
    table.do("aqua-somnia.wait")
    return hero


@rule("aqua-somnia.down")
@pytest.mark.parametrize("deed", ["heroic-deed", "tinker"])
def test_a_feat_or_a_piece_of_work_cuts_care_short(table, deed):
    hero = under_care(table, first_trait=trait("craft"))
    table.act(deed, hero)
    assert "mending" not in table.conditions(hero)


@rule("aqua-somnia.healing")
def test_fast_healing_doubles_the_pace_of_a_rest_and_not_what_care_gives(table):
    hero = under_care(table, heals_fast=True)
    assert table.pv(hero) == 2
    table.do("aqua-somnia.wait")
    assert (table.pv(hero), table.conditions(hero)) == (3, set())


@rule("aqua-somnia.healing")
@pytest.mark.parametrize(
    ("sheet", "pv"), [({"sleeps_badly": True}, 4), ({"sleeps_badly": True, "heals_fast": True}, 5)]
)
def test_a_bad_sleeper_gets_half_of_a_night_in_a_sanctuary(table, sheet, pv):
    hero = table.hero(pv=2, **sheet)
    table.do("aqua-somnia.visit")
    table.do("time.next-day")
    assert table.pv(hero) == pv


def past_the_twelfth(table):
    table.do("aqua-somnia.start-clock")
    for _ in range(12):
        table.do("aqua-somnia.tick")


@rule("aqua-somnia.clock")
@pytest.mark.parametrize(("abandoned", "pv"), [(False, 5), (True, 4)])
def test_the_shock_wave_spares_a_party_in_an_active_sanctuary(table, abandoned, pv):
    hero = table.hero()
    past_the_twelfth(table)
    table.do("aqua-somnia.visit", abandoned=abandoned)
    table.do("aqua-somnia.tick")
    assert table.pv(hero) == pv


@rule("aqua-somnia.clock")
@pytest.mark.parametrize("way_back", ["aqua-somnia.rejoin", "fight.add", "token.place"])
def test_the_shock_wave_spares_a_hero_who_woke_in_one_until_it_comes_back(table, way_back):
    hero, ally = table.hero(), table.hero("Ally")
    table.fight(hero, ally, table.foe())
    past_the_twelfth(table)
    table.wound(hero, 5, 6)
    table.play("wake", hero)
    table.next_round()
    assert (table.pvs(hero, ally), "In a sanctuary" in table.chips(hero)) == ((5, 4), True)
    table.do(way_back, character=hero)
    table.next_round()
    assert table.pvs(hero, ally) == (4, 3)
