import pytest

from app.dice.die import Die, numbered


def test_a_face_listed_twice_is_twice_as_likely():
    die = Die.of("omen", ["sun", "moon", "sun"])
    assert die.faces == ("sun", "moon")
    assert [die.face_at(index) for index in range(die.size)] == ["sun", "sun", "moon"]


def test_a_numbered_die_has_each_face_once():
    assert [numbered(6).face_at(index) for index in range(6)] == [1, 2, 3, 4, 5, 6]
    with pytest.raises(IndexError):
        numbered(6).face_at(6)
