"""Assaults. At advantage 0, our table gives 9 to 2 for the numbers 0 to 7, then −2 to −9."""

from fractions import Fraction
from itertools import pairwise

import pytest

from app.games.xhoromag.melee import gravity
from tests.games.xhoromag.reader import OURS, Reader
from tests.support import ENGLISH, refused


@pytest.mark.rule("xhoromag.assault")
def test_the_cell_plus_damage_less_protection():
    reader = Reader()
    reader.find("Sword", skill=5, damage=3)
    reader.find("Mail", protection=2)
    ogre = reader.meet(skill=23, damage=4, protection=1)
    assert (reader.chance("assault"), reader.chance("assault", "lose")) == (Fraction(1, 2),) * 2
    told = reader.told(reader.play("assault", 3))
    assert (reader.endurance(), reader.endurance(ogre)) == (50, 50 - (6 + 3 - 1))
    assert "Offensive Advantage +0: Skill 18 + Sword 5, against Skill 23." in told
    assert "table 6 + Damage 3 − Protection 1" in told
    reader.play("assault", 11)
    assert (reader.endurance(), reader.endurance(ogre)) == (50 - (5 + 4 - 2), 42)
    assert (reader.reading.drawn.advantage, reader.reading.drawn.number) == (0, 11)


@pytest.mark.rule("xhoromag.assault")
def test_protection_never_heals_and_endurance_0_is_death():
    reader = Reader(endurance=12)
    ogre = reader.meet(protection=5, damage=20)
    reader.play("assault", 7)
    assert reader.endurance(ogre) == 50
    assert "Defeat in 2 assaults" in reader.told(reader.play("assault", 8))
    with refused("xhoromag.dead"):
        reader.play("assault")


@pytest.mark.rule("xhoromag.assault")
def test_a_fight_to_the_end_is_one_action():
    reader = Reader()
    ogre = reader.meet(endurance=20)
    before = reader.state
    assert "Victory in 4 assaults" in reader.told(reader.play("fight-on", 0, 15, 7, 1))
    # The first blow leaves it weak at 11, a band further on: she then takes 8, and deals 3 and 9.
    assert (reader.endurance(), reader.endurance(ogre)) == (42, 0)
    with refused("xhoromag.no-enemy"):
        reader.play("assault")
    reader.do("journal.undo")
    assert reader.state == before


def test_a_fight_that_nobody_can_win_stops():
    reader = Reader()
    reader.find("Wall", protection=99)
    reader.meet(protection=99)
    assert reader.chance("fight-on", "tie") == 1
    assert "Still no victor after 100 assaults" in reader.told(reader.play("fight-on"))


@pytest.mark.rule("xhoromag.damage-table")
def test_our_table_is_even_at_0_and_never_worse_for_a_better_draw():
    columns = {advantage: OURS.band(advantage).cells for advantage in range(-30, 31)}
    assert columns[0] == (9, 8, 7, 6, 5, 4, 3, 2, -2, -3, -4, -5, -6, -7, -8, -9)
    for advantage, cells in columns.items():
        assert all(lower >= higher for lower, higher in pairwise(cells))
        assert cells == tuple(-cell for cell in reversed(columns[-advantage]))
    for worse, better in pairwise(columns.values()):
        assert all(low <= high for low, high in zip(worse, better, strict=True))


@pytest.mark.rule("xhoromag.damage-table")
def test_the_readers_table_replaces_ours_and_its_label():
    reader = Reader()
    ogre = reader.meet(skill=10, damage=3)
    assert "Tablée’s default, not the book’s" in reader.told(reader.play("assault", 15))
    rows = [{"advantage": "≤0", "n0": 1, "n15": -7}, {"advantage": "1–3", "n0": 11}]
    reader.do("table.replace", table="damage", rows=rows)
    health = reader.endurance()
    assert "Tablée" not in reader.told(reader.play("assault", 0))
    reader.play("assault", 15)
    assert (reader.endurance(), reader.endurance(ogre)) == (health, 39)
    assert reader.chance("assault", "tie") == Fraction(15, 16)


@pytest.mark.rule("xhoromag.several-enemies")
def test_assaults_alternate_and_each_enemy_has_the_aid_of_the_others():
    reader = Reader()
    for name, aid in (("A", 1), ("B", 2), ("C", 4)):
        reader.meet(name, aid=aid)
    faced = []
    for _ in range(4):
        faced.append((reader.melee.enemy.name.name, reader.melee.advantage))
        reader.play("assault", 4)
    assert faced == [("A", -6), ("B", -5), ("C", -3), ("A", -6)]
    reader.affect("wound", 99, reader.id("B"))
    assert (reader.melee.enemy.name.name, reader.melee.advantage) == ("C", -1)
    assert reader.odds("xhoromag.fight-on", character=reader.her) is None


@pytest.mark.rule("xhoromag.several-enemies")
def test_enemies_can_be_fought_one_after_another():
    reader = Reader()
    first, second = reader.meet("A", endurance=5), reader.meet("B", endurance=18)
    reader.play("terms", alternate=False, target=second)
    reader.play("assault", 0)
    reader.play("assault", 0)
    assert (reader.endurance(first), reader.endurance(second)) == (5, 0)
    assert reader.melee.enemy.name.name == "A"
    assert 0.99 < reader.chance("fight-on") < 1


@pytest.mark.rule("xhoromag.grave-wound")
def test_the_thresholds_of_grave_wounds():
    blows = (11, 12, 24, 25, 36, 37, 48, 49)
    assert [gravity(damage) for damage in blows] == [0, 1, 1, 2, 2, 3, 3, 4]


@pytest.mark.rule("xhoromag.grave-wound")
def test_wounds_count_after_protection_and_mend_one_a_paragraph():
    reader = Reader(endurance_max=100)
    reader.find("Club", damage=4)
    ogre = reader.meet(damage=20, protection=1)
    reader.play("assault", 1)
    assert reader.sheet(ogre)["wounds"] == 0
    reader.play("assault", 0)
    assert (reader.sheet(ogre)["wounds"], reader.melee.advantage) == (1, 1)
    reader.play("assault", 15)
    assert (reader.endurance(), reader.melee.advantage) == (72, -1)
    reader.affect("wound", 30)
    reader.play("turn-to", paragraph=7)
    assert reader.sheet(reader.her)["wounds"] == 2
    reader.play("leave")
    for left in (1, 0, 0):
        reader.play("turn-to", paragraph=8)
        assert reader.sheet(reader.her)["wounds"] == left


@pytest.mark.rule("xhoromag.grave-weakness")
def test_weakness_below_12_costs_2_and_all_aid():
    reader = Reader(endurance=12)
    first, second = reader.meet("A", endurance=12, aid=1), reader.meet("B", endurance=12, aid=3)
    assert reader.melee.advantage == -3
    reader.affect("wound", 1)
    assert reader.melee.advantage == -5
    reader.affect("heal", 1)
    reader.affect("wound", 1, second)
    assert reader.melee.advantage == 0
    reader.affect("heal", 1, second)
    reader.affect("wound", 1, first)
    assert reader.melee.advantage == 2


@pytest.mark.rule("xhoromag.psychic")
def test_a_specialist_drains_2_whoever_wins():
    reader = Reader(specialty="psychic")
    reader.find("Club", damage=7)
    ogre = reader.meet(protection=5)
    reader.play("assault", 15)
    assert reader.endurance(ogre) == 48
    reader.play("assault", 0)
    assert (reader.endurance(ogre), reader.sheet(ogre)["wounds"]) == (48 - 11 - 2, 0)


@pytest.mark.rule("xhoromag.psychic")
def test_the_skill_alone_drains_nothing():
    reader = Reader(talents=["psychic", "animals"])
    ogre = reader.meet()
    reader.play("assault", 15)
    assert reader.endurance(ogre) == 50


def assaulting_with_a_real_card():
    reader = Reader()
    reader.meet()
    reader.do("campaign.edit", physical_dice=True)
    reader.do("seat.edit", own_dice=True)
    reader.play("assault")
    return reader


def test_a_number_from_a_real_card_lands_on_the_sheets_as_they_are_by_then():
    reader = assaulting_with_a_real_card()
    reader.affect("wound", 5)
    reader.answer("15")
    assert reader.endurance() == 36


def test_a_real_card_is_drawn_from_and_not_rolled():
    reader = assaulting_with_a_real_card()
    assert ENGLISH(reader.questions[0].prompt.title).endswith("which number did you draw for Aude?")


def test_a_veiled_enemys_numbers_stay_with_the_reader():
    reader = Reader()
    reader.do("character.veil", character=reader.meet(skill=77))
    friend = reader.join("Zoé")
    assert "77" not in reader.told(reader.play("assault", 0), friend)
    assert "drawn" not in reader.view(friend).campaign.setup.state["reading"]
