from fractions import Fraction

import pytest


@pytest.mark.rule("escarmouche.skill-test")
@pytest.mark.parametrize(("die", "told"), [(6, "Aude succeeds"), (5, "Aude fails")])
def test_climbing_at_level_ten(table, die, told):
    aude = table.hero(skills={"Climbing": 4})
    test = {"skill": "climbing", "level": 10}
    assert table.odds("escarmouche.skill-test", character=aude, **test).of("win") == Fraction(1, 2)
    table.act("skill-test", aude, die, **test)
    assert told in table.told()


@pytest.mark.rule("escarmouche.skill-test")
def test_a_one_fails_whatever_the_total_and_the_gm_says_what_it_costs(table):
    aude = table.hero(skills={"Climbing": 30})
    odds = table.odds("escarmouche.skill-test", character=aude, skill="Climbing")
    assert odds.of("win") == Fraction(9, 10)
    table.act("skill-test", aude, 1, skill="Climbing")
    assert "serious failure" in table.told()
    table.answer("wound", shares={"points": 3})
    assert table.life(aude) == 17


def test_a_called_test_is_free_and_uses_each_heros_own_score(table):
    aude, basile = table.hero(skills={"Nage": 4}), table.hero("Basile")
    table.line_up(aude)
    table.do("roll.call", roll={"type": "escarmouche.skill-test", "other": "nage", "level": 8})
    for call, total in zip(list(table.campaign.calls.values()), (9, 5), strict=True):
        table.do("roll.make", character=call.character, call=call.id, dice=[5])
        assert (table.totals, table.turn) == ([total], aude)
    table.act("skill-test", aude, 5, takes_turn=True)
    assert table.turn == basile
