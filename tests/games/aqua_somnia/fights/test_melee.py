"""One target a turn, lone fighters, heavy weapons, and the way out of a melee."""

from fractions import Fraction

import pytest

from app.world.scene import token_id
from tests.games.aqua_somnia.fight_table import FightTable, dice, trait
from tests.helpers.memory.table import refused

rule = pytest.mark.rule
GUN = {"arm": "ranged", "needs": "firearms", "heavy": True}


@pytest.fixture
def table():
    return FightTable()


def among_extras(table, *knacks):
    hero = table.hero(die="blue", first_trait=trait(*knacks))
    extras = [table.foe(name, "white", pv_max=1) for name in "ABCD"]
    table.fight(hero, *extras)
    table.play("duel", hero, "blue 3, white 1", target=extras[0])
    return hero, extras


@rule("aqua-somnia.outnumbered")
@pytest.mark.parametrize("swept", [False, True])
def test_a_target_that_has_fallen_leaves_no_room_for_another(table, swept):
    hero, (_, *others) = among_extras(table)
    if swept:
        table.do("character.sweep")
    for extra in others:
        place = "d6 6, " if extra != others[0] else ""
        table.play("duel", extra, f"{place}white 1, blue 3", target=hero)
    assert table.pvs(hero, *others) == (5, 1, 1, 1)
    table.next_round()
    table.play("duel", hero, "blue 3, white 1", target=others[0])
    assert table.pv(others[0]) == 0


@rule("aqua-somnia.outnumbered")
def test_a_trait_for_two_targets_gives_a_second_and_no_third(table):
    hero, extras = among_extras(table, "ambidextrous")
    for extra in extras[1:3]:
        table.play("duel", extra, "white 1, blue 3", target=hero)
    assert table.pvs(*extras) == (0, 0, 1, 1)


@rule("aqua-somnia.outnumbered")
def test_a_simultaneous_tie_wounds_no_second_target(table):
    hero, (_, second, *_) = among_extras(table)
    table.play("simultaneous", second, "white 2, blue 2", target=hero)
    assert table.pvs(hero, second) == (4, 1)


@rule("aqua-somnia.outnumbered")
def test_one_who_is_taunted_keeps_its_one_target_for_the_taunter(table):
    hero, tank, foe = table.hero(die="blue"), table.hero("Tank", archetype="tank"), table.foe()
    table.fight(hero, tank, foe)
    table.act("stance", tank, stance="taunting")
    table.play("duel", hero, "blue 1, blue 3", target=foe)
    assert table.pv(hero) == 5


@rule("aqua-somnia.elite")
def test_a_familiar_does_not_make_its_master_less_alone(table):
    hero, elite = table.hero(die="blue"), table.foe(die="black")
    table.act("tame", hero, name="Otter")
    table.fight(hero, otter := table.id("Otter"), elite)
    for each in (hero, otter):
        assert table.three_ways("duel", each, target=elite) == ("0", "0", "1")
    table.do("fight.add", character=table.hero("Ally", die="blue"))
    assert table.three_ways("duel", hero, target=elite) == ("1/18", "2/9", "13/18")


@rule("aqua-somnia.elite")
def test_an_elites_shot_at_a_lone_blue_takes_no_roll_and_no_armour_stops_it(table):
    hero, elite = table.hero(die="blue"), table.foe(die="black")
    table.give(hero, "Mail", "armour", die="blue")
    table.give(elite, "Bow", "weapon", arm="ranged", needs="missiles")
    table.fight(elite, hero)
    table.play("shoot", elite, target=hero)
    assert table.pv(hero) == 4


def gunner(table):
    hero = table.hero(first_trait=trait("firearms"))
    foe = table.foe(first_trait=trait("dodge"), pv_max=9)
    table.give(hero, "Gatling", "weapon", **GUN)
    table.fight(hero, foe)
    return hero, foe


@rule("aqua-somnia.heavy")
@pytest.mark.parametrize(
    ("rolled", "pvs"),
    [
        ("blue 3, blue 1, blue 2, blue 1", (5, 9 - 3 - 1)),
        ("blue 2, blue 3", (5, 9)),
        ("blue 1, blue 3", (4, 9)),
    ],
)
def test_a_heavy_weapon_can_be_a_ranged_one(table, rolled, pvs):
    hero, foe = gunner(table)
    table.play("shoot", hero, rolled, target=foe)
    assert table.pvs(hero, foe) == pvs
    table.next_round()
    table.do("fight.reorder", order=[hero])
    table._put(table.campaign.fight.but(turn=hero))
    with refused("aqua-somnia.recovering"):
        table.act("shoot", hero, target=foe)


@rule("aqua-somnia.heavy")
def test_a_heavy_ranged_weapon_leaves_no_hand_for_a_shield(table):
    hero, foe = gunner(table)
    table.give(hero, "Buckler", "shield", die="blue")
    table.give(foe, "Bow", "weapon", arm="ranged", needs="missiles")
    assert table.chance("shoot", foe, target=hero, override=True) == 1


@rule("aqua-somnia.heavy")
def test_a_fumble_with_a_heavy_weapon_costs_the_next_attack_too(table):
    hero, foe = table.hero(), table.foe()
    table.give(hero, "Flail", "weapon", arm="heavy", complex=True)
    table.fight(hero, foe)
    table.play("duel", hero, "yellow nul", target=foe)
    assert "recovering" in table.conditions(hero)


class MeleeTable(FightTable):
    """The foe has struck, and the hero is to play, one square away from it."""

    def __init__(self):
        super().__init__()
        self.ondine, self.ringer, self.far = self.hero(die="blue"), self.foe(), self.foe("Far")
        self.player = self.join("Inès", self.ondine)
        self.place(Ondine=(5, 5), Ringer=(6, 5), Far=(2, 5))
        self.fight(self.ringer, self.ondine, self.far)
        self.play("duel", self.ringer, "blue 2, blue 2", target=self.ondine)

    def drag(self, x, y, rolled=""):
        token = token_id(self.campaign.scene.id, self.ondine)
        self.do("token.move", token=token, x=x + 0.5, y=y + 0.5, by=self.player, dice=dice(rolled))
        self.accept()

    @property
    def square(self):
        return tuple(map(int, self.campaign.placed[self.ondine].point))


@rule("aqua-somnia.flee")
@pytest.mark.parametrize(
    ("green", "square", "pv"), [("passable", (5, 8), 5), ("nul", (5, 5), 5 - 2 - 1)]
)
def test_walking_out_of_a_melee_is_a_flight(green, square, pv):
    table = MeleeTable()
    table.drag(5, 8, f"violet passable, green {green}")
    assert (table.square, table.pv(table.ondine), table.actions(table.ondine)) == (square, pv, 0)
    assert "Ondine" in table.order()


@rule("aqua-somnia.flee")
def test_a_flight_cannot_leave_the_map(table):
    hero, foe = table.hero(), table.foe()
    table.place(Ondine=(0, 1), Ringer=(1, 1))
    table.fight(hero, foe)
    with refused("off-the-map"):
        table.act("flee", hero, point=(-1.5, 1.5), by=table.join("Inès", hero))


@rule("aqua-somnia.outnumbered")
def test_a_heroic_attack_chooses_the_target_of_the_turn(table):
    hero, first, second = table.hero(die="blue", feat="hindrance"), table.foe("A"), table.foe("B")
    table.fight(hero, second, first)
    table.play("heroic", hero, "blue 3, blue 1, d6 2", target=first)
    table.play("duel", second, "d6 4, blue 1, blue 3", target=hero)
    table.play("duel", first, "blue 1, blue 3", target=hero)
    assert table.pvs(first, second) == (5 - 2, 5)


@rule("aqua-somnia.flee")
def test_a_step_around_the_enemy_is_free_and_one_who_has_struck_cannot_walk_off():
    table = MeleeTable()
    table.drag(6, 6)
    table.play("duel", table.ondine, "blue 2, blue 2", target=table.ringer)
    with refused("aqua-somnia.no-action"):
        table.drag(6, 8)
    table.afflict(table.ringer, "defenceless")
    table.drag(6, 8)
    assert (table.square, table.pv(table.ondine)) == ((6, 8), 5)


@rule("aqua-somnia.flee")
def test_going_for_another_enemy_is_no_way_out_of_a_melee():
    table = MeleeTable()
    with refused("aqua-somnia.must-flee"):
        table.act("duel", table.ondine, target=table.far)
    offers = table.offers(table.player, table.ondine)
    [run] = [each for each in offers if each.proposal.command.type == "aqua-somnia.move"]
    assert run.proposal.label.key == "aqua-somnia.do.flee-to"
    assert run.odds.of("win") == Fraction(2 * (1 + 2 + 3), 36)
    table.play("move", table.ondine, "violet nul, green nul", target=table.far)
    assert table.square == (3, 5)
