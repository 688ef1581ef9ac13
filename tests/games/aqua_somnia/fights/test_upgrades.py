"""An attack that release 432ddfe left waiting for an answer, when its inputs had other names.

`released_pauses.json` is what that release stored for the position of `left_open`, after a blue I
against a blue II. Never write it again from today's code.
"""

import json
from pathlib import Path

import pytest

from app.world.waiting.question import PausedAction
from tests.games.aqua_somnia.fight_table import FightTable, dice

RELEASED = json.loads(Path(__file__).with_name("released_pauses.json").read_text("utf-8"))


def left_open(attack):
    table = FightTable()
    hero, foe = table.hero(die="blue"), table.foe()
    if attack == "shoot":
        table.give(hero, "Archer", "kit", knacks=["missiles"])
        table.give(hero, "Bow", "weapon", arm="ranged", needs="missiles")
        table.give(foe, "Buckler", "shield", die="blue")
    table.fight(hero, foe)
    table._put(PausedAction.model_validate(RELEASED[attack]))
    return table, hero, foe


@pytest.mark.parametrize(
    ("attack", "answer", "rolled", "pvs"),
    [
        ("duel", "accept", "", (4, 5)),
        ("duel", "reroll.pv", "blue 3", (4, 4)),
        ("simultaneous", "hold", "blue 1, blue 2", (3, 5)),
        ("simultaneous", "match", "blue 2, blue 2", (3, 3)),
        ("heroic", "accept", "", (4, 5)),
        ("heroic", "reroll.pv", "blue 3, d6 6", (4, 4)),
        ("shoot", "accept", "", (5, 5)),
        # The shot lands, and then the opportunity strike gets past the shield too.
        ("shoot", "reroll.pv", "blue 3, blue 3, blue 1", (4, 3)),
    ],
)
def test_it_still_ends_as_the_book_says(attack, answer, rolled, pvs):
    table, hero, foe = left_open(attack)
    table.dice.script = dice(rolled)

    table.answer(answer)
    table.accept()

    assert table.pvs(hero, foe) == pvs
    assert not (table.dice.script or table.campaign.pauses)
