"""The cards' spreadsheet has a column for the actions, and one for each of the GM's fields."""

import pytest

from app.world.refusal import Invalid
from tests.formats.spreadsheets.test_round_trip import bestiary, exported, library, moved
from tests.formats.spreadsheets.test_spreadsheets import take
from tests.games.libre.armed_table import CARD_FIELDS, ArmedTable, design, fields_without
from tests.helpers.memory.table import ENGLISH, FRENCH

CARDS = [
    design(actions=["smash", "swing"], damage="2d6+@might", reach=0, keen=True, maker="=1+1"),
    design("Spark", "power", ["cast"], circle=0, focus=0, keen=False),
    design("Bolt", "power", ["cast"], circle=2, focus=12, damage="3"),
    design("Map", "clue", []),
]


@pytest.mark.parametrize("say", [ENGLISH, FRENCH], ids=["en", "fr"])
def test_cards_come_into_another_campaign_of_the_same_game_whole(armed, say):
    here = ArmedTable()
    for at in (armed, here):
        at.redesign(card_fields=[*CARD_FIELDS, {"name": "name", "kind": "text"}, {"name": "poids"}])
    armed.do("design.import", designs=[*CARDS, design("Pick", poids=-2, more={"weight": 3})])
    armed.give(to=armed.ogre, damage="1d12")
    armed.do("character.copy", character=armed.ogre, shelf="bestiary")
    moved(armed, say, to=here)
    assert (library(here), bestiary(here)) == (library(armed), bestiary(armed))


def test_cells_are_written_and_read_in_words(armed):
    file = "Name;Kind;Actions;Damage;Keen;Circle;Focus\nStaff;Weapon;swing, Cast;1d8;yes;1;d10"
    take(armed, file)
    [staff] = library(armed)
    assert staff.traits == {
        "actions": ["swing", "cast"],
        "numbers": {"keen": 1, "circle": 0, "focus": 10},
        "texts": {"damage": "1d8"},
    }
    headings, row = exported(armed, "cards", ENGLISH).decode().replace('"', "").splitlines()
    assert ",Actions,Damage,Reach,Keen,Circle,Focus,Maker," in headings
    assert ",Swing | Cast,1d8,,yes,1,d10,," in row
    take(armed, "Name;Actions;Damage\nStaff;;")
    assert library(armed)[0].traits == {"numbers": staff.traits["numbers"]}


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("Damage", "1d6+@wits"), ("Damage", "99999d6"), ("Reach", "31"), ("Actions", "Strike")],
)
def test_a_bad_cell_is_refused_in_its_column(armed, heading, cell):
    with pytest.raises(Invalid) as caught:
        take(armed, f"Name;Kind;{heading}\nAxe;Weapon;{cell}")
    assert f"Row 2, column C ({heading})" in ENGLISH(caught.value.text)


def test_what_the_game_has_lost_is_kept_at_home_and_stops_no_other_campaign(armed):
    armed.do("design.save", design=design(actions=["cast", "swing"], circle=1, focus=3))
    armed.do("libre.delete-action", name="cast")
    armed.redesign(card_fields=fields_without("circle"))
    before = library(armed)
    assert library(moved(armed, kinds=["cards"], to=armed)) == before
    take(armed, "Name;Actions;Focus\nAxe;Smash;d8")
    assert library(armed)[0].traits == {
        "actions": ["smash", "cast"],
        "numbers": {"circle": 1, "focus": 8},
    }
    [axe] = library(moved(armed, kinds=["cards"], to=ArmedTable()))
    assert axe.traits == {"actions": ["smash"], "numbers": {"focus": 8}}
