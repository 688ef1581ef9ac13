"""An area in a game file and in the builder, and the save of a card."""

import tomllib
from fractions import Fraction

import pytest

from app.referee.rehearsal import scratch_draft
from app.rules.shared.saves import odds_against
from tests.games.libre.builder.building import BuilderTable, sentences_of, words_of
from tests.games.libre.files.games import BARE, exported, opened
from tests.games.libre.files.test_reading import refusal_of
from tests.helpers.memory.table import ENGLISH

GAME = f'{BARE}[[field]]\nname = "might"\n[[action]]\nname = "blast"\n'
MANY = f'{GAME}target = "many"\n'


@pytest.mark.parametrize(
    "area",
    [
        '{ shape = "circle", size = 2 }',
        '{ shape = "cone", size = "@might + 1" }',
        '{ shape = "line", size = 8, width = 2 }',
    ],
)
def test_an_action_s_area_is_exported_as_it_was_written(area):
    file = f"{MANY}area = {area}"
    assert tomllib.loads(exported(opened(file)))["action"] == tomllib.loads(file)["action"]


def test_a_card_s_area_is_exported_whole():
    file = f'{BARE}[[card]]\nname = "bomb"\narea = {{ shape = "circle", size = 2 }}'
    assert tomllib.loads(exported(opened(file)))["card"] == tomllib.loads(file)["card"]


@pytest.mark.parametrize(
    ("file", "key", "cause"),
    [
        (GAME + 'area = { shape = "cone", size = 2 }', "area", "many targets"),
        (MANY + 'area = "cone"', "area", "a shape and a size"),
        (MANY + 'area = { shape = "cube", size = 2 }', "area.shape", "circle"),
        (MANY + 'area = { shape = "cone" }', "area.size", "missing"),
        (MANY + 'area = { shape = "cone", size = 0 }', "area.size", "1"),
        (MANY + 'area = { shape = "cone", size = 101 }', "area.size", "100"),
        (MANY + 'area = { shape = "cone", size = 1.5 }', "area.size", "whole"),
        (MANY + 'area = { shape = "cone", size = "1d6" }', "area.size", "ice"),
        (MANY + 'area = { shape = "cone", size = "@mihgt" }', "area.size", "@might"),
        (MANY + 'area = { shape = "cone", size = 2, width = 2 }', "area.width", "a line"),
        (MANY + 'range = 3\narea = { shape = "cone", size = 2 }', "range", "its size"),
    ],
)
def test_a_bad_area_is_refused_with_its_place(file, key, cause):
    said = refusal_of(file).text.params
    assert key in ENGLISH(said["place"])
    assert cause in ENGLISH(said["cause"])


def test_a_size_follows_a_field_that_is_renamed():
    table = opened(MANY + 'area = { shape = "cone", size = "@might" }')
    table.do("libre.save-field", field={"label": "Power", "name": "power"}, replaces="might")
    assert '"@power"' in exported(table)


def test_the_builder_gives_an_action_an_area_and_takes_it_away():
    table = BuilderTable()

    def aim():
        found = sentences_of(table.blueprint, table.blueprint.action("blast"))
        return next(each for each in found if words_of(each).startswith("Aims"))

    table.choose(aim(), "Area", "in a circle of", "blast")
    assert words_of(aim()).endswith("in a circle of 2 squares in radius, within 8 squares")
    table.choose(aim(), "Area", "on a line of", "blast")
    table.edit("blast", at="area.size", value="7")
    assert words_of(aim()).endswith("on a line of 7 squares, and 1 wide")
    table.edit("blast", at="aim", value="one.usual")
    assert table.blueprint.action("blast").area is None


SAVES = f"""{BARE}
[[field]]
name = "dodge"
kind = "roll"
formula = "1d20"

[[field]]
name = "might"
action = "check"

[[action]]
name = "check"
inputs = [{{ name = "bar" }}]

[[action.step]]
roll = "test"
dice = "1d20 + @field"
bands = [{{ name = "success", when = "@test >= @bar" }}, {{ name = "failure" }}]

[[card]]
name = "bomb"
save = """


@pytest.mark.parametrize(
    "save",
    [
        '{ action = "check", field = "might", inputs = { bar = 15 } }',
        '{ roll = "dodge", difficulty = 15, on_success = "nothing" }',
    ],
)
def test_a_card_s_save_can_be_rolled_and_is_exported(save):
    table = opened(SAVES + save)
    assert tomllib.loads(exported(table))["card"] == tomllib.loads(SAVES + save)["card"]
    table.do("character.create", name="Aude")
    [bomb], draft = table.campaign.designs.values(), scratch_draft(table.view())
    assert odds_against(draft, bomb.save, table.id("Aude")).success == Fraction(14, 20)


@pytest.mark.parametrize(
    ("save", "key"),
    [
        ("{}", "save"),
        ('{ action = "check", roll = "dodge" }', "save"),
        ('{ action = "chek" }', "save.action"),
        ('{ action = "check" }', "save.field"),
        ('{ action = "check", field = "might", inputs = { bra = 1 } }', "save.inputs"),
        ('{ roll = "might" }', "save.roll"),
    ],
)
def test_a_bad_save_is_refused_with_its_place(save, key):
    assert key in ENGLISH(refusal_of(SAVES + save).text.params["place"])
