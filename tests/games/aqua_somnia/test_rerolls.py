"""What the question about a reroll says, and when it is not worth asking."""

import pytest

from app.games.aqua_somnia.coins import TOKEN
from app.web.table.decision import decision_for
from tests.games.aqua_somnia.arena import Arena, dice
from tests.support import FRENCH

pytestmark = pytest.mark.rule("aqua-somnia.reroll")


@pytest.fixture
def table():
    return Arena()


def asked(table, seat=None):
    """The question, then what each way to reroll promises."""
    [(_, question)] = table.view(seat).questions
    words = (question.prompt.title, *(option.detail for option in question.prompt.options[:-1]))
    return [" ".join(FRENCH(each).split()) for each in words]


def test_a_reroll_gives_its_chance_of_changing_the_result(table):
    hero = table.hero(first_trait={"name": "Rowing", "die": "violet"})
    table.act("action", hero, *dice("violet nul"), using="first", difficulty="tres-bien")
    assert asked(table) == ["Nul contre Très Bien", "33,3 % d’obtenir Très Bien ou mieux"]


def test_one_token_is_priced_in_the_singular(table):
    hero = table.hero(tokens=3, first_trait={"name": "Rowing", "die": "violet"})
    table.act("action", hero, *dice("violet nul"), using="first", difficulty="tres-bien")
    [(_, question)] = table.view().questions
    costs = [cost for option in question.prompt.options for cost in option.costs]
    assert (1, "Jeton") in [(cost.amount, FRENCH(cost.unit)) for cost in costs]
    assert FRENCH(TOKEN.label) == "Jetons"


def test_in_a_duel_the_chance_is_that_of_the_nearest_better_result(table):
    hero, foe = table.hero(die="blue"), table.foe(die="red")
    table.fight(hero, foe)
    table.act("duel", hero, *dice("blue 1, red 2"), target=foe)
    assert asked(table) == ["I contre II", "50 % d’obtenir II ou mieux"]
    table.answer("reroll.pv", dice=dice("blue 2"))
    assert asked(table) == ["II contre II", "16,7 % d’obtenir III ou mieux"]


def test_the_chance_does_not_give_away_a_veiled_enemys_die(table):
    hero, foe = table.hero(die="blue", tokens=1), table.foe(die="red")
    table.give(hero, "Mail", "armour", die="blue")
    player = table.join("Inès", hero)
    table.do("character.veil", character=foe, veiled=True)
    table.fight(hero, foe)
    table.act("duel", hero, *dice("blue 1, red 2"), target=foe)
    assert "II" not in "".join(asked(table, player))
    assert "un meilleur jet changerait" in asked(table, player)[0]
    table.answer("accept", dice=dice("blue 1"))
    assert asked(table) == ["L’armure cède : I contre II", "16,7 % d’obtenir III ou mieux"]
    seen = "".join(asked(table, player))
    assert "II" not in seen and "%" not in seen


def test_the_gms_die_of_difficulty_is_not_drawn_as_a_rival(table):
    hero = table.hero(first_trait={"name": "Rowing", "die": "violet"})
    rolled = dice("violet bien, violet nul")
    table.act("action", hero, *rolled, using="first", difficulty="violet")
    assert [roll.by.character for roll in decision_for(table.view(), hero).rolls] == [hero]


def test_a_reroll_for_a_hit_point_says_its_price(table):
    hero = table.hero(first_trait={"name": "Rowing", "die": "violet"})
    table.act("action", hero, *dice("violet nul"), using="first", difficulty="bien")
    assert "1 PV" in FRENCH(table.questions[0].prompt.options[0].label)
