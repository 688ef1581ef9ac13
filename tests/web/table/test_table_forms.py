import pytest

from app.web.page.forms import command_body
from app.world.refusal import Invalid


def body(command, *fields):
    return command_body([("command", command), *fields])


def test_fields_are_laid_over_the_command_at_any_depth():
    given = body('{"type": "x", "sheet": {"a": 1, "b": 2}}', ("sheet.b", "3"), ("name", "Irka"))
    assert given == {"type": "x", "sheet": {"a": 1, "b": "3"}, "name": "Irka"}


def test_a_ticked_box_outranks_the_hidden_field_before_it():
    assert body("{}", ("on", "false"), ("on", "true")) == {"on": "true"}


def test_a_group_with_nothing_ticked_is_an_empty_list():
    assert body('{"faces": [1]}', ("faces[]", "")) == {"faces": []}
    assert body("{}", ("faces[]", ""), ("faces[]", "2"), ("faces[]", "9")) == {"faces": ["2", "9"]}


def test_an_optional_field_left_blank_is_not_sent():
    assert body("{}", ("to?", ""), ("text", "")) == {"text": ""}
    assert body("{}", ("to?", "gm")) == {"to": "gm"}


def test_a_row_whose_first_field_is_blank_is_dropped():
    rows = [("m.0.target", ""), ("m.0.amount", "1"), ("m.1.target", "tir"), ("m.1.amount", "2")]
    assert body("{}", *rows) == {"m": [{"target": "tir", "amount": "2"}]}


def test_a_button_takes_only_the_fields_that_it_names():
    given = body('{"only": ["flaw"]}', ("flaw", "1"), ("prediction[]", "4"))
    assert given == {"flaw": "1"}


@pytest.mark.parametrize("command", ["", "[]", "{", "[" * 100_000])
def test_a_command_that_is_no_json_object_is_refused(command):
    with pytest.raises(Invalid):
        body(command)
