"""Ruines on a grid of 1.5 m squares, where a zone is four squares across."""

from fractions import Fraction

import pytest

from tests.arena import Arena
from tests.support import refused

pytestmark = pytest.mark.rule("ruines.zones")


class Yard(Arena):
    """Aude stands in the first column, and the wolf where it is told."""

    def __init__(self, wolf_at, **scene):
        super().__init__()
        self.do("scene.edit", **{"layout": "grid", "width": 40, "height": 6} | scene)
        self.aude, self.wolf = self.hero(athletisme=6, tir=6), self.foe(combat=4)
        self.player = self.join("Inès", self.aude)
        self.drag(self.aude, 0)
        self.drag(self.wolf, wolf_at)
        self.fight()

    def drag(self, character, column, *dice, by=None):
        token = self.campaign.placed[character].id
        self.do("token.move", token=token, x=column + 0.5, y=2.5, by=by, dice=dice)

    def column(self, character):
        return self.campaign.placed[character].x - 0.5

    @property
    def stride(self):
        return self.view().game.map.movement_left(
            self.campaign, self.campaign.characters[self.aude]
        )


def test_an_advance_cannot_leave_the_map():
    yard = Yard(9)
    with refused("off-the-map"):
        yard.act("advance", yard.aude, point=(-1.5, 2.5), by=yard.player)


@pytest.mark.parametrize(("squares", "penalty"), [(4, 0), (5, 1), (8, 1), (9, 2)])
@pytest.mark.parametrize("layout", ["grid", "free"])
def test_a_shot_loses_one_for_each_six_metres_beyond_the_first(layout, squares, penalty):
    yard = Yard(squares, layout=layout)
    yard.arm(yard.aude, 2, "bow")
    yard.shoot(yard.aude, yard.wolf, 10, 1)
    assert yard.totals[0] == 10 + 6 - penalty


def test_a_house_rule_widens_the_zone():
    yard = Yard(6)
    with refused("ruines.out-of-zone"):
        yard.assault(yard.aude, yard.wolf)
    yard.do("campaign.house-rule", setting="zone_metres", value=9)
    assert yard.odds("ruines.assault", character=yard.aude, target=yard.wolf)


def test_small_steps_add_up_to_a_manoeuvre():
    yard, left = Yard(30), []
    for column in (2, 4, 5, 8, 9):
        left.append(yard.stride)
        yard.drag(yard.aude, column, by=yard.player)
        left.append(yard.left(yard.aude))
    assert left == [8, (1, 1), 6, (1, 1), 4, (1, 0), 7, (1, 0), 4, (0, 0)]
    with refused("ruines.no-manoeuvre"):
        yard.drag(yard.aude, 13, by=yard.player)
    yard.next_round()
    assert yard.stride == 8


@pytest.mark.parametrize(("die", "reached"), [(7, 12), (6, 8)])
def test_a_run_covers_a_second_zone_and_a_failed_one_still_covers_the_first(die, reached):
    yard = Yard(30)
    assert yard.odds("ruines.advance", character=yard.aude, point=(12.5, 2.5)).of(
        "win"
    ) == Fraction(6, 12)
    with refused("ruines.too-far"):
        yard.drag(yard.aude, 13, by=yard.player)
    yard.drag(yard.aude, 12, die, by=yard.player)
    yard.accept()
    assert (yard.column(yard.aude), yard.left(yard.aude)) == (reached, (1, 0))


def test_stepping_out_of_an_enemys_reach_gives_it_a_free_attack():
    yard = Yard(1)
    yard.next_turn()
    yard.act("engage", yard.wolf, target=yard.aude)
    yard.next_turn()
    yard.drag(yard.aude, 3, by=yard.player)
    assert yard.lost(yard.aude) == 0
    yard.drag(yard.aude, 6, 12, by=yard.player)
    yard.accept()
    assert yard.lost(yard.aude) > 0 and yard.column(yard.aude) == 6
    assert not yard.campaign.effects


def test_a_wall_stops_blows_shots_and_moves():
    yard = Yard(1)
    yard.arm(yard.aude, 2, "bow")
    yard.do("wall.create", points=[(1, 0), (1, 6)])
    with refused("ruines.out-of-zone"):
        yard.assault(yard.aude, yard.wolf)
    with refused("ruines.behind-a-wall"):
        yard.shoot(yard.aude, yard.wolf)
    with refused("wall-in-the-way"):
        yard.act("advance", yard.aude, point=(2.5, 2.5))


def test_a_wall_between_two_zones_stops_the_move_that_names_one():
    arena = Arena()
    aude = arena.hero()
    arena.do("scene.edit", width=36)
    arena.do("wall.create", points=[(6, 0), (6, 6)])
    with refused("wall-in-the-way"):
        arena.move(aude, 1)


@pytest.mark.parametrize(("start", "end", "strikes"), [(7, 1, True), (20, 12, False)])
def test_a_pack_closes_in_as_far_as_a_manoeuvre_takes_it(start, end, strikes):
    yard = Yard(start)
    yard.next_turn()
    yard.do("ruines.onslaught", attacks={yard.wolf: yard.aude})
    assert (yard.column(yard.wolf), bool(yard.questions)) == (end, strikes)


def test_closing_in_goes_as_far_as_it_takes_no_run_to_get():
    yard = Yard(20)
    aimed = (each.proposal for each in yard.offers(yard.player))
    closing = next(each for each in aimed if each.target == yard.wolf).command.to_json()
    yard.do(closing.pop("type"), by=yard.player, **closing)
    assert (yard.column(yard.aude), yard.left(yard.aude)) == (8, (1, 0))
