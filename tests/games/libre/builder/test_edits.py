"""Adding, moving and removing the parts of an action."""

import pytest

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.builder.edits.models import ActionModel
from app.world.refusal import Invalid
from tests.helpers.memory.table import ENGLISH, Table, refused


@pytest.mark.parametrize("model", ActionModel)
def test_each_model_and_each_new_step_can_be_played_in_an_empty_campaign(model):
    table = Table("libre")
    table.do("libre.add-action", model=model)
    [action] = blueprint_of(table.campaign).actions
    for kind in ("roll", "offer", "change", "mark"):
        table.do("libre.edit-action", name=action.name, do="add", at="steps", value=kind)
    table.do("character.create", name="Aude")
    targets = [table.id("Aude")] * (action.target == "one")
    table.do("libre.act", character=table.id("Aude"), action=action.name, targets=targets)
    assert action.label in table.told()


def test_a_check_is_given_to_the_numbers_of_the_largest_section_and_one_undo_takes_it_back(table):
    for label in ("Climb", "Swim", "Sneak"):
        table.field(label, section="Skills", start=5)
    before = table.state
    table.do("libre.add-action", model="check")
    assert [f.name for f in table.blueprint.fields if f.action] == ["climb", "swim", "sneak"]
    assert table.chances("check", field="swim")["success"] == "7/10"  # 7 or more on a d20
    table.do("journal.undo")
    assert table.state == before


def test_a_label_changes_and_its_name_stays(table):
    table.edit(at="steps.0.bands.2.label", value="Fumble")
    table.edit(at="label", value="Smite")
    band = table.steps()[0].bands[2]
    assert (band.label, band.name, table.blueprint.actions[0].label) == ("Fumble", "miss", "Smite")


def test_a_step_about_the_target_brings_the_target_with_it(table):
    table.action({"roll": "r", "dice": "1d6"}, {"change": "health", "by": "-@r"})
    table.edit("it", at="steps.0.dice", value="1d6 + @target.speed")
    assert table.blueprint.action("it").target == "one"
    table.edit("it", at="aim", value="many.enemy")
    assert [step.each for step in table.steps("it")] == [True, True]
    with refused("libre.target-in-steps"):
        table.edit("it", at="aim", value="none")


@pytest.mark.parametrize(
    ("at", "message"),
    [
        ("steps.0", "Steps 2, 3, and 4 use this"),
        ("steps.0.bands.0", "Step 4 uses this"),
        ("inputs.0", "Step 1 uses this"),
    ],
)
def test_what_a_step_reads_cannot_be_removed_and_the_refusal_says_which(table, at, message):
    with refused("libre.read-by-steps") as caught:
        table.edit(do="remove", at=at)
    assert ENGLISH(caught.value.text).startswith(message)


def test_the_band_before_a_removed_last_one_takes_every_other_case(table):
    table.edit("blast", do="add", at="steps.1.bands")
    table.edit("blast", do="remove", at="steps.1.bands.2")
    assert [(b.name, b.when) for b in table.steps("blast")[1].bands] == [
        ("critical", "@dodge.natural = 20"),
        ("half", ""),
    ]


def test_a_step_moves_unless_it_would_come_before_its_roll(table):
    table.edit(do="up", at="steps.3")
    assert [step.kind for step in table.steps()] == ["roll", "offer", "mark", "change"]
    with refused("libre.cannot-move"):
        table.edit(do="down", at="steps.0")


def test_a_copied_roll_reads_its_own_dice(table):
    table.edit(do="copy", at="steps.0")
    assert table.steps()[1].bands[0].when == "@attack_2.natural = 20"


def test_an_input_can_become_a_choice_whose_options_come_and_go(table):
    table.edit(at="inputs.0.kind", value="choice")
    table.edit(do="add", at="inputs.0.options")
    table.edit(at="inputs.0.start", value="3")
    table.edit(at="inputs.0.options.2.value", value="−5", number=True)
    table.edit(do="remove", at="inputs.0.options.0")
    [edge] = table.blueprint.action("strike").inputs
    assert ([each.value for each in edge.options], edge.start) == ([2, -5], -5)


def test_an_edit_made_on_another_edition_is_refused(table):
    step = {"do": "add", "at": "steps", "value": "mark", "edition": table.blueprint.edition}
    table.edit(**step)
    with refused("libre.other-edition"):
        table.edit(**step)
    assert len(table.steps()) == 5


@pytest.mark.parametrize("do", ["set", "add", "remove", "up", "down", "copy"])
@pytest.mark.parametrize("at", ["", "name", "steps.9", "steps.x.if", "label.0", "steps.0.bands.7"])
def test_a_place_that_is_not_there_is_refused(table, do, at):
    with refused("not-found" if at or do != "set" else "invalid.unknown-field"):
        table.edit(do=do, at=at, value="1")


@pytest.mark.parametrize(
    "edit",
    [
        {"at": "label", "value": " "},
        {"at": "steps", "value": "x"},
        {"at": "steps.1.times", "value": "0"},
        {"at": "steps.0.dice", "value": "1d20 + @mihgt"},
        {"at": "steps.1.cost.luck", "value": "many", "number": True},
    ],
)
def test_a_bad_value_is_refused(table, edit):
    with pytest.raises(Invalid):
        table.edit(**edit)


def test_the_builders_undo_passes_over_what_was_played_since(table):
    table.edit(at="label", value="Smite")
    table.set(table.aude, health=4)
    table.do("journal.undo", state="blueprint")
    assert (table.blueprint.action("strike").label, table.number(table.aude)) == ("Strike", 4)
    table.do("journal.undo", state="blueprint")
    assert "blast" not in table.blueprint.actions_by_name


def test_a_later_roll_can_be_made_to_depend_on_an_earlier_one(table):
    table.edit(do="add", at="steps", value="roll")
    table.edit(do="add", at="steps.4.if")
    assert table.steps()[4].only_if == "not @attack.miss"


def test_a_new_offer_comes_before_what_its_roll_decides(table):
    hit = {"roll": "r", "dice": "1d6", "bands": [{"name": "hit", "when": "@r > 3"}, {"name": "no"}]}
    harm = {"if": "@r.hit", "roll": "harm", "dice": "1d8"}
    table.action(hit, harm, {"change": "health", "by": "-@harm"})
    for _ in range(2):
        table.edit("it", do="add", at="steps", value="offer")
    assert [s.kind for s in table.steps("it")] == ["roll", "offer", "offer", "roll", "change"]
    assert table.steps("it")[1].offer == "r"


def test_an_attack_aims_at_a_defence_that_is_a_plain_number():
    table = Table("libre")
    for label in ("Défense", "Force"):
        table.do("libre.save-field", field={"label": label})
    table.do("libre.add-action", model="attack")
    [roll] = blueprint_of(table.campaign).actions[0].rolls
    assert (roll.dice, roll.bands[1].when) == ("1d20 + @force", "@attack >= @target.defense")


def test_offers_are_made_to_go_round_together_and_apart(table):
    table.action({"roll": "r", "dice": "1d6"}, *[{"offer": "r", "add": "1"}] * 3)

    def groups_after(place, way):
        table.choose(table.cards("it")[place].sentence, "Order of the offers", way)
        return [step.group for step in table.steps("it")[1:]]

    first, second, third = groups_after(3, "in turn with the offer above")
    assert first != second == third != ""
    first, second, third = groups_after(2, "in turn with the offer above")
    assert first == second == third != ""
    first, second, third = groups_after(2, "after the offer above")
    assert first != second == third != ""
    with refused("not-found"):
        table.edit("it", at="steps.1.alternates", value="true")
