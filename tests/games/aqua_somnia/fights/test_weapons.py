from fractions import Fraction

import pytest

from tests.games.aqua_somnia.fight_table import FightTable, trait
from tests.helpers.memory.table import refused


@pytest.fixture
def table():
    return FightTable()


def armed(table, *knacks, die="white", **weapon):
    hero, foe = table.hero(die=die, first_trait=trait(*knacks)), table.foe(pv_max=9)
    table.give(hero, "Weapon", "weapon", **weapon)
    table.fight(hero, foe)
    return hero, foe


def archer(table, arm="ranged"):
    return armed(table, "missiles", arm=arm, needs="missiles")


@pytest.mark.rule("aqua-somnia.weapons")
def test_a_weapon_makes_white_into_blue_but_its_bonus_needs_the_trait(table):
    hero, foe = armed(table)
    assert table.chance("duel", hero, target=foe) == Fraction(11, 36)
    assert table.chance("duel", hero, target=foe, bare=True) == Fraction(6, 36)
    table.play("duel", hero, "blue 3, blue 1", target=foe)
    assert table.pv(foe) == 8


@pytest.mark.rule("aqua-somnia.weapons")
@pytest.mark.parametrize(
    ("rolled", "pv", "mishap"),
    [("yellow cata", 9, True), ("yellow nul", 9, False), ("yellow passable, blue 1", 8, False)],
)
def test_a_firearm_without_the_trait_takes_a_yellow_roll_first(table, rolled, pv, mishap):
    hero, foe = armed(table, arm="ranged", needs="firearms")
    assert table.chance("shoot", hero, target=foe) == Fraction(1, 3)
    table.play("shoot", hero, rolled, target=foe)
    assert (table.pv(foe), "mishap" in table.told()) == (pv, mishap)


@pytest.mark.rule("aqua-somnia.weapons")
@pytest.mark.parametrize(
    ("knacks", "fancy", "complex", "handled"),
    [
        ((), False, True, Fraction(1, 3)),
        ((), True, False, Fraction(3 * 2 + 2 * 4, 36)),
        (("melee",), True, True, 1),
    ],
)
def test_a_complex_weapon_or_a_fancy_move_needs_the_trait(table, knacks, fancy, complex, handled):
    hero, foe = armed(table, *knacks, complex=complex)
    assert table.chance("duel", hero, target=foe, fancy=fancy) == handled * Fraction(11, 36)


@pytest.mark.rule("aqua-somnia.opportunity")
def test_a_hit_with_a_weapon_strikes_once_more(table):
    hero, foe = armed(table, "melee")
    table.play("duel", hero, "blue 3, blue 1", target=foe)
    assert table.pv(foe) == 7
    table.play("duel", foe, "blue 1, blue 3", target=hero)
    assert table.pv(foe) == 5


@pytest.mark.rule("aqua-somnia.opportunity")
@pytest.mark.parametrize(
    ("second", "pv"), [("blue 1, blue 3", 8), ("blue 2, blue 2", 8), ("blue 3, blue 2", 7)]
)
def test_a_dodge_rolls_against_it_and_never_wounds(table, second, pv):
    hero, foe = armed(table, "melee")
    table.give(foe, "Tumbler", "kit", knacks=["dodge"])
    table.play("duel", hero, f"blue 3, blue 1, {second}", target=foe)
    assert table.pvs(hero, foe) == (5, pv)


@pytest.mark.rule("aqua-somnia.opportunity")
def test_the_fallen_are_not_struck_again(table):
    hero, foe = armed(table, "melee")
    table.edit(foe, pv=1)
    table.play("duel", hero, "blue 3, blue 1", target=foe)
    assert "Opportunity" not in table.told()


@pytest.mark.rule("aqua-somnia.heavy")
@pytest.mark.parametrize(
    ("rolled", "pvs"),
    [("blue 3, blue 1", (5, 5)), ("blue 1, blue 2", (4, 9)), ("blue 1, blue 3", (3, 9))],
)
def test_a_heavy_weapon_deals_three_and_costs_the_next_attack(table, rolled, pvs):
    hero, foe = armed(table, "melee", arm="heavy")
    table.play("duel", hero, rolled, target=foe)
    assert table.pvs(hero, foe) == pvs
    table.next_round()
    table.play("duel", foe, "blue 1, blue 3", target=hero, override=True)
    assert table.pvs(hero, foe) == pvs
    with refused("aqua-somnia.recovering"):
        table.act("duel", hero, target=foe)
    table.next_round()
    assert "recovering" not in table.conditions(hero)


@pytest.mark.rule("aqua-somnia.ranged")
def test_a_shot_must_beat_a_dodge_and_is_useless_at_point_blank(table):
    hero, foe = archer(table)
    assert table.chance("shoot", hero, target=foe) == 1
    table.give(foe, "Tumbler", "kit", knacks=["dodge"])
    assert table.chance("shoot", hero, target=foe) == Fraction(11, 36)
    table.play("shoot", hero, "blue 2, blue 2", target=foe)
    assert table.pvs(hero, foe) == (5, 9)
    table.play("duel", foe, "blue 2, white 2", target=hero)
    table.next_round()
    with refused("aqua-somnia.point-blank"):
        table.act("shoot", hero, target=foe)


@pytest.mark.rule("aqua-somnia.ranged")
@pytest.mark.parametrize(
    ("arm", "pvs"), [("ranged", (7, 5, 5, 5)), ("scatter", (7, 4, 5, 5)), ("area", (7, 5, 4, 5))]
)
def test_scatter_hits_those_ahead_and_area_those_near(table, arm, pvs):
    hero, foe = archer(table, arm)
    others = table.foe("Behind"), table.hero("Beside"), table.foe("Away")
    for each in others:
        table.do("fight.add", character=each)
    table.place(Ondine=(1, 5), Ringer=(4, 5), Behind=(9, 6), Beside=(4, 7), Away=(1, 12))
    table.play("shoot", hero, "blue 1", target=foe)
    assert table.pvs(foe, *others) == pvs


@pytest.mark.rule("aqua-somnia.ranged")
def test_off_the_map_the_shooter_names_the_others(table):
    hero, foe = archer(table, "scatter")
    table.do("fight.add", character=(other := table.foe("Other")))
    with refused("invalid.choice"):
        table.act("shoot", hero, target=foe, others=[hero])
    table.play("shoot", hero, "blue 1", target=foe, others=[other, other])
    assert table.pvs(foe, other) == (7, 4)


@pytest.mark.rule("aqua-somnia.armour")
@pytest.mark.parametrize(
    ("rolled", "pv"),
    [
        ("blue 2, blue 1, blue 3, blue 3", 9),
        ("blue 2, blue 1, blue 3, blue 2", 8),
        ("blue 2, blue 1, blue 2, blue 1", 5),
        ("blue 3, blue 1", 5),
    ],
)
def test_armour_absorbs_a_whole_blow_when_strictly_above_the_attack(table, rolled, pv):
    hero, foe = armed(table, "melee", arm="heavy")
    table.give(foe, "Mail", "armour", die="blue")
    table.play("duel", hero, rolled, target=foe)
    assert table.pv(foe) == pv


@pytest.mark.rule("aqua-somnia.shield")
def test_a_shield_rolls_against_the_second_strike_only(table):
    hero, foe = armed(table, "melee")
    table.give(foe, "Buckler", "shield", die="white")
    assert table.chance("duel", hero, target=foe) == Fraction(11, 36)
    table.play("duel", hero, "blue 3, blue 1, blue 2, white 2", target=foe)
    assert table.pv(foe) == 8


@pytest.mark.rule("aqua-somnia.shield")
@pytest.mark.parametrize(
    ("weapon", "odds"),
    [
        ({"arm": "ranged"}, Fraction(14, 36)),
        ({"arm": "heavy"}, 1),
        ({"arm": "ranged", "two_handed": True}, 1),
    ],
)
def test_a_shield_stops_shots_if_a_hand_is_free_for_it(table, weapon, odds):
    hero, foe = archer(table)
    table.give(foe, "Buckler", "shield", die="white")
    table.give(foe, "Weapon", "weapon", **weapon)
    assert table.chance("shoot", hero, target=foe) == odds


@pytest.mark.rule("aqua-somnia.burden")
@pytest.mark.parametrize(
    ("kind", "colour", "burdens"),
    [
        ("armour", "blue", "none none none none"),
        ("armour", "red", "no_opportunity no_initiative none none"),
        ("armour", "black", "idle no_opportunity no_initiative none"),
        ("shield", "blue", "none none none none"),
        ("shield", "red", "no_opportunity no_opportunity none none"),
        ("shield", "black", "idle both_hands no_opportunity none"),
    ],
)
def test_what_each_protection_costs_white_blue_red_and_black(table, kind, colour, burdens):
    for die, burden in zip(("white", "blue", "red", "black"), burdens.split(), strict=True):
        table.give(hero := table.hero(die, die=die), "Plate", kind, die=colour)
        chips = table.view().status(table.campaign.characters[hero]).chips
        expected = {"none": [], "idle": [f"aqua-somnia.idle.{kind}"]}
        shown = [chip.label.key for chip in chips if chip.icon == "shield"]
        assert shown == expected.get(burden, [f"aqua-somnia.burden.{burden}"])


@pytest.mark.rule("aqua-somnia.burden")
@pytest.mark.parametrize(
    ("kind", "colour", "die", "pv"),
    [("armour", "red", "blue", 7), ("armour", "black", "blue", 8), ("shield", "black", "white", 8)],
)
def test_a_burden_costs_the_initiative_then_the_opportunity_then_the_weapon(
    table, kind, colour, die, pv
):
    hero, foe = armed(table, "melee")
    table.give(hero, "Plate", kind, die=colour)
    table.play("duel", hero, f"{die} 2, blue 1", target=foe)
    table.next_round()
    assert (table.pv(foe), table.order()) == (pv, ["Ringer", "Ondine"])


@pytest.mark.parametrize(("knacks", "winning"), [(("missiles",), 6), ((), None)])
def test_an_unopposed_die_is_laid_out_as_sure_only_when_it_is(table, knacks, winning):
    hero, _ = armed(table, *knacks, arm="ranged", needs="missiles")
    shot = table.offers(character=hero)[0].rehearsed
    [die] = table.view().game.dice.faces(shot.inputs)
    assert (die.die, die.winning) == ("blue", winning)
