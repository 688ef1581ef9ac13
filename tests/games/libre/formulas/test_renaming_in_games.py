"""A new name reaches a game's actions, conditions and settings."""

import pytest

from tests.games.libre.game_table import GameTable
from tests.helpers.memory.table import refused


@pytest.fixture
def table():
    return GameTable()


def rename(table, old, new):
    field = table.blueprint.field(old).to_json() | {"name": new}
    return table.do("libre.save-field", field=field, replaces=old)


def dice_of(table, action="it"):
    return [step.dice for step in table.blueprint.action(action).rolls]


def test_a_game_plays_the_same_with_every_field_renamed(table):
    table.do("libre.edit-game", down="@health <= @health_max - 9", initiative="1d6 + @speed")
    table.field("Luck", "gauge", "luck", start=1, rest="@might")
    impact = {"kind": "afflict", "condition": "dazed"}
    table.do("character.affect", characters=[table.imp], impact=impact)
    renamed, old = table.fork(), ("health", "luck", "might", "speed", "guard")
    for name in old:
        rename(renamed, name, f"new_{name}")
    for each in (table, renamed):
        each.act("blast", each.ogre, each.imp, dice=[3, 3, 4, 20, 1])
        each.act("strike", each.ogre, dice=[20, 2])
        each.do("time.next-day", day=each.campaign.setup.day)
    for one in (table.aude, table.ogre, table.imp):
        assert renamed.values(one) == {f"new_{n}": v for n, v in table.values(one).items()}
    assert (table.number(table.ogre), table.number(table.imp)) == (10, 2)
    assert renamed.chances("strike", table.imp) == table.chances("strike", table.imp)
    assert renamed.blueprint.down == "@new_health <= @new_health_max - 9"
    assert renamed.blueprint.initiative == "1d6 + @new_speed"


def test_ranges_costs_durations_and_maximums_follow(table):
    table.do("libre.save-condition", condition={"label": "Sick", "modifiers": {"luck_max": -1}})
    table.action(
        {"roll": "r", "dice": "1d6"},
        {"offer": "r", "cost": {"luck": "@luck"}, "add": "@luck_max"},
        {"mark": "sick", "lasts": "@target.luck", "if": "@luck"},
        {"change": "luck", "by": "1"},
        target="one",
        range="@luck",
        cost={"luck": "@luck"},
    )
    written = table.blueprint.to_text().replace("luck", "fate")
    rename(table, "luck", "fate")
    assert table.blueprint.but(edition=table.blueprint.edition - 1).to_text() == written


def test_an_input_hides_a_field_of_its_name_but_not_the_targets(table):
    step = {"roll": "r", "dice": "@might + @target.might"}
    table.action(step, target="one", inputs=[{"name": "might"}])
    rename(table, "might", "brawn")
    assert dice_of(table) == ["@might + @target.brawn"]


def test_a_roll_hides_a_field_only_from_its_own_step_on(table):
    bands = [{"name": "high", "when": "@might > 5"}, {"name": "low"}]
    table.action(
        {"roll": "might", "dice": "1d6 + @might", "bands": bands},
        {"roll": "after", "dice": "@might + @might.high + count(@might, 6)"},
        {"change": "health", "by": "-@speed", "excess": "speed"},
        {"roll": "last", "dice": "@speed"},
    )
    rename(table, "might", "brawn")
    rename(table, "speed", "haste")
    steps = table.blueprint.action("it").steps
    assert dice_of(table) == ["1d6 + @brawn", "@might + @might.high + count(@might, 6)", "@speed"]
    assert (steps[0].bands[0].when, steps[2].by) == ("@might > 5", "-@haste")


@pytest.mark.parametrize("own", ["edge", "attack"])
def test_a_name_that_the_action_would_hide_is_refused(table, own):
    with refused("libre.name-taken"):
        rename(table, "might", own)
    rename(table, "speed", own)


def test_a_called_tap_follows_its_field(table):
    table.do("libre.add-skills", text="Climb 30")
    roll = {"type": "libre.act", "action": "skill_test", "field": "climb"}
    table.do("roll.call", roll=roll, characters=[table.aude])
    rename(table, "climb", "scale")
    table.do("roll.make", character=table.aude, call=next(iter(table.campaign.calls)), dice=[30])
    assert "Success" in table.told()


def test_a_gauge_keeps_its_name_while_an_action_waits_to_change_it(table):
    table.act("strike", table.ogre, dice=[2])
    with refused("libre.action-waits"):
        rename(table, "health", "life")
    rename(table, "might", "brawn")
    table.answer(table.options[0], dice=[15, 4])
    assert table.number(table.ogre) == 20 - 4 - 3


def test_a_die_is_renamed_in_actions_initiative_and_cards_dice(table):
    table.do("libre.save-die", name="omen", faces="1\n5")
    table.do("libre.save-card-field", field={"name": "harm", "kind": "roll", "formula": "omen"})
    table.do("libre.edit-game", initiative="2 omen")
    table.action({"roll": "omen", "dice": "1domen"}, {"roll": "r", "dice": "@omen + omen"})
    table.do("libre.save-die", name="sign", faces="1\n5", replaces="omen")
    assert dice_of(table) == ["1dsign", "@omen + sign"]
    assert (table.blueprint.initiative, table.blueprint.card_fields[0].formula) == (
        "2 sign",
        "sign",
    )


def test_a_name_too_long_for_a_step_is_refused(table):
    table.action({"roll": "r", "dice": "+".join(["@might"] * 20)})
    with refused("libre.no-room"):
        rename(table, "might", "m" * 30)
