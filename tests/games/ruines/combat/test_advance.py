"""Ruines on a grid of 1.5 m squares, where a zone is four squares across."""

from fractions import Fraction

import pytest

from tests.games.ruines.support import RuinesTable
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("ruines.zones")


class GridTable(RuinesTable):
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
    def movement_left(self):
        return self.view().game.map.movement_left(
            self.campaign, self.campaign.characters[self.aude]
        )


def test_an_advance_cannot_leave_the_map():
    grid = GridTable(9)
    with refused("off-the-map"):
        grid.act("advance", grid.aude, point=(-1.5, 2.5), by=grid.player)


@pytest.mark.parametrize(("squares", "penalty"), [(4, 0), (5, 1), (8, 1), (9, 2)])
@pytest.mark.parametrize("layout", ["grid", "free"])
def test_a_shot_loses_one_for_each_six_metres_beyond_the_first(layout, squares, penalty):
    grid = GridTable(squares, layout=layout)
    grid.arm(grid.aude, 2, "bow")
    grid.shoot(grid.aude, grid.wolf, 10, 1)
    assert grid.totals[0] == 10 + 6 - penalty


def test_a_house_rule_widens_the_zone():
    grid = GridTable(6)
    with refused("ruines.out-of-zone"):
        grid.assault(grid.aude, grid.wolf)
    grid.do("campaign.house-rule", setting="zone_metres", value=9)
    assert grid.odds("ruines.assault", character=grid.aude, target=grid.wolf)


def test_small_steps_add_up_to_a_manoeuvre():
    grid, left = GridTable(30), []
    for column in (2, 4, 5, 8, 9):
        left.append(grid.movement_left)
        grid.drag(grid.aude, column, by=grid.player)
        left.append(grid.left(grid.aude))
    assert left == [8, (1, 1), 6, (1, 1), 4, (1, 0), 7, (1, 0), 4, (0, 0)]
    with refused("ruines.no-manoeuvre"):
        grid.drag(grid.aude, 13, by=grid.player)
    grid.next_round()
    assert grid.movement_left == 8


@pytest.mark.parametrize(("die", "reached"), [(7, 12), (6, 8)])
def test_a_run_covers_a_second_zone_and_a_failed_one_still_covers_the_first(die, reached):
    grid = GridTable(30)
    assert grid.odds("ruines.advance", character=grid.aude, point=(12.5, 2.5)).of(
        "win"
    ) == Fraction(6, 12)
    with refused("ruines.too-far"):
        grid.drag(grid.aude, 13, by=grid.player)
    grid.drag(grid.aude, 12, die, by=grid.player)
    grid.accept()
    assert (grid.column(grid.aude), grid.left(grid.aude)) == (reached, (1, 0))


def test_stepping_out_of_an_enemys_reach_gives_it_a_free_attack():
    grid = GridTable(1)
    grid.next_turn()
    grid.act("engage", grid.wolf, target=grid.aude)
    grid.next_turn()
    grid.drag(grid.aude, 3, by=grid.player)
    assert grid.lost(grid.aude) == 0
    grid.drag(grid.aude, 6, 12, by=grid.player)
    grid.accept()
    assert grid.lost(grid.aude) > 0 and grid.column(grid.aude) == 6
    assert not grid.campaign.effects


def test_a_wall_stops_blows_shots_and_moves():
    grid = GridTable(1)
    grid.arm(grid.aude, 2, "bow")
    grid.do("wall.create", points=[(1, 0), (1, 6)])
    with refused("ruines.out-of-zone"):
        grid.assault(grid.aude, grid.wolf)
    with refused("ruines.behind-a-wall"):
        grid.shoot(grid.aude, grid.wolf)
    with refused("no-way"):
        grid.act("advance", grid.aude, point=(2.5, 2.5))


def test_a_wall_between_two_zones_stops_the_move_that_names_one():
    table = RuinesTable()
    aude = table.hero()
    table.do("scene.edit", width=36)
    table.do("wall.create", points=[(6, 0), (6, 12)])
    with refused("no-way"):
        table.move(aude, 1)


@pytest.mark.parametrize(("start", "end", "strikes"), [(7, 1, True), (20, 12, False)])
def test_a_pack_closes_in_as_far_as_a_manoeuvre_takes_it(start, end, strikes):
    grid = GridTable(start)
    grid.next_turn()
    grid.do("ruines.onslaught", attacks={grid.wolf: grid.aude})
    assert (grid.column(grid.wolf), bool(grid.questions)) == (end, strikes)


def test_closing_in_goes_as_far_as_it_takes_no_run_to_get():
    grid = GridTable(20)
    aimed = (each.proposal for each in grid.offers(grid.player))
    closing = next(each for each in aimed if each.target == grid.wolf).command.to_json()
    grid.do(closing.pop("type"), by=grid.player, **closing)
    assert (grid.column(grid.aude), grid.left(grid.aude)) == (8, (1, 0))
