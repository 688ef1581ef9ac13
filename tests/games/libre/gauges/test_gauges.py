from tests.helpers.memory.table import refused


def test_wounds_and_healing_follow_the_first_gauge_if_there_is_one(table):
    table.affect(kind="wound", amount=99)
    assert table.view().status(table.campaign.characters[table.aude]).down
    table.affect(kind="modify", target="health_max", amount=2)
    table.affect(kind="heal", amount=99)
    assert table.values()["health"] == 12
    table.field("Nerve", "gauge", start=5)
    assert "now change Nerve" in table.told(table.do("libre.move-field", name="nerve", place=1))
    table.affect(kind="wound", amount=1)
    assert (table.values()["health"], table.values()["nerve"]) == (12, 4)
    for name in ("nerve", "health"):
        table.do("libre.delete-field", name=name)
    assert not table.view().status(table.campaign.characters[table.aude]).down
    with refused("libre.no-gauge"):
        table.affect(kind="wound", amount=1)


def test_a_typed_gauge_stays_between_zero_and_its_maximum(table):
    def write(name, value):
        table.do("character.edit", character=table.aude, field=f"sheet.numbers.{name}", value=value)
        return table.values()["health"]

    for value in (-1, 11):
        with refused("libre.gauge-range"):
            write("health", value)
    with refused("invalid.too-small"):
        write("health_max", -1)
    with refused("invalid.too-small"):
        table.field("Nerve", "gauge", start=-1)
    assert (write("health", 0), write("health", 10), write("health_max", 6)) == (0, 10, 6)
    table.affect(kind="modify", target="health_max", amount=2, until="day")
    assert write("health", 8) == 8
    table.do("time.next-day")
    assert table.values()["health"] == 6


def test_a_night_refills_the_heroes_gauges_that_say_so(table):
    table.field("Fuel", "gauge", start=5)
    bram = table.make("Bram", health=1, health_max=9, fuel=2, fuel_max=5)
    ogre = table.make("Ogre", "adversary", health=1, health_max=9)
    assert table.told(table.do("time.next-day")) == "Day 2\nBram recovers.\nHealth: 9/9."
    assert [table.values(bram)[name] for name in ("health", "fuel")] == [9, 2]
    assert table.values(ogre)["health"] == 1


def test_a_penalty_never_shows_a_maximum_below_zero(table):
    table.affect(kind="modify", target="health_max", amount=-12)
    gauge = table.view().status(table.campaign.characters[table.aude]).health
    assert (gauge.value, gauge.most) == (0, 0)
