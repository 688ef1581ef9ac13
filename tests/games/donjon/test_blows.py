from fractions import Fraction

import pytest

from tests.support import refused

rule = pytest.mark.rule


@pytest.fixture
def pair(table):
    """A hero with a sword of 1d8, and an orc of armour class 10."""
    hero, orc = table.hero(), table.foe(armour_class=10)
    return hero, orc, table.give(hero, "Sword", "weapon", damage="1d8")


@rule("donjon.armour-class")
@rule("donjon.to-hit")
def test_mail_shield_gloves_and_dexterite_16_make_3_which_needs_17(table):
    hero, orc = table.hero(warrior=1, dexterite=16), table.foe()
    assert table.profile(hero).armour_class == 12 - 2
    table.give(hero, "Mail", "armour", armour_class=7, bulk="heavy")
    table.give(hero, "Shield", "shield", protection=1)
    table.give(hero, "Gloves", "gear", protection=1)
    assert table.profile(hero).armour_class == 3
    assert table.chance("attack", orc, target=hero) == Fraction(4, 20)
    table.attack(orc, hero, 16)
    table.attack(orc, hero, 17, 4)
    assert table.hp(hero) == 16
    table.edit(hero, hp=0)
    assert table.chance("attack", orc, target=hero) == Fraction(7, 20)


@rule("donjon.to-hit")
def test_the_taco_row(table):
    plain, deft, orc = table.hero(), table.hero("Deft", dexterite=13), table.foe(level=3, to_hit=2)
    assert [table.profile(plain).needs(armour) for armour in (0, 1, 2)] == [20, 19, 18]
    assert [table.profile(one).needs(0) for one in (deft, orc)] == [19, 18]
    table.set_cell("training", 1, level="0-2")
    table.add_row("training", level="3+", amount=1)
    assert [table.profile(one).needs(0) for one in (deft, orc)] == [19, 17]


@rule("donjon.damage")
@rule("donjon.bonuses")
def test_damage_is_the_dice_and_force_and_never_below_0(table):
    weak, strong, orc = table.hero(), table.hero("Strong", force=16), table.foe()
    table.attack(weak, orc, 15, 1)
    assert table.hp(orc) == 20
    table.attack(weak, orc, 15, 4)
    assert table.hp(orc) == 18
    table.attack(strong, orc, 15, 10, weapon=table.give(strong, "Axe", "weapon", damage="1d10"))
    assert table.hp(orc) == 6


@rule("donjon.critical")
def test_a_20_always_hits_and_a_1_never_does(table, pair):
    hero, orc, _ = pair
    assert table.chance("attack", hero, target=orc, modifier=-30) == Fraction(1, 20)
    assert table.chance("attack", hero, target=orc, modifier=30) == Fraction(19, 20)


@rule("donjon.critical")
@pytest.mark.parametrize(
    ("face", "lost", "armour", "needs", "stunned"),
    [(1, 6, 10, 20, False), (2, 8, 10, 20, False), (3, 5, 12, 20, False), (4, 5, 10, 22, False),
     (5, 5, 10, 20, True), (6, 10, 10, 20, False)],
)  # fmt: skip
def test_perfect_blows(table, pair, face, lost, armour, needs, stunned):
    hero, orc, sword = pair
    table.fight(hero, orc)
    table.attack(hero, orc, 20, 5, face, weapon=sword)
    assert "not the book’s" in table.told()
    hit = table.profile(orc)
    assert (20 - hit.sheet.hp, hit.armour_class, hit.needs(0)) == (lost, armour, needs)
    assert hit.has("stunned") is stunned


@rule("donjon.critical")
def test_a_fumble_costs_the_next_turn_and_no_more(table, pair):
    hero, orc, _ = pair
    table.fight(hero, orc)
    table.attack(hero, orc, 1, 1)
    for _ in range(2):
        table.do("fight.next")
    with refused("donjon.stunned"):
        table.attack(hero, orc)
    for _ in range(2):
        table.do("fight.next")
    table.attack(hero, orc, 1, 2)
    assert table.hp(hero) == 18


@rule("donjon.critical")
def test_the_gms_own_table_is_rolled_with_its_own_die(table, pair):
    hero, orc, sword = pair
    table.add_row("perfect-blows", roll="9-12", name="Cleft", effect="multiply", amount=3)
    table.attack(hero, orc, 20, 5, 8, weapon=sword)
    assert table.hp(orc) == 5
    assert "Cleft" in table.told() and "not the book" not in table.told()


@rule("donjon.gifts")
def test_the_thiefs_gifts_come_in_order(table):
    thief, orc = table.hero(thief=1), table.foe(at=(6, 0))
    knife = table.give(thief, "Knife", "weapon", damage="1d4", range=3)
    with refused("donjon.out-of-range"):
        table.attack(thief, orc, weapon=knife)
    table.edit(thief, thief=2)
    table.attack(thief, orc, 15, 2, 3, weapon=knife)
    assert table.hp(orc) == 15
    table.edit(orc, range=6)
    table.attack(orc, thief, 15, 5)
    table.edit(thief, thief=3)
    table.attack(orc, thief, 15, 5)
    assert (table.hp(thief), table.profile(thief).movement) == (20 - 5 - 3, 5)
    table.edit(thief, thief=4)
    assert table.profile(thief).movement == 8
    assert table.chance("attack", thief, target=orc, weapon=knife, modifier=9) == Fraction(19, 20)
    table.edit(thief, thief=5)
    assert table.chance("attack", thief, target=orc, weapon=knife, modifier=9) == 1


@rule("donjon.gifts")
def test_the_other_classes_gifts_are_ours_until_the_gm_rewrites_them(table, pair):
    hero, orc, sword = pair
    table.edit(hero, warrior=2)
    table.attack(hero, orc, 9, 4, weapon=sword)
    assert table.hp(orc) == 20 - 4 - 2
    assert "not the book’s: Gifts" in table.told()
    table.set_cell("gifts", 2, target="protection", amount=3)
    assert table.profile(hero).armour_class == 9


def test_a_veil_covers_the_armour_class_and_the_hit_points(table, pair):
    hero, orc, sword = pair
    player = table.join("Inès", hero)
    table.do("character.veil", character=orc)
    assert table.odds("donjon.attack", character=hero, target=orc, by=player) is None
    entry = table.attack(hero, orc, 15, 7, weapon=sword, by=player)
    assert not any(line.margin for line in entry.lines)
    assert "AC 10" in table.told() and "13 HP" in table.told()
    assert "10" not in table.told(seat=player) and "13" not in table.told(seat=player)


def test_a_correction_keeps_the_d20(table, pair):
    hero, orc, sword = pair
    missed = table.attack(hero, orc, 9, weapon=sword)
    table.do("journal.correct", seq=missed.seq, modifier=1, dice=[6])
    assert table.hp(orc) == 14


@rule("donjon.damage")
def test_an_armed_hero_can_punch_whoever_is_next_to_it(table, pair):
    hero, orc, _ = pair
    table.fight(hero, orc, table.foe("Far", at=(4, 0)))
    blows = (o for o in table.offers(character=hero) if o.proposal.rule == "donjon.to-hit")
    (punch,) = (blow for blow in blows if not blow.proposal.command.weapon)
    assert (punch.proposal.target, punch.odds.of("win")) == (orc, Fraction(11, 20))
    table.attack(hero, orc, 10, 4, weapon=punch.proposal.command.weapon)
    assert table.hp(orc) == 20 - (4 - 2)


def test_a_weapon_with_no_name_is_left_out_of_the_title(table, pair):
    hero, orc, _ = pair
    table.attack(orc, hero, 2)
    assert "Orc attacks Aude" in table.told() and "(Attack)" not in table.told()
