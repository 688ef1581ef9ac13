"""Every number field reads a number as the books print it."""

import json
import re
from html import unescape

import pytest

from app.games import GAMES
from app.referee.commands.tables import read_cell
from app.referee.validation import validated
from app.rules.tables import NumberColumn
from app.world.entity import Model
from app.world.refusal import Invalid
from app.world.text import Text
from tests.helpers.memory.table import Table
from tests.helpers.server.driver import Caller

SHEET_BOX = re.compile(
    r'name="command" value="([^"]*character\.edit[^"]*)">(?:(?!</form>).)*?inputmode="(\w+)"', re.S
)


class Numbers(Model):
    whole: int | None = None
    measure: float | None = None
    named: dict[str, tuple[int, ...]] = {}  # noqa: RUF012
    words: str = ""


@pytest.mark.parametrize(
    ("typed", "read"),
    [("–20", -20), ("−20", -20), ("— 20", -20), (" - 20 ", -20), ("+3", 3), ("1\u202f200", 1200)],
)
def test_a_number_is_read_at_any_depth_and_words_are_left_alone(typed, read):
    body = {"whole": typed, "measure": typed, "named": {"a": [1, typed]}, "words": typed}
    found = Numbers(whole=read, measure=read, named={"a": (1, read)}, words=typed)
    assert validated(Numbers, body) == found


def test_a_decimal_comma_is_read_where_decimals_are_allowed():
    assert validated(Numbers, {"measure": "–12,5"}).measure == -12.5


@pytest.mark.parametrize("typed", ["12,5", "1,000", "4–5", "1 2", "–", "––2"])
def test_what_is_no_whole_number_is_still_refused(typed):
    with pytest.raises(Invalid) as caught:
        validated(Numbers, {"measure": "–1", "whole": typed})
    assert (caught.value.code, caught.value.field) == ("invalid.integer", "whole")


def sheet_boxes(client, game):
    """The GM, and the command and the keypad of each number box of a hero and of an adversary."""
    gm = Caller.open_campaign(client, game=game)
    table = client.get(gm.reply["seat_url"]).headers["location"]
    sides = {one["side"]: one["id"] for one in gm.get()["characters"]}
    pages = "".join(client.get(f"{table}?tab=sheets&character={id}").text for id in sides.values())
    boxes = [(json.loads(unescape(command)), keys) for command, keys in SHEET_BOX.findall(pages)]
    assert boxes
    return gm, boxes


@pytest.mark.parametrize("game", GAMES)
def test_a_sheet_reads_the_books_minus_and_a_phone_can_type_it(client, game):
    gm, boxes = sheet_boxes(client, game)
    without_a_minus_key = []
    for command, keys in boxes:
        typeset, plain = (gm.post({**command, "value": value}) for value in ("–1", "-1"))
        assert typeset.status_code == plain.status_code, command
        assert typeset.json().get("code") == plain.json().get("code"), command
        if plain.is_success and keys != "text":
            without_a_minus_key.append(command["field"])
    assert not without_a_minus_key


def test_a_roll_takes_such_a_modifier_and_a_die_such_a_face():
    table = Table("libre")
    table.do("character.create", name="Aude")
    table.do("libre.save-die", name="omen", faces="–2\nCurse = –3")
    field = {"label": "Pray", "kind": "roll", "formula": "omen"}
    table.do("libre.save-field", field=field)
    table.do("libre.roll", character=table.id("Aude"), roll="pray", modifier="–20", dice=[1])
    assert next(line.roll.total for line in table.journal[-1].lines if line.roll) == -22


def test_a_tables_cell_takes_such_a_number():
    column = NumberColumn("bonus", Text("plain", text="Bonus"), 0, least=-20, most=20)
    assert read_cell(column, "–20", "value") == -20
