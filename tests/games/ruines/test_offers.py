"""What the action bar leads with, and that it reaches every rule."""

import pytest

from app.games.ruines.game import Ruines
from app.referee.offers import proposals_for
from app.rules.proposal import Widget
from app.web.table.bar import bar_for, form_for
from tests.helpers.memory.table import FRENCH


def bar(table, one, target=None, filled=()):
    cast = table.campaign.characters
    return bar_for(table.view(), cast[one], cast.get(target), filled)


def large(table, one, target):
    return [FRENCH(button.proposal.label) for button in bar(table, one, target).own]


def form(table, one, type, *filled):
    return form_for(table.view(), table.campaign.characters[one], f"ruines.{type}", filled)


def choices(button, name):
    return [choice.value for each in button.inputs if each.name == name for choice in each.choices]


def press(table, button, *dice):
    fields = button.proposal.command.to_json()
    table.do(fields.pop("type"), dice=dice, **fields)


def test_an_enemy_out_of_reach_is_approached_a_zone_at_a_time(table):
    aude, wolf = table.hero(), table.foe(at=2)
    table.fight()
    assert large(table, aude, wolf) == ["Se rapprocher", "Lancer l’assaut", "Esquiver"]
    assert choices(form(table, aude, "move"), "zone") == table.zones[1:3]
    press(table, bar(table, aude, wolf).own[0])
    assert (table.where(aude), table.left(aude)) == (1, (1, 0))


@pytest.mark.parametrize("arrows, lead", [(1, "Tirer"), (0, "Se rapprocher")])
def test_an_archer_closes_in_only_with_an_empty_quiver(table, arrows, lead):
    aude, wolf = table.hero(), table.foe(at=1)
    table.arm(aude, 2, "bow", arrows)
    table.fight()
    assert large(table, aude, wolf)[0] == lead


def test_a_fighter_with_nothing_left_is_told_so_once(table):
    aude, wolf = table.hero(), table.foe(at=3)
    table.fight()
    table.move(aude, 1)
    table.move(aude, 2)
    assert bar(table, aude, wolf).impasse.key == "refusal.ruines.no-action"


def test_the_dying_aim_at_nobody_and_can_only_defy_death(table):
    aude, _ = table.hero(destiny=4), table.foe()
    table.fight()
    table.affect(aude, "wound", amount=20)
    dying = table.campaign.characters[aude]
    assert Ruines().targets(table.campaign, dying) == []
    assert [each.command.type for each in proposals_for(table.view(), dying)] == ["ruines.survive"]


def test_an_adversary_can_predict_from_its_options(table):
    aude, wolf = table.hero(), table.foe(prediction=[3])
    table.fight()
    table.next_turn()
    plain = bar(table, wolf, aude).own[0]
    assert (plain.options[0].widget, plain.proposal.command.prediction) == (Widget.SOME_OF, ())
    ticked = bar(table, wolf, aude, (("prediction[]", "7"),)).own[0]
    assert (ticked.proposal.command.prediction, ticked.offer.refusal) == ((7,), None)


def test_a_group_roll_can_play_a_flaw(table):
    aude, _ = table.hero(first_flaw="Proud", perception=6), table.hero("Basile")
    press(table, form(table, aude, "group", ("flaw", "1")), 12)
    assert (table.totals, table.sheet(aude)["destiny"]) == ([12 + 6 + 1 - 2], 1)


def test_adversaries_treat_their_own_and_heroes_treat_a_prisoner(table):
    aude, raider = table.hero(), table.foe("Raider", vaillance=15)
    fallen = table.foe("Chief", vaillance=0)
    assert choices(form(table, raider, "revive"), "target") == [fallen]
    assert choices(form(table, aude, "heal"), "target") == [raider]
    assert form(table, aude, "revive") is None
    table.fight()
    assert form(table, aude, "heal") is None


def test_only_a_hero_is_told_that_destiny_can_save_a_patient(table):
    aude, raider = table.hero(), table.foe("Raider")
    for patient in (table.hero("Basile"), table.foe("Chief")):
        table.affect(patient, "wound", amount=20)
    assert "destin" in FRENCH(form(table, aude, "revive").proposal.hint)
    assert FRENCH(form(table, raider, "revive").proposal.hint) == "Un échec tue le patient."


def test_off_the_road_food_is_passed_to_whoever_has_none(table):
    aude, basile = table.hero(food=3), table.hero("Basile")
    assert "ruines.pass-food" in [each.command.type for each in bar(table, aude).forms]
    press(table, form(table, aude, "pass-food"))
    assert [table.sheet(hero)["food"] for hero in (aude, basile)] == [2, 1]
    assert form(table, aude, "pass-food") is None


def test_the_last_enemy_to_fall_leaves_no_defence_and_nothing_to_dodge(table):
    aude, basile, wolf = table.hero(), table.hero("Basile"), table.foe(vaillance=1)
    table.fight()
    table.assault(aude, wolf, 12, 1)
    table.accept()
    assert table.view().status(table.campaign.characters[wolf]).chips == ()
    assert large(table, basile, None) == []
