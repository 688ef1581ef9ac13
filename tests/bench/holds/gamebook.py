"""The chance of winning a whole fight, which is worked out while the reader's page is drawn."""

from tests.bench.holds.stage import played


def long_fight(stage):
    reader = stage.campaign("xhoromag", sample=False)
    reader.do("character.create", name="Aude", sheet={"endurance": 200, "endurance_max": 200})
    (heroine,) = reader.heroes()
    stage.open(reader)
    with stage.timed("The gamebook's odds, 200 against 300"):
        reader.do("xhoromag.meet", character=heroine["id"], name="Ogre", skill=18, endurance=300)


def measure():
    return played(long_fight)
