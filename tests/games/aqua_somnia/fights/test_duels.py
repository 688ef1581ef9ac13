from fractions import Fraction
from itertools import product

import pytest

from tests.games.aqua_somnia.fight_table import FightTable
from tests.helpers.memory.table import refused


@pytest.fixture
def table():
    return FightTable()


BOOK = {"white": "211112", "blue": "121213", "red": "122223", "black": "323323"}


@pytest.mark.rule("aqua-somnia.duel")
@pytest.mark.parametrize(
    ("own", "rival"), [*product(("white", "blue", "red"), repeat=2), ("red", "black")]
)
def test_the_odds_of_a_duel_are_those_of_the_books_faces(table, own, rival):
    hero, foe = table.hero(die=own), table.foe(die=rival)
    table.fight(hero, foe)
    pairs = list(product(BOOK[own], BOOK[rival]))
    counts = (
        sum(a > b for a, b in pairs),
        sum(a == b for a, b in pairs),
        sum(a < b for a, b in pairs),
    )
    assert table.three_ways("duel", hero, target=foe) == tuple(str(Fraction(n, 36)) for n in counts)


@pytest.mark.rule("aqua-somnia.duel")
@pytest.mark.parametrize(
    ("rolled", "pvs"),
    [("blue 3, red 2", (5, 6)), ("blue 1, red 2", (4, 7)), ("blue 2, red 2", (5, 7))],
)
def test_the_lower_die_loses_one_pv(table, rolled, pvs):
    hero, foe = table.hero(die="blue"), table.foe(die="red")
    table.fight(hero, foe)
    before = table.state
    table.play("duel", hero, rolled, target=foe)
    assert table.pvs(hero, foe) == pvs
    assert table.campaign.fight.turn == foe
    table.do("journal.undo")
    assert table.state == before


@pytest.mark.rule("aqua-somnia.duel")
def test_a_token_rerolls_the_combat_die_of_either_side(table):
    hero, foe = table.hero(die="blue", tokens=2), table.foe()
    table.fight(hero, foe)
    table.play("duel", hero, "blue 1, blue 2, blue 3", ["reroll.token"], target=foe)
    table.play("duel", foe, "blue 3, blue 1, blue 3", ["reroll.token"], target=hero)
    assert (table.pvs(hero, foe), table.coins(hero)) == ((5, 4), 0)


@pytest.mark.rule("aqua-somnia.duel")
@pytest.mark.parametrize("condition", ["defenceless", "blood-for-blood"])
def test_one_who_does_not_defend_is_hit_by_any_face(table, condition):
    hero, foe = table.hero(), table.foe()
    table.fight(foe, hero)
    table.afflict(hero, condition)
    assert table.three_ways("duel", foe, target=hero) == ("1", "0", "0")
    table.play("duel", foe, "blue 1", target=hero)
    assert table.pv(hero) == 4


@pytest.mark.rule("aqua-somnia.duel")
def test_what_keeps_a_fighter_from_attacking(table):
    hero, foe, bystander = table.hero(), table.foe(), table.foe("Bystander")
    with refused("no-fight"):
        table.act("duel", hero, target=foe)
    table.fight(hero, foe)
    for target, code in ((hero, "invalid.choice"), (bystander, "aqua-somnia.not-fighting")):
        with refused(code):
            table.act("duel", hero, target=target)
    table.afflict(hero, "defenceless")
    with refused("aqua-somnia.cannot-attack"):
        table.act("duel", hero, target=foe)


def test_a_veiled_enemys_die_reaches_no_player(table):
    hero, foe = table.hero(die="blue"), table.foe(die="red")
    player = table.join("Inès", hero)
    table.do("character.veil", character=foe, veiled=True)
    table.fight(hero, foe)
    assert table.odds("aqua-somnia.duel", character=hero, target=foe, by=player) is None
    table.play("duel", hero, "blue 1, red 2", target=foe, by=player)
    read = repr([table.view(player).lines(entry.lines) for entry in table.journal[-2:]])
    assert "die.blue" in read
    assert "die.red" not in read
    assert "'red'" not in read


@pytest.mark.rule("aqua-somnia.outnumbered")
def test_a_fighter_defends_against_all_and_wounds_only_its_target(table):
    hero, first, second = table.hero(die="blue"), table.foe(), table.foe("Second")
    table.fight(hero, first, second)
    table.play("duel", hero, "blue 3, blue 3", target=first)
    table.play("duel", first, "blue 1, blue 3", target=hero)
    table.play("duel", second, "d6 6, blue 1, blue 3", target=hero)
    assert table.pvs(hero, first, second) == (5, 4, 5)


@pytest.mark.rule("aqua-somnia.outnumbered")
@pytest.mark.parametrize(("answer", "pv"), [("wound", 4), ("parry", 5)])
def test_a_hero_who_wins_a_defence_first_says_whether_that_is_its_target(table, answer, pv):
    hero, first, second = table.hero(die="blue"), table.foe(), table.foe("Second")
    table.fight(first, hero, second)
    table.play("duel", first, "blue 1, blue 3", [answer], target=hero)
    assert table.pv(first) == pv
    if answer == "wound":
        with refused("aqua-somnia.one-target"):
            table.act("duel", hero, target=second)
        table.next_round()
        table.do("fight.reorder", order=[hero])
    table.play("duel", hero, "blue 3, blue 1", target=second, override=answer == "wound")
    assert table.pv(second) == 4


@pytest.fixture
def two_on_one(table):
    lead, ally, foe = table.hero(die="blue"), table.hero("Ally", die="blue"), table.foe(die="red")
    table.fight(lead, ally, foe)
    table.play("duel", lead, "blue 3, red 3", target=foe)
    return lead, ally, foe


@pytest.mark.rule("aqua-somnia.support")
@pytest.mark.parametrize(
    ("face", "place"), [(3, "right"), (4, "left"), (5, "front"), (6, "behind")]
)
def test_a_supporter_attacks_from_where_the_d6_puts_it(table, two_on_one, face, place):
    _, ally, foe = two_on_one
    assert table.chance("duel", ally, target=foe) == Fraction(4, 6) * Fraction(7, 36)
    table.play("duel", ally, f"d6 {face}, blue 3, red 1", target=foe)
    assert place in table.told()
    assert table.pv(foe) == 6


@pytest.mark.rule("aqua-somnia.support")
@pytest.mark.parametrize("face", [1, 2])
def test_a_badly_placed_supporter_keeps_its_action_but_cannot_attack(table, two_on_one, face):
    _, ally, foe = two_on_one
    table.play("duel", ally, f"d6 {face}", target=foe)
    assert (table.pv(foe), table.actions(ally)) == (7, 1)
    with refused("aqua-somnia.badly-placed"):
        table.act("duel", ally, target=foe)


@pytest.mark.rule("aqua-somnia.support")
def test_a_switch_changes_the_lead_fighter(table, two_on_one):
    lead, ally, foe = two_on_one
    table.play("switch", ally, target=foe)
    table.next_round()
    table.do("fight.next")
    assert table.chance("duel", ally, target=foe) == Fraction(7, 36)
    assert table.chance("duel", lead, target=foe) == Fraction(7, 54)
    with refused("aqua-somnia.not-in-support"):
        table.act("switch", ally, target=foe)


@pytest.mark.rule("aqua-somnia.elite")
def test_an_elite_acts_twice_and_wounds_a_lone_blue_without_a_roll(table):
    hero, elite = table.hero(die="blue"), table.foe(die="black")
    table.give(hero, "Mail", "armour", die="blue")
    table.fight(elite, hero)
    table.play("duel", elite, target=hero)
    table.play("duel", elite, target=hero)
    with refused("aqua-somnia.no-action"):
        table.act("duel", elite, target=hero)
    assert table.three_ways("duel", hero, target=elite) == ("0", "0", "1")
    table.play("duel", hero, target=elite)
    assert table.pvs(hero, elite) == (2, 10)


@pytest.mark.rule("aqua-somnia.elite")
def test_two_blues_make_an_elite_roll_and_two_extras_do_not(table):
    hero, ally = table.hero(die="blue"), table.hero("Ally", die="black")
    elite, extra, other = (
        table.foe(die="black"),
        table.foe("Extra", "white"),
        table.foe("Other", "white"),
    )
    table.fight(hero, ally, elite, extra, other)
    assert table.three_ways("duel", hero, target=elite) == ("1/18", "2/9", "13/18")
    assert table.three_ways("duel", ally, target=extra) == ("1", "0", "0")


@pytest.mark.rule("aqua-somnia.elite")
def test_a_berserkers_black_die_has_no_privilege(table):
    hero, foe = table.hero(), table.foe()
    table.fight(hero, foe)
    table.afflict(hero, "frenzy")
    assert table.chance("duel", hero, target=foe) == Fraction(13, 18)
    table.play("duel", hero, "black 3, blue 1", target=foe)
    assert table.actions(hero) == 0


@pytest.mark.rule("aqua-somnia.hit-location")
@pytest.mark.parametrize(
    ("face", "part"),
    list(enumerate(("head", "body", "right arm", "left arm", "right leg", "left leg"), 1)),
)
def test_a_house_rule_locates_each_wound(table, face, part):
    hero, foe = table.hero(die="blue"), table.foe()
    table.do("campaign.house-rule", setting="hit_location", value=1)
    table.fight(hero, foe)
    table.play("duel", hero, f"blue 3, blue 1, d6 {face}", target=foe)
    assert f"the {part}." in table.told()


@pytest.mark.rule("aqua-somnia.simultaneous")
@pytest.mark.parametrize(
    ("answer", "rolled", "pvs"),
    [
        ("hold", "blue 3, blue 1", (5, 3)),
        ("hold", "blue 1, blue 2", (3, 5)),
        ("hold", "blue 2, blue 2", (4, 4)),
        ("match", "blue 2, blue 2", (3, 3)),
    ],
)
def test_a_simultaneous_attack_is_double_or_quits(table, answer, rolled, pvs):
    hero, foe = table.hero(die="blue"), table.foe()
    table.fight(hero, foe)
    table.play("simultaneous", hero, rolled, [answer], target=foe)
    assert table.pvs(hero, foe) == pvs


@pytest.mark.rule("aqua-somnia.simultaneous")
def test_a_simultaneous_attack_needs_a_duel(table, two_on_one):
    _, ally, foe = two_on_one
    assert "simultaneous" not in table.offered(ally)
    with refused("aqua-somnia.no-duel"):
        table.act("simultaneous", ally, target=foe)
