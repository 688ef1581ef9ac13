from fractions import Fraction
from math import comb

import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


def at_most(dice, most):
    """By inclusion and exclusion, which is not how the table counts."""
    ways = (
        (-1) ** k * comb(dice, k) * comb(most - 6 * k, dice) for k in range((most - dice) // 6 + 1)
    )
    return Fraction(sum(ways), 6**dice)


@rule("donjon.spell")
@rule("donjon.bonuses")
def test_a_spell_is_resisted_on_sagesse_plus_its_bonus(table):
    mage, orc = table.hero(intelligence=16), table.adversary(at=(5, 0), sagesse=13)
    bolt = table.give(mage, "Bolt", "spell", quantity=2, damage="2d6", range=5, resist=4)
    assert table.chance("cast", mage, card=bolt, target=orc) == 1 - at_most(4, 14)
    table.act("cast", mage, 4, 4, 3, 3, card=bolt, target=orc)
    assert table.hp(orc) == 20
    table.act("cast", mage, 4, 4, 4, 3, 5, 2, card=bolt, target=orc)
    assert table.hp(orc) == 20 - (5 + 2 + 2)
    assert table.cards(mage) == []


@rule("donjon.spell")
def test_a_permanent_spell_stays_and_a_resisted_one_may_do_half(table):
    mage, orc = table.hero(), table.adversary()
    stun = {"impacts": [{"kind": "afflict", "condition": "stunned"}]}
    traits = {"damage": "1d6", "resist": 2, "halved": True, "permanent": True}
    storm = table.give(mage, "Storm", "spell", design=stun, **traits)
    table.do("card.use", card=storm, target=orc, dice=(1, 1, 5))
    assert (table.hp(orc), table.campaign.effects_on(orc)) == (17, [])
    table.do("card.use", card=storm, target=orc, dice=(6, 6, 5))
    assert (table.hp(orc), table.profile(orc).has("stunned")) == (12, True)
    assert table.cards(mage) == ["Storm"]


@pytest.mark.parametrize("damage", ["sharp", "1d0", "99d6", "1d1000", "-1d4", "1d6+5000"])
def test_dice_that_cannot_be_thrown_are_refused_by_name(table, damage):
    with refused("invalid.dice") as caught:
        table.give(table.hero(), "Sword", "weapon", damage=damage)
    assert caught.value.field == "design.traits.damage"


def test_a_form_does_not_open_with_harm_aimed_at_ones_own_side(table):
    orc, mage, _ = table.adversary(), table.hero(mage=1), table.hero("Friend", at=(0, 1))

    def aims():
        commands = (offer.proposal.command for offer in table.offers(character=mage))
        return {each.type: each.target for each in commands if hasattr(each, "target")}

    table.give(mage, "Ember", "spell", damage="1d6")
    assert aims() == {"donjon.cast": orc, "donjon.attack": orc}
    table.give(mage, "Mending", "spell", healing="1d8")
    assert aims()["donjon.cast"] == mage
