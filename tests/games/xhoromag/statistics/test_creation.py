import pytest

from tests.games.xhoromag.table import GamebookTable
from tests.helpers.memory.table import Table, refused


def created(**fields):
    table = Table("xhoromag")
    table.do("xhoromag.create", name="Aude", **fields)
    return table.sheet(table.id("Aude"))


@pytest.mark.rule("xhoromag.creation")
def test_five_points_are_shared_and_one_in_endurance_is_worth_ten():
    sheet = created(skill=2, dexterity=1, endurance=2, talents=["plants", "psychic"])
    numbers = ("skill", "dexterity", "endurance", "endurance_max", "privileges", "specialty")
    assert [sheet[name] for name in numbers] == [20, 11, 70, 70, 2, ""]
    assert created(skill=5, talents=["psychic"])["specialty"] == "psychic"


@pytest.mark.rule("xhoromag.creation")
@pytest.mark.parametrize(
    ("points", "talents", "code"),
    [
        (4, ["animals", "plants"], "points"),
        (5, ["animals"], "talents"),
        (5, ["animals", "animals"], "talents"),
        (5, [], "talents"),
        (5, ["animals", "plants", "psychic"], "talents"),
    ],
)
def test_a_heroine_against_the_rules_is_refused(points, talents, code):
    with refused(f"xhoromag.{code}"):
        created(skill=points, talents=talents)


@pytest.mark.rule("xhoromag.creation")
def test_healing_stops_at_the_maximum_and_does_not_raise_the_dead():
    reader = GamebookTable(endurance=44)
    reader.affect("heal", 10)
    assert reader.endurance() == 50
    reader.affect("wound", 60)
    assert reader.endurance() == 0
    with refused("xhoromag.dead"):
        reader.affect("heal", 10)


def test_endurance_never_passes_its_maximum():
    reader = GamebookTable()
    with refused("xhoromag.over-maximum"):
        reader.do("character.edit", character=reader.her, field="sheet.endurance", value=51)
    reader.do("character.edit", character=reader.her, field="sheet.endurance_max", value=40)
    reader.affect("heal", 5)
    assert (reader.endurance(), reader.told()) == (40, "Aude is already at full Endurance.")
