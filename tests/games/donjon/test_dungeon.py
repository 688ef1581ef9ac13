"""The sample dungeon is whole, and keeps its secrets until they are found."""

import pytest

from app.games.donjon.content.floor_plan import FloorPlan
from app.web.board.light.torches import torch_buttons
from app.web.board.rock import rock
from app.web.cards.moves import moves_for
from app.world.scene import DoorKind, Layout
from tests.helpers.memory.table import ENGLISH, FRENCH, Table


def names(entities):
    return {each.name for each in entities.values()}


def test_a_plan_has_a_wall_wherever_rock_meets_floor_and_a_door_across_its_passage():
    plan = FloorPlan("# # # # #\n# . + . #\n# # # L #\n# # # # #")
    across = {(1, 1, 4, 1), (1, 2, 3, 2), (3, 3, 4, 3)}
    assert set(plan.walls()) == across | {(1, 1, 1, 2), (3, 2, 3, 3), (4, 1, 4, 3)}
    assert [*plan.openings("+"), *plan.openings("L")] == [(2, 1, 2, 2), (3, 3, 4, 3)]


@pytest.mark.parametrize(
    ("tongue", "rooms"),
    [(ENGLISH, {"The porch", "The counting room"}), (FRENCH, {"Le porche", "Le comptoir"})],
)
def test_a_player_starts_with_the_porch_and_what_its_window_shows(tongue, rooms):
    table = Table("donjon", "adventure", tongue=tongue)
    view = table.view(table.join("Noé"))
    known = view.campaign
    assert table.campaign.fight is None
    assert names(known.zones) == rooms
    assert names(known.characters) == {"Bertille", "Nilo", "Gaudry", "Orsane"}
    assert len(known.tokens) == 4 and len(known.torches) == 1
    assert {door.kind for door in known.doors.values()} == {DoorKind.DOOR, DoorKind.WINDOW}
    assert len(table.campaign.notes) == 1 and not known.notes
    assert not rock(view, known.scene)


def test_the_gm_sees_rock_around_the_rooms_and_inside_the_six_pillars():
    table = Table("donjon", "adventure")
    drawn = rock(table.view(), table.campaign.scene)
    # The outside has two rings. Two blocks of rock lie between the rooms.
    assert drawn.count("M") == 2 + 2 + 6


def test_the_stairs_lead_to_hexagons_where_the_ogre_waits_and_back():
    table = Table("donjon", "adventure")
    cellars = table.campaign.setup.scene
    down, up = sorted(
        (each for each in table.campaign.features.values() if each.to),
        key=lambda stairs: stairs.scene != cellars,
    )
    table.do("stairs.take", stairs=down.id)
    below = table.campaign
    assert below.scene.layout is Layout.HEX
    assert [below.characters[id].name for id in below.unseen] == ["Ogre"]
    table.do("stairs.take", stairs=up.id)
    assert table.campaign.setup.scene == cellars


def test_a_spare_torch_is_lit_in_place_of_a_free_one():
    campaign = Table("donjon", "adventure").campaign
    offered = {one.name: [b.type for b in torch_buttons(campaign, one)] for one in campaign.party}
    assert (offered["Orsane"], offered["Gaudry"]) == (["card.use"], ["torch.light"])


def test_a_card_with_an_area_is_not_offered_for_use_on_someone_else():
    table = Table("donjon", "adventure")
    hero, wound = table.campaign.party[0], {"kind": "wound"}

    def buttons(**more):
        design = {"name": "Flask", "kind": "item", "impacts": [wound], **more}
        table.do("card.create", character=hero.id, design=design)
        menu = moves_for(table.view(), max(table.campaign.cards), hero, {}).menu
        return [each for group in menu.groups for each in group.buttons]

    assert len(buttons(area={"size": 2})) < len(buttons())
