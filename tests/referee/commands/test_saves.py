"""The GM's effect, with dice and a save."""

from fractions import Fraction
from itertools import product

import pytest

from app.referee.rehearsal import scratch_draft
from app.rules.shared.saves import odds_against
from app.world.save import Save
from tests.helpers.memory.table import Table, refused

FIRE = {"kind": "wound", "dice": "2d6"}
DODGE = {"type": "donjon.check", "characteristic": "force", "d6": 3}


def life(table, character):
    campaign = table.campaign
    return table.view().game.status(campaign, campaign.characters[character]).health.value


def burn(table, *victims, roll, dice=(), impact=FIRE, **save):
    save = {"roll": roll, **save}
    return table.do("character.affect", characters=victims, impact=impact, save=save, dice=dice)


def chance_to_fail(table, roll, character):
    return odds_against(scratch_draft(table.view()), Save(roll=roll), character).success


@pytest.fixture
def donjon():
    return Table("donjon", sample=True)


@pytest.mark.parametrize(
    "game", ["ruines", "aqua-somnia", "donjon", "escarmouche", "xhoromag", "libre"]
)
def test_dice_are_rolled_once_for_all(game):
    table = Table(game, sample=True)
    victims = [one.id for one in table.campaign.cast if life(table, one.id) > 3][:2]
    before = [life(table, id) for id in victims]
    table.do("character.affect", characters=victims, impact=FIRE, dice=[1, 2])
    assert [life(table, id) for id in victims] == [each - 3 for each in before]


@pytest.mark.parametrize(
    ("game", "starter", "roll", "success", "failure"),
    [
        ("ruines", None, {"type": "ruines.check", "difficulty": 10}, [10], [2]),
        ("aqua-somnia", None, {"type": "aqua-somnia.action"}, [5], [6]),
        ("donjon", None, DODGE, [1, 1, 2], [6, 6, 5]),
        ("escarmouche", None, {"type": "escarmouche.skill-test", "level": 5}, [6], [2]),
        ("libre", "d20", {"type": "libre.act", "action": "check", "field": "might"}, [18], [2]),
    ],
)
def test_a_save_halves_it_in_each_game(game, starter, roll, success, failure):
    start = Table(game, sample=True, starter=starter)
    hero = max(start.campaign.party, key=lambda one: life(start, one.id)).id
    for dice, lost in ((success, 1), (failure, 3)):
        table = start.fork()
        burn(table, hero, roll=roll, dice=[1, 2, *dice])
        while table.questions:
            table.answer(table.options[-1])
        assert life(table, hero) == life(start, hero) - lost
        table.do("journal.undo")
        assert table.state == start.state


def test_a_success_can_avoid_it_all_and_always_avoids_a_condition(donjon):
    hero, before = donjon.id("Bertille"), donjon.state
    burn(donjon, hero, roll=DODGE, on_success="nothing", dice=[6, 6, 1, 1, 2])
    condition = donjon.view().game.effects.conditions[0].value
    burn(
        donjon, hero, roll=DODGE, impact={"kind": "afflict", "condition": condition}, dice=[1, 1, 2]
    )
    assert donjon.state == before


def test_it_is_the_result_after_destiny_that_counts():
    table = Table("ruines", sample=True)
    hero = table.id("Milava")
    player, before = table.join("Ana", hero), life(table, hero)
    burn(table, hero, roll={"type": "ruines.check"}, dice=[2, 2, 2])
    assert life(table, hero) == before
    table.answer("reroll", by=player, dice=[10])
    while table.questions:
        table.answer(table.options[-1], by=player)
    assert life(table, hero) == before - 2


def test_all_who_throw_their_own_dice_are_asked_at_once_and_one_undo_takes_all_back(donjon):
    heroes, goblin = [donjon.id("Bertille"), donjon.id("Nilo")], donjon.id("Goblin")
    seats = [donjon.join(name, hero) for name, hero in zip("AB", heroes, strict=True)]
    donjon.do("campaign.edit", physical_dice=True)
    for seat in seats:
        donjon.do("seat.edit", by=seat, own_dice=True)
    start = donjon.fork()
    burn(donjon, *heroes, goblin, roll={**DODGE, "d6": 1}, dice=[1, 1, 1])
    assert [question.prompt.character for question in donjon.questions] == heroes
    assert life(donjon, goblin) == life(start, goblin) - 1
    for seat, question in reversed(list(zip(seats, donjon.questions, strict=True))):
        donjon.do("question.answer", by=seat, question=question.id, option="2")
    assert [life(donjon, id) for id in heroes] == [life(start, id) - 1 for id in heroes]
    donjon.do("journal.undo")
    assert donjon.state == start.state


def test_the_gm_judges_a_roll_that_is_only_a_total():
    table = Table("libre", sample=True)
    hero = table.campaign.party[0].id
    before = life(table, hero)
    burn(table, hero, roll={"type": "libre.roll", "roll": "strike"}, dice=[2, 2])
    assert table.questions[0].prompt.character == ""
    table.answer("won")
    assert life(table, hero) == before - 2


def test_the_fallen_make_no_save(donjon):
    hero = donjon.id("Bertille")
    wound = {"kind": "wound", "amount": life(donjon, hero)}
    donjon.do("character.affect", characters=[hero], impact=wound)
    assert chance_to_fail(donjon, DODGE, hero) == 1
    assert "No save" in donjon.told(burn(donjon, hero, roll=DODGE, dice=[1, 1]))


def test_a_hidden_victim_is_hit_and_players_read_nothing_more():
    table = Table("aqua-somnia", sample=True)
    eel, crab = table.id("Storm eel"), table.id("Lantern crab")
    player = table.join("Ana", table.id("Ondine"))
    table.do("character.hide", character=eel)
    without, before = table.fork(), life(table, eel)
    roll = {"type": "aqua-somnia.action", "difficulty": "green"}
    burn(table, eel, crab, roll=roll, dice=[1, 1, 3, 3])
    burn(without, crab, roll=roll, dice=[1, 1, 3, 3])
    assert life(table, eel) < before
    read = [each.view(player).lines(each.journal[-1].lines) for each in (table, without)]
    assert read[0] == read[1]


def test_the_odds_are_those_of_the_dice(donjon):
    hero = donjon.id("Bertille")
    force = donjon.sheet(hero)["force"]
    failures = sum(sum(faces) > force for faces in product(range(1, 7), repeat=3))
    assert chance_to_fail(donjon, DODGE, hero) == Fraction(failures, 216)


@pytest.mark.parametrize(
    ("roll", "field"),
    [
        ({"type": "donjon.attack"}, "save.roll.type"),
        ({}, "save.roll.type"),
        ({**DODGE, "free": False}, "save.roll.free"),
        ({**DODGE, "override": True}, "save.roll.override"),
        ({**DODGE, "characteristic": "luck?"}, "save.roll.characteristic"),
    ],
)
def test_a_save_is_one_of_the_rolls_on_offer(donjon, roll, field):
    with refused("invalid.choice") as caught:
        burn(donjon, donjon.id("Nilo"), roll=roll)
    assert caught.value.field == field


def test_bad_dice_are_refused(donjon):
    with refused("dice.unfinished") as caught:
        burn(donjon, donjon.id("Nilo"), roll=DODGE, impact={"kind": "wound", "dice": "2d6+"})
    assert caught.value.field == "impact.dice"
