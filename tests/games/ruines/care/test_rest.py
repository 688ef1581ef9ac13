"""Rest, and the check against fatigue."""

import pytest

rule = pytest.mark.rule


@rule("ruines.rest")
def test_page_33_a_night_gives_back_carrure_for_one_food(table):
    aude = table.hero(carrure=3, vaillance=10, fatigue=4, food=2)
    table.next_day()
    assert [table.sheet(aude)[field] for field in ("vaillance", "fatigue", "food")] == [13, 1, 1]
    assert "Aude rests: vaillance 10 → 13, fatigue 4 → 1, and food 2 → 1." in table.told()


@rule("ruines.rest")
def test_a_rest_stops_at_full_health_and_needs_food(table):
    fed, hungry = table.hero(vaillance=19, food=1), table.hero("Basile", vaillance=5, fatigue=1)
    table.next_day()
    assert (table.lost(fed), table.sheet(fed)["fatigue"]) == (0, 0)
    assert (table.lost(hungry), table.sheet(hungry)["fatigue"]) == (15, 1)
    assert "Basile has nothing to eat" in table.told()


@rule("ruines.fatigue")
def test_the_ladder_rises_until_a_rest_and_a_failure_tires(table):
    aude = table.hero(endurance=5, determination=5, food=1)
    margins = []
    for skill in ("endurance", "determination", "endurance", "endurance"):
        table.act("fatigue", aude, 5, skill=skill)
        table.accept()
        margins += table.margins
    assert margins == [3, 0, -3, -7]
    assert table.sheet(aude)["fatigue"] == 2
    table.next_day()
    table.act("fatigue", aude, 5)
    assert table.margins == [3]


@rule("ruines.fatigue")
def test_the_gm_calls_for_a_fatigue_check(table):
    aude = table.hero(determination=4)
    player = table.join("Inès", aude)
    table.do("roll.call", roll={"type": "ruines.fatigue", "skill": "determination", "modifier": -1})
    assert "Fatigue check (Determination)" in table.told()
    call = next(iter(table.campaign.calls))
    table.do("roll.make", character=aude, call=call, by=player, dice=[3])
    table.answer("surpass", by=player)
    assert (table.lost(aude), table.sheet(aude)["fatigue"]) == (1, 0)
