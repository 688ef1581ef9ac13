"""Assaults. At advantage 0, our table gives 9 to 2 for the numbers 0 to 7, then −2 to −9."""

from fractions import Fraction

import pytest

from tests.games.xhoromag.table import GamebookTable
from tests.helpers.memory.table import ENGLISH, refused


def assaulting_with_a_real_card():
    reader = GamebookTable()
    reader.meet()
    reader.do("campaign.edit", physical_dice=True)
    reader.do("seat.edit", own_dice=True)
    reader.play("assault")
    return reader


@pytest.mark.rule("xhoromag.assault")
def test_the_cell_plus_damage_less_protection():
    reader = GamebookTable()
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
    reader = GamebookTable(endurance=12)
    ogre = reader.meet(protection=5, damage=20)
    reader.play("assault", 7)
    assert reader.endurance(ogre) == 50
    assert "Defeat in 2 assaults" in reader.told(reader.play("assault", 8))
    with refused("xhoromag.dead"):
        reader.play("assault")


@pytest.mark.rule("xhoromag.assault")
def test_a_fight_to_the_end_is_one_action():
    reader = GamebookTable()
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
    reader = GamebookTable()
    reader.find("Wall", protection=99)
    reader.meet(protection=99)
    assert reader.chance("fight-on", "tie") == 1
    assert "Still no victor after 100 assaults" in reader.told(reader.play("fight-on"))


def test_a_number_from_a_real_card_lands_on_the_sheets_as_they_are_by_then():
    reader = assaulting_with_a_real_card()
    reader.affect("wound", 5)
    reader.answer("15")
    assert reader.endurance() == 36


def test_a_real_card_is_drawn_from_and_not_rolled():
    reader = assaulting_with_a_real_card()
    assert ENGLISH(reader.questions[0].prompt.title).endswith("which number did you draw for Aude?")


def test_a_veiled_enemys_numbers_stay_with_the_reader():
    reader = GamebookTable()
    reader.do("character.veil", character=reader.meet(skill=77))
    friend = reader.join("Zoé")
    assert "77" not in reader.told(reader.play("assault", 0), friend)
    assert "drawn" not in reader.view(friend).campaign.setup.state["reading"]
