"""A question that an earlier release left open, when its inputs had other names."""

import pytest

from tests.games.aqua_somnia.fight_table import FightTable, dice

OLD_NAMES = {"preliminaries": "footing", "targets": "marks"}


def as_released(inputs):
    if "exchange" in inputs:
        return {**inputs, "exchange": as_released(inputs["exchange"])}
    return {OLD_NAMES.get(field, field): value for field, value in inputs.items()}


@pytest.mark.parametrize(
    ("attack", "pvs"),
    [("duel", (4, 5)), ("simultaneous", (3, 5)), ("heroic", (4, 5)), ("shoot", (5, 5))],
)
def test_an_attack_that_awaits_a_reroll_still_ends(attack, pvs):
    table = FightTable()
    hero, foe = table.hero(die="blue"), table.foe()
    if attack == "shoot":
        table.give(hero, "Archer", "kit", knacks=["missiles"])
        table.give(hero, "Bow", "weapon", arm="ranged", needs="missiles")
        table.give(foe, "Buckler", "shield", die="blue")
    table.fight(hero, foe)
    table.dice.script = dice("blue 1, blue 2")
    table.act(attack, hero, target=foe)
    [pause] = table.campaign.pauses.values()
    stored = as_released(pause.inputs)
    assert "footing" in stored.get("exchange", stored)
    table._put(pause.but(inputs=stored, inputs_version=1))

    table.accept()

    assert table.pvs(hero, foe) == pvs
