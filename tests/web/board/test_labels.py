"""What is written on tokens."""

import pytest

from app.web.board.labels import labels
from tests.helpers.memory.two_rooms import CRYPT, TwoRooms
from tests.web.board.test_board import layer, named, words


def on_a_grid(*names):
    return labels(tuple((name, 1) for name in names), fitted=True)


@pytest.mark.parametrize(
    ("name", "plate", "tag"),
    [
        ("Le Sonneur", "Sonneur", "S"),
        ("L’Abbé", "L’Abbé", "A"),
        ("L'Abbé des gisants", "Abbé", "A"),
        ("La dame blanche", "dame", "D"),
        ("Les Trois Sœurs", "Trois", "T"),
        ("The Bell Ringer", "Bell", "B"),
        ("A drowned monk", "drowned", "D"),
        ("An ancient king", "ancient", "A"),
        ("Un écorcheur", "écorcheur", "É"),
        ("Une goule affamée", "goule", "G"),
        ("Léonie", "Léonie", "L"),
        ("Theodore", "Theodore", "T"),
        ("The", "The", "T"),
        ("Bonecaller", "Bonecall…", "B"),
        ("???", "???", "?"),
        ("Squelette 2", "", "2"),
    ],
)
def test_a_label_skips_the_article(name, plate, tag):
    [label] = on_a_grid(name)
    assert (label.plate, label.tag) == (plate, tag)


@pytest.mark.parametrize(
    ("names", "tags"),
    [
        ("Gaudry, Goblin, Nilo", "Ga Go N"),
        ("Grey wolf, Grey bear", "GW GB"),
        ("Wolf 1, Wolf 2, Rat 3", "1 2 3"),
        ("Wolf 1, Wolf 2, Rat 1", "W1 W2 R1"),
        ("Rat, Rat, Rat", "R R2 R3"),
        ("Rat 1, Rat 1", "1 1b"),
        ("Rat, Rat, Rat 2, Wolf 2", "R R3 R2 W2"),
    ],
)
def test_no_two_tags_are_alike(names, tags):
    assert [label.tag for label in on_a_grid(*names.split(", "))] == tags.split()


def test_those_whose_names_would_read_the_same_wear_their_tags():
    worn = [label.wears_tag for label in on_a_grid("Grey timber wolf", "Grey cave bear", "Nilo")]
    assert worn == [True, True, False]


def test_a_tag_counts_nobody_whom_the_seat_does_not_see():
    table = TwoRooms()

    def tags(seat=None):
        tokens = named(layer(table, "pieces", seat), "token")
        return {each.get("data-at"): words(*named(each, "token-tag")) for each in tokens}

    table.do("character.create", name="Axeman", side="adversary", place=True, point=CRYPT)
    table.do("character.create", name="Ghoul", side="adversary", place=True, point=(5.5, 4.5))
    assert tags(table.player) == {"[3.5, 4.5]": "A", "[5.5, 4.5]": "G"}
    assert (tags()["[5.5, 4.5]"], tags()["[15.5, 4.5]"]) == ("G", "G2")
