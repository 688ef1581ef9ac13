"""The GM's own conditions: what they add, how long they last, and what becomes of them."""

import pytest

from tests.helpers.memory import invariants
from tests.helpers.memory.table import ENGLISH, FRENCH, refused


def save(table, **condition):
    return table.do("libre.save-condition", condition=condition)


def afflict(table, condition, one=None, kind="afflict", **duration):
    impact = {"kind": kind, "condition": condition, **duration}
    return table.do("character.affect", characters=[one or table.aude], impact=impact)


def chips(table, one=None, seat=None):
    seen = table.view(seat)
    return seen.status(seen.campaign.characters[one or table.aude]).chips


def next_day(table):
    table.do("time.next-day", day=table.campaign.setup.day)


def test_modifiers_add_once_reach_computed_fields_and_go_with_the_condition(table):
    before = table.values(table.aude)
    afflict(table, "dazed")
    afflict(table, "dazed")
    assert table.values(table.aude) == before | {"might": 1, "speed": 2, "guard": 12}
    save(table, name="dazed", label="Dazed", modifiers={"guard": -5})
    assert table.values(table.aude) == before | {"guard": 9}
    afflict(table, "dazed", kind="cure")
    assert table.values(table.aude) == before


def test_every_roll_and_a_maximum_can_be_modified(table):
    rows = [{"target": "modifier", "amount": -4}, {"target": "health_max", "amount": -3}]
    table.do("libre.save-condition", condition={"label": "Weary"}, modifiers=rows)
    afflict(table, "weary")
    # 1d20 + 3 − 4 reaches a guard of 14 on 15 to 19, and a 20 is critical.
    assert table.chances("strike", table.ogre) == {"critical": "1/20", "hit": "1/4", "miss": "7/10"}
    assert table.values(table.aude)["health_max"] == 12 - 3 == table.number(table.aude)


@pytest.mark.parametrize(
    ("targets", "code"),
    [
        (["health"], "libre.modify-the-maximum"),
        (["notes"], "libre.not-modifiable"),
        (["might", "might"], "libre.modified-twice"),
    ],
)
def test_a_modifier_that_would_do_nothing_is_refused(table, targets, code):
    rows = [{"target": target, "amount": 1} for target in targets]
    with refused(code):
        table.do("libre.save-condition", condition={"label": "Odd"}, modifiers=rows)


@pytest.mark.parametrize(("duration", "days"), [({}, 2), ({"until": "day", "lasts": 3}, 3)])
def test_it_lasts_as_usual_unless_told_otherwise(table, duration, days):
    save(table, label="Sick", until="day", lasts=2)
    afflict(table, "sick", **duration)
    for _ in range(days):
        assert chips(table)
        next_day(table)
    assert not chips(table)


def test_a_card_gives_the_usual_duration_too(table):
    save(table, label="Sick", until="day", lasts=2)
    design = {"name": "Toadstool", "impacts": [{"kind": "afflict", "condition": "sick"}]}
    table.do("card.give", character=table.aude, design=design)
    table.do("card.use", card=max(table.campaign.cards))
    [effect] = table.campaign.effects.values()
    assert (effect.until, effect.left) == ("day", 2)


def test_one_for_a_roll_counts_in_that_roll_and_no_other(table):
    save(table, label="Inspired", modifiers={"modifier": 5}, until="roll")
    table.set(table.aude, luck=0)
    afflict(table, "inspired")
    table.act("strike", table.ogre, dice=[6, 1])
    assert table.number(table.ogre) == 16 and not chips(table)


def test_one_for_a_turn_ends_with_its_bearers_next_turn(table):
    save(table, label="Slow", until="turn")
    table.do("fight.start")
    assert table.campaign.fight.order[:2] == (table.aude, table.ogre)
    afflict(table, "slow", table.ogre)
    table.do("libre.end-turn", character=table.aude)
    assert chips(table, table.ogre)
    table.do("libre.end-turn", character=table.ogre)
    assert not chips(table, table.ogre)


@pytest.mark.parametrize(
    "condition",
    [
        {"label": "Écœuré"},
        {"label": "Оглушён"},
        {"label": "☠"},
        {"label": "毒"},
        {"name": "épuisé"},
        {"name": "".join(chr(0x4E00 + 257 * n) for n in range(80))},
    ],
)
def test_a_name_in_any_script_is_put_on_stored_and_lifted(table, condition):
    save(table, **condition, modifiers={"might": -1})
    name = table.blueprint.conditions[-1].name
    afflict(table, name)
    assert table.values(table.aude)["might"] == 2
    assert invariants.reloaded(table.campaign) == table.campaign
    afflict(table, name, kind="cure")
    assert not table.campaign.effects


def test_one_labelled_as_a_reminder_takes_its_place_and_gives_it_back(table):
    afflict(table, "prone")
    save(table, label="prone", modifiers={"might": -1})
    listed = table.view().game.effects.conditions_in(table.campaign)
    assert [each.value for each in listed].count("prone") == 1 and len(listed) == 9
    assert table.values(table.aude)["might"] == 2
    table.do("libre.delete-condition", name="prone")
    assert table.values(table.aude)["might"] == 3 and ENGLISH(chips(table)[0].label) == "Prone"


def test_deleting_one_lifts_it_unless_an_action_marks_it(table):
    with refused("libre.in-use"):
        table.do("libre.delete-condition", name="dazed")
    save(table, label="Sick", modifiers={"might": -1})
    afflict(table, "sick")
    before = table.state
    table.do("libre.delete-condition", name="sick")
    assert not table.campaign.effects
    with refused("invalid.choice"):
        afflict(table, "sick")
    table.do("journal.undo")
    assert table.state == before


def test_a_field_that_a_condition_modifies_stays(table):
    table.field("Wits")
    save(table, label="Drunk", modifiers={"wits": -1})
    with refused("libre.in-use"):
        table.do("libre.delete-field", name="wits")


def test_a_chip_tells_a_player_what_it_does(table):
    modifiers = {"might": -2, "modifier": 1}
    save(table, label="Sick", description="Feverish.", modifiers=modifiers, until="day", lasts=3)
    afflict(table, "sick")
    next_day(table)
    [chip] = chips(table, seat=table.join("Inès", plays=table.aude))
    described, added, left = chip.summary
    assert (described, ENGLISH(added)) == ("Feverish.", "Might −2 and Every roll +1.")
    assert "2 jours" in FRENCH(left)
