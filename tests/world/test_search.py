"""The pitfall `accents`."""

import pytest

from app.world.user_input.search import alphabetical, matches


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("epee", "Épée"),
        ("ÉPÉE", "epee"),
        ("e\u0301pe\u0301e", "Épée"),
        ("oeil", "Œil perçant"),
        ("œil", "Oeil de verre"),
        ("d'achillee", "Baume d’achillée"),
        ("d’achillée", "Baume d'achillée"),
        ("percant  oeil", "Œil perçant"),
        ("", "Anything"),
    ],
)
def test_accents_case_and_apostrophes_do_not_count(query, name):
    assert matches(query, name)


def test_every_word_has_to_be_there_and_none_is_a_pattern():
    assert matches("wolf pack", "Wolf", "Hunts in a pack")
    assert not matches("wolf bear", "Wolf", "Hunts in a pack")
    assert not matches("w.*f", "Wolf")


def test_names_sort_as_in_a_dictionary():
    names = ["arc", "Élixir", "Encre", "Épée", "Fronde", "Loup 2", "Loup 10", "Œil", "Ours"]
    assert sorted(set(names), key=alphabetical) == names
