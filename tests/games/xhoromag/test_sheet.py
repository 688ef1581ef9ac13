"""The heroine, what she carries, and the numbers that she draws."""

from fractions import Fraction

import pytest

from app.games.xhoromag.destiny import CARD
from app.games.xhoromag.fighters import fighter_of
from app.games.xhoromag.packing import loads
from app.world.text import total
from tests.games.xhoromag.reader import Reader
from tests.support import ENGLISH, Table, refused

SWORD, DAGGER = {"skill": 5, "damage": 3}, {"skill": 3, "damage": 2}


def armed(reader):
    her = fighter_of(reader.campaign, reader.campaign.characters[reader.her])
    return total(her.skill()), her.damage, her.protection


def volumes(reader):
    found = loads(reader.campaign, reader.campaign.characters[reader.her])
    return {ENGLISH(load.label): (load.used, load.most) for load in found}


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
    reader = Reader(endurance=44)
    reader.affect("heal", 10)
    assert reader.endurance() == 50
    reader.affect("wound", 60)
    assert reader.endurance() == 0
    with refused("xhoromag.dead"):
        reader.affect("heal", 10)


@pytest.mark.rule("xhoromag.destiny-card")
def test_the_card_is_even_from_0_to_15():
    assert CARD.weights == tuple((number, 1) for number in range(16))
    reader = Reader()
    for number in (0, 15):
        assert f"The number is {number}\n" in reader.told(reader.play("draw", number))


@pytest.mark.rule("xhoromag.zero-privilege")
def test_two_zeros_an_adventure():
    reader = Reader()
    ogre = reader.meet()
    assert reader.chance("assault", zero=True) == 1
    reader.play("assault", zero=True)
    assert reader.endurance(ogre) == 41
    assert "The number is 0" in reader.told(reader.play("draw", zero=True))
    with refused("xhoromag.no-privilege"):
        reader.play("shoot", zero=True)
    reader.play("new-adventure")
    assert reader.sheet(reader.her)["privileges"] == 2


@pytest.mark.rule("xhoromag.archery")
def test_the_books_volley_needs_12_then_11_then_10():
    reader = Reader(dexterity=12)
    for again, most, number, told in (
        (0, 12, 12, "hits"),
        (1, 11, 12, "misses"),
        (1, 10, 10, "hits"),
    ):
        assert reader.chance("shoot", again=again) == Fraction(most + 1, 16)
        assert f"The arrow {told}" in reader.told(reader.play("shoot", number, again=again))
    assert reader.chance("shoot") == Fraction(13, 16)
    reader.play("turn-to", paragraph=2)
    assert reader.chance("shoot", again=True) == Fraction(13, 16)


@pytest.mark.rule("xhoromag.gear")
def test_the_weapon_in_hand_and_the_armour_worn_count():
    reader = Reader()
    sword, mail = reader.find("Sword", **SWORD), reader.find("Mail", protection=2)
    reader.find("Helm", protection=1)
    axe = reader.find("Axe", skill=6, damage=5)
    assert armed(reader) == (23, 3, 3)
    reader.do("card.move", card=axe, place="equipped", slot="main-hand")
    reader.do("card.move", card=mail, place="hand")
    assert armed(reader) == (24, 5, 1)
    assert reader.campaign.cards[sword].slot == ""
    with refused("xhoromag.one-kind"):
        reader.find("Spiked shield", damage=1, protection=1)


@pytest.mark.rule("xhoromag.two-weapons")
@pytest.mark.parametrize(
    ("sheet", "second", "expected"),
    [
        ({"talents": ["two-weapons"]}, DAGGER, (18 + 7, 4)),
        ({"talents": ["two-weapons"]}, {"skill": 4}, (18 + 8, 2)),
        ({"talents": ["two-weapons"]}, SWORD, (18 + 5, 3)),
        ({"specialty": "two-weapons"}, DAGGER, (18 + 7 + 2, 4)),
        ({"specialty": "two-weapons"}, SWORD, (18 + 5 + 2, 3)),
        ({}, DAGGER, (18 + 5, 3)),
    ],
)
def test_a_long_weapon_goes_with_a_short_one(sheet, second, expected):
    reader = Reader(**sheet)
    assert armed(reader) == (18, 0, 0)
    reader.find("Sword", **SWORD)
    other = reader.find("Other", **second)
    assert armed(reader)[:2] == expected
    if reader.card("Other").slot == "":
        reader.do("card.move", card=other, place="equipped", slot="off-hand")
    assert armed(reader)[:2] == expected


@pytest.mark.rule("xhoromag.volume")
def test_pockets_hold_100_and_what_has_no_volume_is_worn():
    reader = Reader()
    reader.find("Rope", volume=60)
    reader.find("Lantern", volume=40)
    reader.find("Horn")
    assert volumes(reader) == {"Pockets": (100, 100)}
    assert reader.card("Horn").place == "equipped"
    with refused("xhoromag.no-room"):
        reader.find("Key", volume=1)
    with refused("no-room"):
        reader.do("card.move", card=reader.card("Rope").id, place="bag")


@pytest.mark.rule("xhoromag.volume")
def test_each_bag_has_its_own_volume():
    reader = Reader()
    reader.find("Bag", capacity=80)
    reader.find("Bag", capacity=70)
    first, second = (card.id for card, _ in reader.campaign.held_by(reader.her))
    with refused("xhoromag.no-room"):
        reader.find("Tent", volume=120)
    rope, pot = reader.find("Rope", volume=60), reader.find("Pot", volume=30)
    assert volumes(reader) == {"Pockets": (0, 100), "Bag": (60, 80), "Bag 2": (30, 70)}
    with refused("no-room"):
        reader.play("pack", card=pot, bag=first)
    reader.do("card.move", card=pot, place="hand")
    reader.play("pack", card=rope, bag=second)
    assert volumes(reader) == {"Pockets": (30, 100), "Bag": (0, 80), "Bag 2": (60, 70)}
    reader.do("card.discard", card=second)
    assert volumes(reader) == {"Pockets": (30, 100), "Bag": (0, 80)}


def test_endurance_never_passes_its_maximum():
    reader = Reader()
    with refused("xhoromag.over-maximum"):
        reader.do("character.edit", character=reader.her, field="sheet.endurance", value=51)
    reader.do("character.edit", character=reader.her, field="sheet.endurance_max", value=40)
    reader.affect("heal", 5)
    assert (reader.endurance(), reader.told()) == (40, "Aude is already at full Endurance.")
