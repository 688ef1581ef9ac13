"""What the table says when a newcomer could wonder what happened, or what comes next."""

from app.games.ruines.game import Ruines
from tests.helpers.memory.table import ENGLISH
from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import page


def test_levelling_an_assault_says_that_nobody_is_hurt(table):
    aude, wolf = table.hero(combat=5), table.foe(combat=5)
    table.fight()
    table.assault(aude, wolf, 3, 5)
    surpass = next(each for each in table.questions[0].prompt.options if each.id == "surpass")
    assert ENGLISH(surpass.detail).endswith("No damage. Double or nothing, ×2.")


def test_a_doubled_margin_is_shown_as_a_product(table):
    aude, wolf = table.hero(combat=5), table.foe(combat=5)
    table.fight()
    table.assault(aude, wolf, 5, 5)
    table.next_round()
    table.assault(aude, wolf, 8, 5)
    table.accept()
    assert "margin 6; the margin is 3 × 2" in table.told()


def test_a_shot_is_announced_as_a_shot(table):
    aude, archer = table.hero(), table.foe(missile="Bow", wielding="missile")
    table.fight()
    table.next_turn()
    table.shoot(archer, aude)
    assert ENGLISH(table.questions[0].prompt.title) == "Wolf shoots!"


def test_an_attacker_whose_target_has_just_fallen_keeps_its_action(table):
    aude = table.hero(vaillance=1, stance="endure")
    first, second = table.foe("Wolf"), table.foe("Boar")
    table.fight()
    table.next_turn()
    entry = table.do("ruines.onslaught", attacks={first: aude, second: aude}, dice=[12])
    assert table.told(entry).endswith("Boar keeps the action: Aude is already down.")
    assert table.left(second) == (1, 1)


def test_the_tracker_says_when_the_last_adversary_in_sight_is_down(table):
    table.hero()
    wolf, _ = table.foe(), table.foe("Lookout", hidden=True)
    table.fight()
    assert Ruines().turns.hint(table.campaign).key == "ruines.turn-hint"
    table.affect(wolf, "wound", amount=20)
    assert ENGLISH(Ruines().turns.hint(table.campaign)) == "No adversary is standing in sight."


def test_a_night_on_the_road_says_why_it_is_no_rest(table):
    aude = table.hero(vaillance=10, food=4)
    table.do("ruines.set-out", stages=["plain"])
    table.do("time.next-day")
    assert table.told().endswith("on a journey, only a bivouac is a rest.")
    assert table.lost(aude) == 10


def test_a_blank_sheet_gives_a_hint_until_it_has_a_skill_and_a_card(client):
    gm = Caller.open_campaign(client, sample=False)
    gm.do("character.create", name="Aude")
    aude, bearings = gm.heroes()[0]["id"], "14 points of characteristics"
    assert bearings in page(gm, tab="sheets", character=aude)
    gm.do("character.edit", character=aude, field="sheet.levels.combat", value=1)
    assert bearings in page(gm, tab="sheets", character=aude)
    gm.do("card.create", character=aude, design={"name": "Sabre", "kind": "weapon"})
    assert bearings not in page(gm, tab="sheets", character=aude)
