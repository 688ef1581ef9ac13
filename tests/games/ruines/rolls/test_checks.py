"""Checks, opposed rolls, group rolls and mutual aid."""

import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("ruines.check")
def test_page_11_a_jump_missed_by_two(table):
    table.act("check", table.hero(athletisme=8), 3, skill="athletisme", difficulty=13)
    table.accept()
    assert (table.totals, table.margins) == ([11], [-2])
    assert "Aude fails" in table.told()


@rule("ruines.check")
def test_a_margin_of_zero_succeeds_and_asks_nothing(table):
    table.act("check", table.hero(survie=5, destiny=4), 7, skill="survie", modifier=-2)
    assert table.margins == [0]
    assert "Aude succeeds" in table.told()
    assert not table.questions


@rule("ruines.check")
def test_the_ladder_is_offered(table):
    aude = table.hero()
    [check] = (o.proposal for o in table.offers(None, aude) if o.proposal.rule == "ruines.check")
    [ladder] = (field.choices for field in check.inputs if field.name == "difficulty")
    assert [choice.value for choice in ladder] == [7, 10, 13, 16, 19, 22, 25]


@rule("ruines.check")
def test_in_a_fight_a_check_takes_the_action_unless_it_is_free(table):
    aude = table.hero()
    table.fight()
    table.act("check", aude, 12, free=True)
    assert table.left(aude) == (1, 1)
    table.act("check", aude, 12)
    assert table.left(aude) == (0, 1)


@rule("ruines.opposed")
def test_page_12_slipping_past_a_guard(table):
    aude, guard = table.hero(discretion=9), table.foe("Guard", perception=4)
    table.act("opposed", aude, 2, 4, skill="discretion", target=guard, against="perception")
    assert (table.totals, table.margins) == ([11, 8], [3])
    assert "Aude prevails over Guard" in table.told()


@rule("ruines.opposed")
def test_someone_who_cannot_resist_offers_the_bare_score(table):
    aude, guard = table.hero(larcin=3), table.foe(perception=7)
    table.act("opposed", aude, 4, skill="larcin", target=guard, unresisted=True)
    assert (table.totals, table.margins) == ([7], [0])
    assert "Aude succeeds" in table.told()


@rule("ruines.group")
def test_page_14_the_best_hunter_rolls_with_three_helpers(table):
    basile, aude = table.hero("Basile", survie=4, servants=1), table.hero(survie=9)
    table.act("group", basile, 5, skill="survie", others=[aude, table.hero("Cleo")])
    assert table.totals == [5 + 12]
    assert "Aude rolls" in table.told()


@rule("ruines.group")
def test_calling_a_group_roll_cannot_spend_the_action_of_another(table):
    basile, aude = table.hero("Basile"), table.hero(survie=9)
    table.fight()
    player = table.join("Inès", basile)
    table.act("group", basile, 5, skill="survie", others=[aude], free=False, by=player)
    assert (table.left(basile), table.left(aude)) == ((0, 1), (1, 1))


@rule("ruines.mutual-aid")
def test_page_14_five_spare_points_save_one_friend_of_two(table):
    first, *others = (table.hero(name) for name in ("Aude", "Basile", "Cleo"))
    table.act("mutual-aid", first, 10, 2, 1, others=others, difficulty=7)
    assert table.margins == [5, -3, -4]
    with refused("shares-over"):
        table.answer("give", shares={"2": 3, "3": 4})
    table.answer("give", shares={"2": 1, "3": 4})
    table.accept()
    assert table.margins == [0, -2, 0]


@rule("ruines.mutual-aid")
def test_without_aid_all_who_failed_are_asked_at_once(table):
    first, *others = (table.hero(name) for name in ("Aude", "Basile", "Cleo"))
    table.act("mutual-aid", first, 10, 2, 1, others=others, difficulty=7, aid=False)
    assert [question.prompt.character for question in table.questions] == others
    table.answer("surpass")
    table.answer("accept")
    assert (table.margins, [table.lost(hero) for hero in others]) == ([5, 0, -4], [3, 0])
