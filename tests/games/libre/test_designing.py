"""The GM designs the sheet and the dice, and changes them without losing anything."""

import random
from contextlib import suppress

import pytest

from app.games.libre.blueprint import Kind
from app.games.libre.dice import read_faces, written_faces
from app.world.refusal import Invalid, Refusal
from tests.referee import audit
from tests.support import ENGLISH, FRENCH, refused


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
        ("roll", "1d20+@froce", "No field is named @froce. The sheet has @health, @health_max,"),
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
    assert ENGLISH(caught.value.text) == "The formula of Guard uses @force. Change it first."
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


def test_any_run_of_changes_leaves_a_design_that_loads_and_undoes_exactly(table):
    pick, names = random.Random(3).choice, ("force", "guard", "health", "strike", "luck", "omen")
    table.give(dice="1d6+@force", modifiers=[{"target": "guard", "amount": 1}])
    for _ in range(300):
        formula = pick(["@{}+1", "1d6+@{}", "9/@{}", "2 {}", "@{}_max>=3"]).format(pick(names))
        field = {
            "label": pick(names),
            "name": pick(names),
            "kind": pick([*Kind]),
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
            assert audit.reloaded(table.campaign) == table.campaign
            audit.check_wording([table.journal[-1].lines, [o.proposal for o in table.offers()]])
            (undone := table.fork()).do("journal.undo")
            assert undone.state == before
    assert table.blueprint.edition > 30


def test_an_unknown_name_is_not_answered_with_the_fields_own(table):
    with refused("libre.unknown-name") as caught:
        table.field("Dodge", "computed", formula="@agility")
    assert caught.value.text.params["known"] == ("@health", "@health_max", "@force", "@guard")


def test_new_fields_go_above_the_notes_that_end_the_sheet(table):
    table.field("Story", "notes")
    table.field("Luck")
    assert [field.name for field in table.blueprint.fields][-3:] == ["luck", "notes", "story"]
