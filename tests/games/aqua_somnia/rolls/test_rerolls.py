"""What the question about a reroll says, and when it is not worth asking."""

import pytest

from app.games.aqua_somnia.character.coins import TOKEN
from app.web.table.decision import decision_for
from tests.games.aqua_somnia.fight_table import FightTable, dice
from tests.helpers.memory.table import FRENCH

pytestmark = pytest.mark.rule("aqua-somnia.reroll")


@pytest.fixture
def table():
    return FightTable()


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
    assert asked(table) == ["L’armure cède : I contre II", *["16,7 % d’obtenir III ou mieux"] * 2]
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


@pytest.mark.parametrize(("means", "left"), [("reroll.pv", (4, 1)), ("reroll.token", (5, 0))])
def test_a_place_in_support_can_be_rerolled(table, means, left):
    lead, hero, foe = table.hero("Lead", die="blue"), table.hero(die="blue", tokens=1), table.foe()
    table.fight(lead, hero, foe)
    table.play("duel", lead, "blue 2, blue 2", target=foe)
    table.act("duel", hero, 2, target=foe)
    assert asked(table)[1] == "66,7 % d’obtenir 3 ou mieux"
    table.answer(means, dice=dice("d6 3, blue 3, blue 1"))
    assert ((table.pv(hero), table.coins(hero)), table.pv(foe)) == (left, 4)


def test_an_armours_die_can_be_rerolled_for_a_pv(table):
    hero = table.hero(die="blue")
    foe = table.foe(first_trait={"name": "Smith", "knacks": ["melee"]})
    table.give(hero, "Mail", "armour", die="blue")
    table.give(foe, "Maul", "weapon", arm="heavy")
    table.fight(foe, hero)
    table.play(
        "duel", foe, "blue 2, blue 1, blue 1, blue 3, blue 3", ["accept", "reroll.pv"], target=hero
    )
    assert table.pv(hero) == 4


def test_the_heroic_die_can_be_rerolled(table):
    hero, foe = table.hero(die="blue", heroic="Undertow"), table.foe()
    table.fight(hero, foe)
    table.play("heroic", hero, "blue 3, blue 1, d6 1, d6 6", ["reroll.pv"], target=foe)
    assert [each.left for each in table.campaign.effects_on(foe) if each.name] == [6 + 1]


def test_the_dice_of_a_fall_and_of_a_recovery_can_be_rerolled_for_tokens(table):
    hero = table.hero(tokens=3)
    table.wound(hero, 5, 1)
    assert table.options == ["reroll.token", "accept"]
    table.answer("reroll.token", dice=[6])
    assert [each.left for each in table.campaign.effects_on(hero)] == [6]
    table.play("rally", hero, "d6 1, d6 3", ["reroll.token"])
    assert (table.pv(hero), table.coins(hero)) == (3, 0)


def test_the_die_of_a_frenzy_can_be_rerolled_and_an_adversarys_cannot(table):
    hero, foe = table.hero(archetype="berserker"), table.foe(archetype="berserker")
    table.fight(hero, foe)
    table.play("frenzy", hero, "d6 1, d6 4", ["reroll.pv"])
    table.act("frenzy", foe, 1)
    assert ([each.left for each in table.campaign.effects.values()], table.questions) == (
        [4, 1],
        [],
    )


@pytest.mark.parametrize(("face", "order"), [(5, ["Ondine", "Ringer"]), (4, ["Ringer", "Ondine"])])
def test_initiative_can_be_rerolled_to_pass_an_enemy_of_the_same_colour(table, face, order):
    hero, foe = table.hero(die="blue"), table.foe()
    table.do("fight.start", fighters=[hero, foe], dice=[2, 4])
    assert "reroll-initiative" in table.offered(hero)
    table.play("reroll-initiative", hero, f"d6 {face}", ["reroll.pv"])
    assert (table.order(), table.campaign.fight.turn) == (order, table.id(order[0]))
    table.next_round()
    assert (table.order(), table.pv(hero)) == (order, 4)
    assert "reroll-initiative" not in table.offered(hero)


@pytest.mark.parametrize("deed", ["duel", "shoot"])
def test_an_unopposed_die_can_be_rerolled_once_an_armour_has_beaten_it(table, deed):
    hero, foe = table.hero_of("priest", die="blue"), table.foe()
    table.give(foe, "Mail", "armour", die="blue")
    table.fight(hero, foe)
    table.afflict(foe, "defenceless")
    natural = {"natural": True} if deed == "shoot" else {}
    table.act(deed, hero, *dice("blue 1, blue 2"), target=foe, **natural)
    assert asked(table) == ["I contre II", "50 % d’obtenir II ou mieux"]
    table.answer("reroll.pv", dice=dice("blue 2, blue 3" if natural else "blue 2"))
    assert table.pvs(hero, foe) == (4, 4)
