from fractions import Fraction

import pytest

from tests.games.aqua_somnia.fight_table import FightTable, dice
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("aqua-somnia.priest")


@pytest.fixture
def table():
    return FightTable()


def miracle(table, priest, answer, **fields):
    table.act("pray", priest, *dice("violet tres-bien"), **fields)
    table.answer(answer)


def test_a_miracle_needs_tres_bien_and_so_a_violet_trait(table):
    priest, novice = table.hero_of("priest"), table.hero_of("priest", "Novice", major_die="green")
    table.hero(pv=1)
    assert table.chance("pray", priest) == Fraction(2, 6)
    assert table.chance("pray", priest, boon="healing") == Fraction(4, 6)
    assert table.chance("pray", novice, boon="healing") == Fraction(2, 6)
    with refused("aqua-somnia.green-priest"):
        table.act("pray", novice)


def test_the_gm_can_draw_the_miracle_from_a_deck(table):
    priest = table.hero_of("priest")
    table.do("pile.create", name="Miracles", role="miracle")
    [deck] = table.campaign.piles
    table.do("card.give", pile=deck, design={"name": "Gills", "kind": "miracle"})
    miracle(table, priest, "drawn")
    assert "Gills" in table.told()


def test_a_prayer_heals_d6_pv_to_d6_characters_whom_the_priest_chooses(table):
    priest = table.hero_of("priest")
    hurt = [table.hero(name, pv=1) for name in "ABC"]
    answers = "accept", "accept", hurt[0], hurt[2]
    table.play("pray", priest, "violet bien, d6 3, d6 2", answers, boon="healing")
    assert [table.pv(each) for each in hurt] == [4, 1, 4]
    table.play("pray", priest, "violet bien, d6 2, d6 3", boon="healing")
    assert [table.pv(each) for each in hurt] == [5, 3, 5]


@pytest.mark.rule("aqua-somnia.down")
def test_only_a_prayer_reaches_a_body_one_turn_late_and_the_gm_sets_the_pv(table):
    priest, hero = table.hero_of("priest"), table.hero(tokens=1)
    table.wound(hero, 5, 1)
    table.keep()
    table.do("aqua-somnia.wait")
    for deed, by, fields in (("rally", hero, {}), ("care", priest, {"target": hero})):
        with refused("aqua-somnia.ethereal"):
            table.act(deed, by, **fields)
    too_late = table.fork()
    too_late.do("aqua-somnia.wait")
    assert (too_late.pv(hero), too_late.coins(hero)) == (5, 0)
    table.act("pray", priest, *dice("violet assez-bien"), boon="raising", target=hero)
    assert table.options == ["1", "2", "3", "4", "5"]
    table.answer("2")
    assert (table.pv(hero), table.coins(hero), table.conditions(hero)) == (2, 1, set())


def test_a_priest_pays_one_pv_for_an_allys_reroll(table):
    priest, hero = table.hero_of("priest"), table.hero()
    table.act("action", hero, *dice("green nul"))
    table.answer(f"reroll.{priest}")
    table.answer("pay", dice=dice("green passable"))
    assert (table.pv(priest), table.pv(hero)) == (4, 5)
    assert "succeeds" in table.told()


def test_resurrection_raises_all_the_fallen_whole(table):
    fallen, priest = [table.hero(name, pv=0) for name in "AB"], table.hero_of("priest")
    miracle(table, priest, "resurrection")
    assert [table.pv(each) for each in fallen] == [5, 5]


def test_resurrection_gives_the_heroic_ability_back(table):
    hero, priest = table.hero(pv=0), table.hero_of("priest")
    table.afflict(hero, "heroic-spent")
    table.afflict(hero, "heroic-used")
    miracle(table, priest, "resurrection")
    assert table.conditions(hero) == set()


def test_divine_protection_lasts_to_the_end_of_the_next_round(table):
    priest, hero = table.hero_of("priest"), table.hero()
    table.fight(priest, hero)
    miracle(table, priest, "protection")
    for pv in (5, 5, 4):
        table.wound(hero, 1)
        assert table.pv(hero) == pv
        table.next_round()


def test_might_raises_a_die_and_catatonia_takes_one_away(table):
    priest, hero, foe = table.hero_of("priest"), table.hero(die="blue"), table.foe()
    table.fight(priest, hero, foe)
    cursing = table.fork()
    miracle(table, priest, "might", target=hero)
    # Red's four II beat three faces of blue, and its III beats five.
    assert table.chance("duel", hero, target=foe) == Fraction(4 * 3 + 5, 36)
    miracle(cursing, priest, "catatonia", target=foe)
    assert cursing.chance("duel", hero, target=foe) == 1


@pytest.mark.rule("aqua-somnia.priest")
@pytest.mark.parametrize("boon", ["healing", "miracle"])
def test_a_priest_who_is_out_of_the_fight_cannot_pray_for_its_fighters(table, boon):
    outsider, fighter = table.hero_of("priest", "Outsider"), table.hero("Fighter", pv=2)
    table.do("fight.start", fighters=[fighter, table.foe()])
    with refused("outside-the-fight"):
        table.act("pray", outsider, boon=boon)
