import pytest

from app.world.refusal import Invalid
from tests.helpers.memory.table import ENGLISH, FRENCH, refused


def test_computed_fields_read_each_other_in_any_order_and_round_down(table):
    table.field("Twice", "computed", formula="2*@GUARD - @health_max")
    table.do("libre.move-field", name="twice", place=1)
    assert (table.values()["guard"], table.values()["twice"]) == (11, 12)
    table.do("character.edit", character=table.aude, field="sheet.numbers.force", value="-3")
    assert table.told() == "Aude: Force from 3 to −3."
    assert (table.values()["guard"], table.values()["twice"]) == (8, 6)


@pytest.mark.parametrize(
    ("kind", "formula", "told"),
    [
        ("roll", "1d20+@froce", "Nothing is called @froce. These can be read: @health,"),
        ("roll", "1d20+@notes", "@notes is a text or a button"),
        ("roll", "1d20+", "character 6"),
        ("roll", "2 omen", "character 3"),
        ("roll", "1d5000", "1000 faces"),
        ("roll", " ", "empty"),
        ("computed", "1d6", "rolls no dice"),
        ("computed", "@force/0", "zero"),
        ("computed", "@new+1", "@new → @new"),
    ],
)
def test_a_bad_formula_is_refused_beside_its_box(table, kind, formula, told):
    with pytest.raises(Invalid) as caught:
        table.field("New", kind, formula=formula)
    assert (caught.value.field, told in ENGLISH(caught.value.text)) == ("field.formula", True)
    assert FRENCH(caught.value.text)


def test_a_cycle_is_spelt_out(table):
    table.field("Dodge", "computed", formula="@guard+1")
    with refused("libre.cycle") as caught:
        table.field("Force", "computed", "force", formula="@dodge")
    assert "@force → @dodge → @guard → @force" in ENGLISH(caught.value.text)


def test_numbers_that_defeat_a_formula_spoil_only_that_sheets_field(table):
    table.field("Share", "computed", formula="12/(@force-2)")
    table.field("Gamble", "roll", formula="1d6+@share")
    weak = table.make("Weak")
    assert (table.values()["share"], "share" in table.values(weak)) == (12, False)
    with refused("libre.no-value"):
        table.do("libre.roll", character=weak, roll="gamble")
    assert [o.proposal.command.roll for o in table.offers(character=weak)] == ["roll", "strike"]


def test_an_unknown_name_is_not_answered_with_the_fields_own(table):
    with refused("libre.unknown-name") as caught:
        table.field("Dodge", "computed", formula="@agility")
    assert caught.value.text.params["known"] == ("@health", "@health_max", "@force", "@guard")
