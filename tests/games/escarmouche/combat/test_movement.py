import pytest

from tests.helpers.memory.table import Table, refused


@pytest.mark.rule("escarmouche.movement")
@pytest.mark.parametrize(
    ("fights", "start", "pace"), [(True, 10, 5), (True, 30, 5), (False, 10, 10), (False, 30, 20)]
)
def test_five_metres_fighting_ten_in_the_area_twenty_outside(table, fights, start, pace):
    table.patch("combat-area", 0, 20)
    aude, brute = table.hero(at=start), table.foe(at=start - 2)
    player = table.join("Inès", aude)
    table.line_up(aude)
    with refused("escarmouche.moves-come-last"):
        table.drag(aude, start + 1, player)
    table.attack(aude, brute, 1, 1) if fights else table.act("hold", aude)
    table.until("move")
    assert (
        table.view().game.map.movement_left(table.campaign, table.campaign.characters[aude]) == pace
    )
    table.drag(aude, start + pace - 1, player)
    with refused("escarmouche.move-too-long"):
        table.drag(aude, start + pace + 0.1, player)
    table.drag(aude, start + pace, player)
    assert table.campaign.placed[aude].x == start + pace


@pytest.mark.rule("escarmouche.movement")
@pytest.mark.parametrize("drawn", [True, False])
def test_stepping_out_of_the_area_buys_no_more_metres(table, drawn):
    if drawn:
        table.patch("combat-area", 0, 20)
    player = table.join("Inès", aude := table.hero(at=19))
    table.fight()
    table.until("move")
    table.drag(aude, 22, player)
    with refused("escarmouche.move-too-long"):
        table.drag(aude, 30, player)


def test_adversaries_close_in_unless_a_hero_is_in_range_or_they_are_hidden(table):
    table.hero(at=10)
    foes = (
        table.foe(at=40),
        table.foe("Archer", 45, attack=2, max_range=50),
        table.foe("Spy", 50, True),
    )
    table.fight()
    table.until("move")
    table.do("escarmouche.close-in")
    assert [table.campaign.placed[foe].x for foe in foes] == [30, 45, 50]
    with refused("escarmouche.nobody-to-move"):
        table.do("escarmouche.close-in")


def test_outside_a_fight_whoever_stands_goes_anywhere(table):
    player = table.join("Inès", aude := table.hero())
    table.drag(aude, 150, player)
    table.hurt(aude, 20)
    with refused("escarmouche.down"):
        table.drag(aude, 151, player)


@pytest.mark.rule("escarmouche.movement")
def test_a_move_cannot_end_on_someone_but_can_on_a_vehicle(table):
    aude, _ = table.hero(), table.foe()
    table.hero("Barge", at=14, category=2)
    player = table.join("Inès", aude)
    table.fight()
    table.until("move")
    with refused("spot-taken"):
        table.drag(aude, 12.2, by=player)
    table.drag(aude, 12.6, by=player)
    table.drag(aude, 14, by=player)
    assert table.campaign.placed[aude].x == 14


def test_a_new_map_has_room_for_two_long_moves(table):
    table.do("scene.create", name="Heath", show=True)
    assert table.campaign.geometry.metres((0, 0), (16, 0)) == 48


def test_the_first_map_has_room_for_two_long_moves():
    assert Table("escarmouche").campaign.geometry.metres((0, 0), (16, 0)) == 48
