import pytest

from app.world.refusal import Invalid
from tests.helpers.memory.table import ENGLISH, FRENCH, refused

ROLL = {"roll": "a", "dice": "1d6"}
HIT, MISS = {"name": "hit", "when": "@a > 3"}, {"name": "miss"}
ONE, MANY = {"target": "one"}, {"target": "many"}


@pytest.mark.parametrize(
    ("steps", "more", "code", "place"),
    [
        ([{"dice": "1d6"}], {}, "invalid.step", "steps.0"),
        ([ROLL | {"by": 1}], {}, "invalid.unknown-field", "steps.0.by"),
        ([ROLL] * 31, {}, "invalid.too-many", "steps"),
        ([ROLL, ROLL], {}, "libre.name-in-action", "steps.1.roll"),
        ([ROLL | {"roll": "target"}], {}, "libre.name-in-action", "steps.0.roll"),
        ([ROLL | {"roll": "a b"}], {}, "libre.bad-name", "steps.0.roll"),
        ([ROLL | {"dice": ""}], {}, "invalid.empty", "steps.0.dice"),
        ([ROLL | {"dice": "1d6 + @mihgt"}], {}, "libre.unknown-name", "steps.0.dice"),
        ([ROLL | {"dice": "1d6 + @a"}], {}, "libre.not-rolled-yet", "steps.0.dice"),
        ([ROLL | {"dice": "if(@might, 1, 1d1!)"}], {}, "dice.endless", "steps.0.dice"),
        ([ROLL | {"dice": "1d5000"}], {}, "libre.too-many-sides", "steps.0.dice"),
        ([ROLL | {"dice": "@target.might"}], {}, "libre.no-target", "steps.0.dice"),
        ([ROLL | {"dice": "@target.might"}], MANY, "libre.needs-each", "steps.0.dice"),
        ([ROLL | {"dice": "@card.damage"}], {}, "libre.no-card-fields", "steps.0.dice"),
        ([ROLL | {"if": "1d6"}], {}, "libre.no-dice-here", "steps.0.if"),
        ([ROLL | {"who": "target"}], MANY, "libre.needs-each", "steps.0.who"),
        ([ROLL | {"bands": [HIT]}], {}, "libre.last-band", "steps.0.bands.0.when"),
        ([ROLL | {"bands": [MISS, HIT]}], {}, "libre.no-when", "steps.0.bands.0.when"),
        ([ROLL | {"bands": [HIT, HIT, MISS]}], {}, "libre.name-taken", "steps.0.bands.1.name"),
        (
            [ROLL | {"bands": [{"name": "rank"}]}],
            {},
            "libre.name-in-action",
            "steps.0.bands.0.name",
        ),
        (
            [ROLL | {"bands": [HIT | {"when": "@a.miss"}, MISS]}],
            {},
            "libre.cycle",
            "steps.0.bands.0.when",
        ),
        ([ROLL, {"change": "luck", "by": "@a.hit"}], {}, "libre.unknown-name", "steps.1.by"),
        (
            [ROLL, {"change": "luck", "by": "count(@might, 6)"}],
            {},
            "libre.unknown-name",
            "steps.1.by",
        ),
        (
            [ROLL | {"each": True}, {"change": "luck", "by": "@a"}],
            MANY,
            "libre.needs-each",
            "steps.1.by",
        ),
        ([{"offer": "a", "add": 1}, ROLL], {}, "libre.no-such-roll", "steps.0.offer"),
        ([ROLL, {"offer": "a"}], {}, "libre.add-or-reroll", "steps.1.add"),
        ([ROLL, {"offer": "a", "reroll": "5..2"}], {}, "libre.bad-faces", "steps.1.reroll"),
        (
            [ROLL, {"offer": "a", "add": 1, "cost": {"might": 1}}],
            {},
            "libre.not-a-gauge",
            "steps.1.cost.might",
        ),
        ([{"change": "target.might", "by": 1}], ONE, "libre.not-a-gauge", "steps.0.change"),
        ([{"change": "target.luck", "by": 1}], {}, "libre.no-target", "steps.0.change"),
        ([{"mark": "dizzy"}], {}, "libre.unknown-condition", "steps.0.mark"),
        ([ROLL], {"verdict": "a"}, "libre.no-such-verdict", "verdict"),
        ([ROLL], {"cost": {"luck": -1}}, "invalid.too-small", "cost.luck"),
        ([ROLL], ONE | {"range": "@target.speed"}, "libre.target-too-soon", "range"),
        ([ROLL], {"inputs": [{"name": "x", "kind": "gauge"}]}, "libre.one-of", "inputs.0.kind"),
    ],
)
def test_an_action_with_a_fault_is_refused_with_its_place(table, steps, more, code, place):
    with refused(code, Invalid) as caught:
        table.action(*steps, **more)
    assert caught.value.field == f"action.{place}"
    assert ENGLISH(caught.value.text) != FRENCH(caught.value.text)


@pytest.mark.parametrize(
    ("more", "code", "field"),
    [
        ({"action": "dance"}, "invalid.choice", "action"),
        ({"targets": []}, "libre.pick-a-target", "targets"),
        ({"inputs": {"egde": 1}}, "invalid.unknown-field", "inputs.egde"),
        ({"inputs": {"edge": 2}}, "invalid.too-big", "inputs.edge"),
        ({"field": "might"}, "invalid.choice", "field"),
    ],
)
def test_a_command_that_does_not_fit_its_action_is_refused(table, more, code, field):
    fields = {"character": table.aude, "action": "strike", "targets": [table.ogre]}
    with refused(code, Invalid) as caught:
        table.do("libre.act", **fields | more)
    assert caught.value.field == field


def test_numbers_that_make_nonsense_of_a_step_name_it_and_change_nothing(table):
    table.action({"change": "luck", "by": -1}, {"change": "health", "by": "-6 / @luck"})
    with refused("libre.step-fails") as caught:
        table.act("it")
    assert "step 2" in ENGLISH(caught.value.text) and table.number(table.aude, "luck") == 1


def test_an_action_that_is_too_much_work_is_refused(table):
    table.action(*({"roll": f"r{n}", "dice": "900d6"} for n in range(30)))
    with refused("libre.too-much-work"):
        table.act("it")


@pytest.mark.parametrize(
    ("type", "name"), [("field", "luck"), ("field", "guard"), ("condition", "dazed")]
)
def test_what_an_action_uses_cannot_be_deleted(table, type, name):
    with refused("libre.in-use") as caught:
        table.do(f"libre.delete-{type}", name=name)
    assert "Strike" in ENGLISH(caught.value.text)


def test_a_gauge_keeps_its_name_while_an_action_waits(table):
    table.act("strike", table.ogre, dice=[2])
    with refused("libre.action-waits"):
        table.field("Health", "gauge", "health", name="life")
