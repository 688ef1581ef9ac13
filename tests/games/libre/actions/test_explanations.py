"""The working of a roll and the reason for its band, for the GM and from behind a veil."""

import pytest

from tests.games.libre.game_table import GameTable
from tests.helpers.memory.table import ENGLISH, FRENCH, refused


def banded(roll, dice, when, **more):
    bands = [{"name": "good", "when": when}, {"name": "bad"}]
    return {"roll": roll, "dice": dice, "bands": bands, **more}


@pytest.fixture
def table():
    table = GameTable()
    table.ines = table.join("Inès", table.aude)
    return table


@pytest.fixture
def troll(table):
    table.do("character.veil", character=(troll := table.make("Troll", speed=73, health=61)))
    return troll


def read_by_the_player(table):
    lines = table.view(table.ines).lines(table.journal[-1].lines)
    return "\n".join(ENGLISH(text) for line in lines for text in (line.text, line.detail) if text)


@pytest.mark.parametrize(
    ("when", "reason"),
    [
        ("@first.bad", "first: good"),
        ("not @first.bad", "first: good"),
        ("@skipped.good", "skipped: not rolled"),
        ("@edge", "edge: no"),
        ("@luck", "Luck: yes"),
        ("@might", "Might 3"),
    ],
)
def test_a_name_that_is_a_test_is_explained_in_words(table, when, reason):
    skipped = banded("skipped", "1d6", "@skipped > 3", **{"if": False})
    steps = banded("first", "1d6", "@first > 3"), skipped, banded("last", 1, when)
    table.action(*steps, inputs=[{"name": "edge", "kind": "switch"}])
    table.act("it", dice=[5])
    assert read_by_the_player(table).endswith(f"\n{reason}")


def test_an_excess_is_not_shown_by_its_name(table):
    table.action({"change": "luck", "by": -4, "excess": "xs"}, banded("r", "1d6 + @xs", "@xs > 2"))
    table.act("it", dice=[5])
    assert read_by_the_player(table).endswith("[5] + 3 surplus = 8\nAude: good\nsurplus 3 > 2")


def test_no_dice_are_shown_as_nought(table):
    table.action({"roll": "r", "dice": "1d6 + (@might - 3)d6"})
    table.act("it", dice=[5])
    assert table.told().endswith("[5] + 0 = 5")


def test_a_loss_is_shown_without_its_brackets(table):
    table.act("strike", table.ogre, dice=[13, 5])
    assert "Aude, Health: [5] + 3 Might = 8" in table.told()


def test_a_field_keeps_its_label_until_the_roll_of_its_name(table):
    table.action(banded("might", "1d6 + @might", "@might > 3", label="Heave"))
    table.act("it", dice=[5])
    assert read_by_the_player(table).endswith("[5] + 3 Might = 8\nAude: good\nHeave 8 > 3")


def test_a_veiled_target_hides_nothing_that_does_not_read_it(table, troll):
    hurt = {"change": "target.health", "by": "-if(@r.good and @r.natural > 1, 2d6, 1d6)"}
    table.action(banded("r", "1d20", "@r >= 12"), hurt, target="one")
    table.act("it", troll, dice=[15, 2, 4])
    assert "r 15 ≥ 12" in read_by_the_player(table) and "[2, 4] = 6" in read_by_the_player(table)


@pytest.mark.parametrize(
    ("steps", "read", "secret"),
    [
        ([{"roll": "a", "dice": "@target.speed"}], "@a", "73"),
        ([{"roll": "a", "dice": "@target.speed"}, {"roll": "b", "dice": "@a"}], "@b", "73"),
        ([{"roll": "a", "dice": "1d20 + @target.speed", "who": "target"}], "@a.natural", "17"),
        ([{"change": "target.health", "by": -100, "excess": "xs"}], "@xs", "39"),
    ],
)
def test_a_veiled_number_stays_so_through_later_steps(table, troll, steps, read, secret):
    table.action(*steps, banded("r", f"1d20 + {read}", f"{read} > 5"), target="one")
    table.act("it", troll, dice=[17, 17] if "natural" in read else [1])
    assert secret in table.told() and secret not in read_by_the_player(table)


def test_a_roll_named_as_a_field_does_not_unveil_it(table, troll):
    table.action({"roll": "speed", "dice": "1d6 + @speed", "who": "target"}, target="one")
    table.act("it", table.aude, character=troll, dice=[1])
    assert "73" in table.told() and "73" not in read_by_the_player(table)


@pytest.mark.parametrize("kept", ["character.veil", "character.hide"])
def test_what_an_adversary_pays_is_kept_with_its_numbers(table, kept):
    table.do(kept, character=(troll := table.make("Troll", speed=37, health=99)))
    price = {"health": "@speed"}
    offer = {"offer": "r", "add": 1, "cost": price}
    table.action({"roll": "r", "dice": "1d6"}, offer, cost=price, target="one")
    table.act("it", table.aude, character=troll, dice=[1])
    assert "37" in table.told() and "37" not in read_by_the_player(table)
    table.answer("pay")
    assert "37" in table.told() and "37" not in read_by_the_player(table)


def test_a_decimal_needs_no_quotes(table):
    table.action(banded("r", 2.5, "@r = 2"), target="one", range=1.5)
    assert table.chances("it", table.ogre) == {"good": "1", "bad": "0"}


@pytest.mark.parametrize(
    ("step", "more", "code"),
    [
        ({"roll": "r", "dice": "1d6"}, {"target": "one", "range": -1}, "invalid.too-small"),
        ({"mark": "dazed", "lasts": 0}, {}, "invalid.too-small"),
    ],
)
def test_what_could_never_work_is_refused_with_its_cause(table, step, more, code):
    with refused(code):
        table.action(step, **more)


def test_a_reason_has_the_reader_s_decimal_mark_and_no_endless_number(table):
    huge = "*".join(["@might"] * 60)
    bands = [{"name": "yes", "when": f"@a > 1/2 and @a < {huge}/7"}, {"name": "no"}]
    table.action({"roll": "a", "dice": "1d6", "bands": bands})
    table.set(table.aude, might=999_999)
    table.act("it", dice=[4])
    assert table.told(tongue=FRENCH).splitlines()[-1] == "a 4 > 0,5 et a 4 < …"


@pytest.mark.parametrize(
    ("dice", "faces", "terms"),
    [
        ("max(0, 1d6 - @might)", [5], [("Might", -3)]),
        ("max(0, 1d6 - @might)", [2], []),
        ("{1d8, 1d6}kh1 + @speed", [2, 5], [("Speed", 4)]),
        ("{1d8 + 1, 1d6}kh1 + @speed", [2, 5], []),
    ],
)
def test_a_roll_is_shown_as_dice_and_terms_only_if_they_add_up_to_it(table, dice, faces, terms):
    table.action({"roll": "a", "dice": dice})
    roll = table.act("it", dice=faces).lines[1].roll
    assert [(term.label, term.amount) for term in roll.terms] == terms
