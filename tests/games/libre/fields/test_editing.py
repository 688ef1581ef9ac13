import random
from contextlib import suppress

import pytest

from app.games.libre.blueprint.fields import FieldKind
from app.world.refusal import Refusal
from tests.helpers.memory import invariants
from tests.helpers.memory.table import ENGLISH, refused


def test_every_sheet_gets_every_field_and_a_gauge_starts_full(table):
    table.field("Points de Cœur (été)", "gauge", start=4)
    table.field("Load max", start=9)
    table.field("Métier", "text")
    assert table.sheet(table.aude)["texts"] == {"notes": "", "metier": ""}
    assert table.values(table.make("Ogre", health=30)) == {
        "health": 30,
        "health_max": 30,
        "force": 2,
        "guard": 11,
        "loadmax": 9,
        "points_de_cœur_ete": 4,
        "points_de_cœur_ete_max": 4,
    }


@pytest.mark.parametrize(
    ("field", "code"),
    [
        ({"label": "FORCÉ"}, "libre.name-taken"),
        ({"label": "12"}, "libre.field-name"),
        ({"label": "…"}, "libre.field-name"),
        ({"label": "Cap", "name": "health_max"}, "libre.field-name"),
    ],
)
def test_a_name_is_free_and_can_be_typed(table, field, code):
    with refused(code):
        table.field(**field)


def test_a_new_name_reaches_sheets_formulas_cards_effects_and_calls(table):
    table.field("Force bonus", start=1)
    table.field("Heave", "roll", formula="@Force+@force_bonus+1d4[@force]")
    card = table.give(dice="1d6+@force", modifiers=[{"target": "force", "amount": 1}])
    table.do("card.move", card=card, place="equipped", character=table.aude)
    table.affect(kind="modify", target="force", amount=2)
    table.do("roll.call", roll={"type": "libre.roll", "roll": "heave"})
    before = table.state
    table.field("Might", replaces="force", name="might")
    assert (table.values()["might"], table.values()["guard"]) == (6, 13)
    assert table.blueprint.field("heave").formula == "@might+@force_bonus+1d4[@force]"
    assert "force" not in table.sheet(table.aude)["numbers"]
    table.fork().do("card.use", card=card, dice=[4])
    table.do("journal.undo")
    assert table.state == before
    table.field("Lift", "roll", "heave", name="lift", formula="1d4")
    table.do("roll.make", character=table.aude, call=next(iter(table.campaign.calls)), dice=[3])
    assert table.total == 3


def test_a_new_label_keeps_the_name_and_a_gauge_moves_both_its_numbers(table):
    table.affect(kind="wound", amount=4)
    table.field("Life", "gauge", "health")
    assert table.values()["health"] == 6
    table.field("Life", "gauge", "health", name="life")
    assert table.sheet(table.aude)["numbers"] == {"life": 6, "life_max": 10, "force": 3}


def test_a_rename_is_refused_rather_than_overwrite_or_overflow(table):
    table.make("Guest", might=9)
    with refused("libre.name-holds-a-value"):
        table.field("Might", replaces="force", name="might")
    table.give(dice="+".join(["@force"] * 10))
    with refused("libre.no-room"):
        table.field("Might", replaces="force", name="mightiness")


def test_a_field_that_a_formula_reads_stays(table):
    with refused("libre.in-use") as caught:
        table.do("libre.delete-field", name="force")
    assert ENGLISH(caught.value.text) == "“Guard” uses @force. Change it first."
    with refused("libre.in-use"):
        table.field("Force", "text", "force")


def test_a_deleted_field_leaves_its_values_until_the_gm_erases_them(table):
    table.field("Luck", start=7)
    card = table.give(impacts=[{"kind": "modify", "target": "luck", "amount": 1}])
    table.do("libre.delete-field", name="luck")
    assert "kept aside on 1 sheet.\n1 card still names it." in table.told()
    table.do("card.use", card=card)
    assert "luck" not in table.values()
    again = table.fork()
    again.field("Luck", start=0)
    assert again.values()["luck"] == 8
    with refused("not-found"):
        table.do("libre.erase", name="force")
    table.do("libre.erase", name="luck")
    assert "luck" not in table.sheet(table.aude)["numbers"]


def test_a_change_of_kind_sets_the_old_values_aside(table):
    table.field("Rank", start=7)
    table.field("Rank", "text", "rank")
    assert "kept aside on 1 sheet" in table.told()
    table.field("Rank", "gauge", "rank", start=1)
    assert (table.values()["rank"], table.values()["rank_max"]) == (7, 7)


def test_any_run_of_changes_leaves_a_design_that_loads_and_undoes_exactly(table):
    pick, names = random.Random(3).choice, ("force", "guard", "health", "strike", "luck", "omen")
    table.give(dice="1d6+@force", modifiers=[{"target": "guard", "amount": 1}])
    for _ in range(300):
        formula = pick(["@{}+1", "1d6+@{}", "9/@{}", "2 {}", "@{}_max>=3"]).format(pick(names))
        field = {
            "label": pick(names),
            "name": pick(names),
            "kind": pick([*FieldKind]),
            "formula": formula,
        }
        type, fields = pick(
            [
                *[("save-field", {"field": field, "replaces": pick(("", *names))})] * 4,
                (
                    "save-die",
                    {"name": pick(names), "faces": "A\n2", "replaces": pick(("", *names))},
                ),
                (pick(["delete-field", "delete-die", "erase"]), {"name": pick(names)}),
            ]
        )
        before = table.state
        with suppress(Refusal):
            table.do(f"libre.{type}", **fields)
        if table.state != before:
            assert invariants.reloaded(table.campaign) == table.campaign
            invariants.check_wording(
                [table.journal[-1].lines, [o.proposal for o in table.offers()]]
            )
            (undone := table.fork()).do("journal.undo")
            assert undone.state == before
    assert table.blueprint.edition > 30


def test_new_fields_go_above_the_notes_that_end_the_sheet(table):
    table.field("Story", "notes")
    table.field("Luck")
    assert [field.name for field in table.blueprint.fields][-3:] == ["luck", "notes", "story"]
