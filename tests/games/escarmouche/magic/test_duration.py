"""The order is rolled again each round, and a spell has to be worth the same in all of them."""

from itertools import permutations, product

import pytest

pytestmark = pytest.mark.rule("escarmouche.magic")

ORDERS = list(product(permutations(("Aude", "Brute")), repeat=2))


@pytest.fixture
def mage(table):
    return table.hero(magic_points_max=4, magic_beginner=1, attack=0, weapon="Bow", max_range=50)


@pytest.fixture
def archer(table):
    return table.foe(at=30, weapon="Bow", max_range=50)


def shift(target, amount, until="day"):
    return {"kind": "modify", "target": target, "amount": amount, "until": until}


def turns_after(table, orders, caster, card, target):
    """Each turn that follows the use of the card, phase of moves included, for three rounds."""
    used = False
    for names in (*orders, orders[-1]):
        table.line_up(*map(table.id, names))
        while table.turn != "declare":
            if turn := used and table.turn:
                yield turn
            if not used and table.turn == caster:
                table.do("card.use", card=card, target=target)
                used = True
            elif table.turn == turn or not used:
                table.do("fight.next")


@pytest.mark.parametrize("orders", ORDERS)
@pytest.mark.parametrize("on_self", [False, True])
@pytest.mark.parametrize("roll", ["attack", "defence"])
def test_a_spell_weighs_on_one_roll_of_its_target(table, mage, archer, orders, on_self, roll):
    target, other = (mage, archer) if on_self else (archer, mage)
    attacker, defender = (target, other) if roll == "attack" else (other, target)
    ring, scores = table.spell(mage, impact=shift(roll, -3)), []
    for turn in turns_after(table, orders, mage, ring, target):
        if turn == attacker:
            table.attack(attacker, defender, 5, 5)
            scores.append(table.totals[roll == "defence"])
    assert scores[:2] == [5 - 3, 5]


@pytest.mark.parametrize("orders", ORDERS)
def test_a_spell_covers_one_move_of_its_target(table, mage, archer, orders):
    wand = table.spell(mage, impact={"kind": "afflict", "condition": "rooted"})
    turns = turns_after(table, orders, mage, wand, archer)
    rooted = [bool(table.campaign.effects_on(archer)) for turn in turns if turn == "move"]
    assert rooted == [True, False, False]


@pytest.mark.parametrize("first", list(permutations(("Aude", "Brute", "Thug"))))
def test_a_ward_lasts_as_many_enemy_turns_as_there_are_enemies(table, mage, archer, first):
    thug, ring = table.foe("Thug", at=40), table.spell(mage, impact=shift("defence", 3))
    turns = turns_after(table, (first, first[::-1]), mage, ring, mage)
    assert sum(bool(table.campaign.effects) for turn in turns if turn in (archer, thug)) == 2


def test_a_ward_does_not_tell_how_many_enemies_are_hidden(table, mage, archer):
    table.foe("Lurker", at=40, hidden=True)
    player = table.join("Inès", mage)
    table.line_up(mage)
    table.act("cast", mage, card=table.spell(mage, impact=shift("defence", 3)))
    assert [effect.left for effect in table.view(player).campaign.effects.values()] == [1]


def test_a_ward_ends_with_the_fight(table, mage, archer):
    table.foe("Thug", at=40)
    table.line_up(mage)
    table.act("cast", mage, card=table.spell(mage, impact=shift("defence", 3)))
    table.do("fight.end")
    assert not table.campaign.effects


@pytest.mark.parametrize("orders", ORDERS)
def test_a_draught_of_one_turn_outlasts_the_turn_spent_drinking_it(table, mage, archer, orders):
    draught = table.give(mage, "Draught", "item", {"impacts": [shift("attack", 2, "turn")]})
    turns = turns_after(table, orders, mage, draught, mage)
    assert [bool(table.campaign.effects) for turn in turns if turn == mage] == [True, False]
