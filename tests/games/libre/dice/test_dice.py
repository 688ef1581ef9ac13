import pytest

from app.games.libre.dice.faces import read_faces, written_faces
from tests.helpers.memory.table import refused


def test_an_undo_cannot_take_a_die_from_under_a_later_formula(table):
    made = table.do("libre.save-die", name="coin", faces="Heads\nTails")
    table.field("Toss", "roll", formula="coin")
    with refused("undo-conflict"):
        table.do("journal.undo", seq=made.seq)
    with refused("libre.in-use"):
        table.do("libre.delete-die", name="coin")


def test_a_renamed_die_is_renamed_wherever_it_is_rolled(table):
    table.do("libre.save-die", name="Écu", faces="1\n5")
    table.field("Toss", "roll", formula="2 ecu + 1dÉcu[ecu]")
    card = table.give(dice="ecu+@force")
    table.do("libre.save-die", name="sou", faces="1\n5", replaces="Écu")
    assert table.blueprint.field("toss").formula == "2 sou + 1dsou[ecu]"
    table.do("card.use", card=card, dice=[2])
    assert table.total == 8


def test_faces_read_back_as_they_were_written(table):
    text = "3\n−1\n\n Hit = 2 \nMiss\n10 gold\n12 = 0\na=b = 0\n★★=+2"
    table.do("libre.save-die", name="odd", faces=text)
    [die] = table.blueprint.dice
    assert die.shape.faces == (3, -1, "Hit", "Miss", "10 gold", "12", "a=b", "★★")
    assert die.shape.values == (3, -1, 2, 0, 0, 0, 0, 2)
    assert read_faces(written_faces(die)) == die.faces


@pytest.mark.parametrize(
    ("name", "faces", "code"),
    [
        *((name, "1\n2", "libre.die-name") for name in ("d", "d20", "two words", "")),
        *((name, "1\n2", "libre.die-reserved") for name in ("max", "Floor", "dfkh", "xdie")),
        *((name, "1\n2", "libre.name-taken") for name in ("DRAIN", "rain", "ddrain")),
        ("fate", "alone", "libre.face-count"),
        ("fate", "1\n" * 101, "libre.face-count"),
        ("fate", "1\nHit = one", "libre.face-worth"),
        ("fate", "1\n1000", "libre.face-worth"),
        ("fate", "1\n" + "9" * 3000, "libre.face-too-long"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_die_is_refused(table, name, faces, code):
    table.do("libre.save-die", name="drain", faces="1\n2")
    with refused(code):
        table.do("libre.save-die", name=name, faces=faces)
