"""A question that the release left open, with the inputs that it stored, can still be answered."""

import pytest


def text(key):
    return {"key": key, "params": {}}


def die(sides):
    return {"pools": [{"count": 1, "sides": sides}], "constant": 0}


@pytest.fixture
def names(table):
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True)
    ids = {"Aude": table.hero(), "Orc": table.adversary()}
    return [{"character": ids[n], "name": n, "secret": False, "veiled": False} for n in ids]


def store_as_released(table, inputs):
    (pause,) = table.campaign.pauses.values()
    released = pause.but(inputs=inputs, inputs_version=1)
    table.campaign = table.campaign.with_entity("pauses", pause.id, released)


@pytest.mark.parametrize(
    ("faces", "hit_points"),
    [(["12", "5"], [20, 13]), (["20", "5", "6"], [20, 6]), (["1", "2"], [18, 20])],
    ids=["hit", "perfect blow that doubles", "fumble that wounds"],
)
def test_an_attack(table, names, faces, hit_points):
    aude, orc = names
    table.attack(aude["character"], orc["character"])
    inputs = {
        "name": aude,
        "hostile": False,
        "target": orc,
        "weapon": "Sword",
        "needed": [
            {"label": "", "amount": 20},
            {"label": text("donjon.term.armour"), "amount": -10},
        ],
        "dice": die(8),
        "bonuses": [{"label": text("donjon.characteristic.force"), "amount": 2}],
        "perfect": {"name": aude, "sides": 6},
        "mishaps": [],
        "fumble": {"name": aude, "sides": 6},
        "credit": None,
    }
    store_as_released(table, inputs)
    for face in faces:
        table.answer(face)
    assert not table.questions
    assert [table.hp(each["character"]) for each in names] == hit_points


def test_a_spell(table, names):
    aude, orc = names
    spark = table.give(aude["character"], "Spark", "spell", damage="1d6", healing="1d4")
    table.act("cast", aude["character"], card=spark, target=orc["character"])
    inputs = {
        "name": aude,
        "hostile": False,
        "target": orc,
        "spell": "Spark",
        "damage": die(6),
        "power": [{"label": text("donjon.characteristic.intelligence"), "amount": 3}],
        "healing": die(4),
        "care": [{"label": text("donjon.gift.priest.1"), "amount": 2}],
        "impacts": [],
        "halved": False,
        "resistance": None,
        "credit": None,
    }
    store_as_released(table, inputs)
    table.answer("6")
    table.answer("1")
    assert table.hp(orc["character"]) == 20 - (6 + 3) + (1 + 2)


def test_a_spell_whose_target_has_already_failed_to_resist(table, names):
    aude, orc = names
    spark = table.give(aude["character"], "Spark", "spell", damage="1d6", resist=2)
    table.act("cast", aude["character"], card=spark, target=orc["character"])
    table.answer("12")
    (pause,) = table.campaign.pauses.values()
    assert any(key.endswith(".check.0.typed") for key in pause.answers)
    sagesse = text("donjon.characteristic.sagesse")
    trial = {"name": orc, "hostile": True, "label": sagesse, "count": 2, "mishaps": []}
    inputs = {
        "name": aude,
        "hostile": False,
        "target": orc,
        "spell": "Spark",
        "damage": die(6),
        "power": [],
        "healing": {"pools": [], "constant": 0},
        "care": [],
        "impacts": [],
        "halved": False,
        "resistance": trial | {"ceiling": [{"label": sagesse, "amount": 10}]},
    }
    store_as_released(table, inputs)
    table.answer("5")
    assert not table.questions
    assert table.hp(orc["character"]) == 20 - 5
