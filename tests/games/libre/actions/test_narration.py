"""What the journal and the questions say of an action, and what they keep from players."""

from dataclasses import replace

import pytest

from app.web.table.bar import bar_for, form_for
from app.web.table.decision import decision_for
from tests.games.libre.game_table import GameTable
from tests.helpers.memory.table import ENGLISH, FRENCH, refused

POOL = {
    "roll": "pool",
    "label": "Pool",
    "dice": "6d6=6",
    "bands": [{"name": "success", "when": "@pool >= 1"}, {"name": "failure"}],
}
PUSH = {"offer": "pool", "cost": {"luck": 1}, "reroll": "<6"}
SECRETS = {"speed": 7351, "might": 6247, "health": 9173}
TELLING = ("7351", "7361", "6247", "9173", "917", "916")
"""With its guard, and its health after a wound."""


@pytest.fixture
def table():
    table = GameTable()
    table.ines = table.join("Inès", table.aude)
    return table


def known(table):
    """All that the player is sent, in words, without the separators of thousands."""
    seen = table.view(table.ines)
    lines = [line for entry in table.journal for line in seen.lines(entry.lines)]
    aude = seen.campaign.characters[table.aude]
    bars = [bar_for(seen, aude, other, ()) for other in seen.campaign.cast]
    buttons = [*(each for bar in bars for each in bar.own), form_for(seen, aude, "act:blast", ())]
    offers = [*table.offers(table.ines), *(each.offer for each in buttons)]
    parts = [
        lines,
        list(seen.campaign.pauses.values()),
        [(each.proposal.label, each.proposal.inputs) for each in offers],
        [each.refusal.text for each in offers if each.refusal],
    ]
    return repr(parts).replace("\\u202f", "").replace(",", "")


def test_a_mark_says_what_it_changes_and_how_long_it_lasts(table):
    table.act("strike", table.ogre, dice=[20, 1])
    assert table.told().endswith("Ogre: Dazed (Might −2 and Speed −2), for one turn.")


def test_each_roll_has_its_label_and_the_title_has_the_cost(table):
    lines = table.act("strike", table.ogre, dice=[13, 5]).lines
    assert [FRENCH(line.roll.label) for line in lines if line.roll] == ["Attack", "Health en moins"]
    title = table.act("blast", table.ogre).lines[0]
    assert ENGLISH(title.detail) == "Luck −1"


def test_the_question_has_every_die_of_a_pool(table):
    table.action({"roll": "first", "dice": "1d4 + 1"}, POOL, PUSH)
    table.act("it", dice=[2, 1, 2, 3, 4, 5, 5])
    rolls = decision_for(table.view(table.ines), table.aude).rolls
    assert [[die.face for die in roll.dice] for roll in rolls] == [[2], [1, 2, 3, 4, 5, 5]]


def test_physical_dice_of_a_pool_are_counted_off_and_so_are_those_thrown_again(table):
    table.action(POOL, PUSH)
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", by=table.ines, own_dice=True)
    table.act("it")
    for face in "62":
        table.answer(face)
    assert "d6 (die 3 of 6, after 6 and 2)" in ENGLISH(table.questions[0].prompt.title)
    for answer in (*"1634", "pay"):
        table.answer(answer)
    assert "d6 (die 1 of 4)" in ENGLISH(table.questions[0].prompt.title)


@pytest.mark.parametrize("kept", ["character.veil", "character.hide"])
def test_a_player_learns_no_number_of_a_veiled_or_hidden_character(table, kept):
    table.do(kept, character=(troll := table.make("Troll", **SECRETS)))
    table.journal.clear()
    table.act("strike", troll, dice=[2])
    assert "Percent" not in known(table)
    asked = known(table)
    table.answer("pay", dice=[20, 1])
    table.act("strike", table.aude, character=troll, dice=[20, 1])
    for sent in (asked, known(table)):
        assert not [number for number in TELLING if number in sent]
        assert kept == "character.veil" or "Troll" not in sent


def test_a_player_cannot_aim_at_the_hidden(table):
    table.do("character.hide", character=table.ogre)
    with refused("not-found"):
        table.act("strike", table.ogre, by=table.ines)


def test_a_working_has_labels_and_no_raw_names(table):
    table.action(POOL, {"roll": "sum", "dice": "@pool.rank + @pool.success + @modifier"})
    table.act("it", dice=[6, 1, 1, 1, 1, 1])
    assert table.told().endswith("Aude, sum: 1 Pool + 1 success + 0 mod. = 2")


def test_each_reader_gets_a_working_in_their_language(table):
    setup, translations = table.campaign.setup, {"fr": {"Might": "Force"}}
    state = {"blueprint": table.blueprint.but(translations=translations).to_json()}
    table.campaign = replace(table.campaign, setups={setup.id: setup.but(state=state)})
    table.act("strike", table.ogre, dice=[13, 5])
    assert "[13] + 3 Might" in table.told() and "[13] + 3 Force" in table.told(tongue=FRENCH)
