import pytest

from app.games.donjon.health.hit_points import state_of
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("donjon.hit-points")
HARMLESS = 10


def shift_constitution(table, hero, amount):
    impact = {"kind": "modify", "target": "constitution", "amount": amount}
    table.do("character.affect", characters=[hero], impact=impact)
    return max(table.campaign.effects)


def state(table, hero):
    return state_of(table.profile(hero))


def as_first_released(table, hero):
    """Those sheets kept no record of a death."""
    sheet = {field: value for field, value in table.sheet(hero).items() if field != "died_at"}
    one = table.campaign.characters[hero].but(sheet=sheet)
    table.campaign = table.campaign.with_entity("characters", hero, one)


@pytest.fixture
def dead(table):
    """Constitution 5 gives −2, and so death at −8."""
    hero = table.hero()
    shift_constitution(table, hero, -5)
    table.wound(hero, 28)
    assert state(table, hero) == "dead"
    return hero


@pytest.mark.parametrize("recorded", [True, False])
@pytest.mark.parametrize("relief", ["lifted", "raised", "blessed", "house-rule"])
def test_the_dead_stay_dead_when_the_threshold_moves(table, dead, relief, recorded):
    if not recorded:
        as_first_released(table, dead)
    match relief:
        case "lifted":
            table.do("effect.remove", effect=max(table.campaign.effects))
        case "raised":
            table.edit(dead, constitution=18)
        case "blessed":
            shift_constitution(table, dead, 9)
        case "house-rule":
            table.do("campaign.house-rule", setting="death", value=-20)
    assert "dies" not in table.told()
    table.do("character.affect", characters=[dead], impact={"kind": "heal", "amount": 30})
    assert (state(table, dead), table.hp(dead)) == ("dead", -8)


def test_a_penalty_that_kills_in_a_coma_is_told_and_final(table):
    hero = table.hero()
    table.wound(hero, 29, HARMLESS)
    penalty = shift_constitution(table, hero, -5)
    assert "Aude dies." in table.told()
    table.do("effect.remove", effect=penalty)
    assert state(table, hero) == "dead"


def test_undoing_a_fatal_penalty_undoes_the_death(table):
    hero = table.hero()
    table.wound(hero, 29, HARMLESS)
    before = table.state
    shift_constitution(table, hero, -5)
    table.do("journal.undo", seq=table.journal[-1].seq)
    assert table.state == before


def test_undoing_the_blow_undoes_the_death(table, dead):
    assert table.told().count("Aude dies.") == 1
    table.do("journal.undo", seq=table.journal[-1].seq)
    assert (state(table, dead), table.hp(dead)) == ("standing", 20)


def test_the_gm_brings_a_hero_back_who_can_die_again(table, dead):
    table.do("effect.remove", effect=max(table.campaign.effects))
    table.act("revive", dead)
    assert (state(table, dead), table.hp(dead)) == ("standing", 1)
    with refused("donjon.not-dead"):
        table.act("revive", dead)
    table.wound(dead, 10, HARMLESS)
    assert state(table, dead) == "coma"
    table.wound(dead, 1)
    assert state(table, dead) == "dead"


@pytest.mark.parametrize("recorded", [True, False])
def test_only_the_gm_rewrites_the_hit_points_of_the_dead(table, dead, recorded):
    player = table.join("Inès", dead)
    if not recorded:
        as_first_released(table, dead)
    with refused("gm-only"):
        table.edit(dead, hp=5, by=player)
    with refused("gm-only"):
        table.act("revive", dead, by=player)
    table.edit(dead, hp=-3)
    assert state(table, dead) == "coma"
