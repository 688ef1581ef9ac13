"""What the action bar and the tracker tell a newcomer to do next."""

import pytest

from app.rules.proposal import Rank
from app.web.table.bar import bar_for, form_for
from tests.helpers.memory.table import ENGLISH


def bar(table, character, target=None, seat=None):
    seen = table.view(seat)
    characters = seen.campaign.characters
    return bar_for(seen, characters[character], characters.get(target), ())


def labels(buttons):
    return [ENGLISH(button.proposal.label) for button in buttons]


def status(table, character):
    return table.view().status(table.campaign.characters[character])


def test_the_gm_is_led_to_deal_a_new_heros_cards(table):
    hero = table.hero(warrior=1, capacity=3)
    player = table.join("Inès", plays=hero)
    assert [ENGLISH(chip.label) for chip in status(table, hero).chips] == ["Awaits cards"]
    assert not bar(table, hero, seat=player).main
    (deal,) = bar(table, hero).main
    assert deal.proposal.command.type == "donjon.deal"
    table.act("deal", hero)
    assert (bar(table, hero).main, status(table, hero).chips) == ([], ())


def test_ending_the_turn_leads_once_the_action_is_spent(table):
    hero, orc = table.hero(), table.adversary()
    sword = table.give(hero, "Sword", "weapon", damage="1d8")
    table.fight(hero, orc)
    before = bar(table, hero, orc)
    assert (labels(before.main), labels(before.minor)) == (["Sword"], ["Fist", "End the turn"])
    table.attack(hero, orc, 2, weapon=sword)
    after = bar(table, hero, orc)
    assert (labels(after.main), after.minor) == (["End the turn", "Sword"], [])


def test_a_fallen_friend_can_be_reached_bandaged_and_given_a_potion(table):
    hero, friend = table.hero(), table.hero("Nilo", at=(4, 0), hp=-2)
    table.give(hero, "Tonic", "potion", healing="1d6")
    assert ENGLISH(status(table, friend).budget) == "Needs a bandage or healing, and soon"
    assert labels(bar(table, hero).minor) == ["Drink: Tonic", "Go to Nilo"]
    table.act("move", hero, target=friend)
    _, bandage, dose = bar(table, hero).minor
    assert labels([bandage, dose]) == ["Bandage Nilo", "Give Nilo a drink: Tonic"]
    table.act("use", hero, 1, card=dose.proposal.command.card, target=dose.proposal.command.target)
    assert table.hp(friend) == -1
    assert ENGLISH(status(table, friend).budget) == "Needs healing, a potion or rest to get up"


def test_the_spell_form_lists_each_spell_once_and_says_what_it_does(table):
    mage, friend = table.hero(mage=1), table.hero("Nilo", at=(0, 1), hp=3)
    table.hero("Far", at=(5, 5), hp=1)
    for _ in range(2):
        table.give(mage, "Mending", "spell", healing="1d8")
    hail = table.give(mage, "Hail", "spell", damage="1d4", permanent=True)
    mire = {"impacts": [{"kind": "afflict", "condition": "held"}]}
    mire = table.give(mage, "Mire", "spell", design=mire, resist=5)

    def form(*filled):
        return form_for(table.view(), table.campaign.characters[mage], "donjon.cast", filled)

    opened = form().proposal
    assert [choice.label for choice in opened.inputs[0].choices] == ["Mending", "Hail", "Mire"]
    assert (opened.rank, opened.command.target) == (Rank.FORM, friend)
    assert ENGLISH(opened.hint) == "Heals 1d8 · single use"
    assert ENGLISH(form(("card", hail)).proposal.hint) == "1d4+1 damage, with no resisting"
    assert ENGLISH(form(("card", mire)).proposal.hint) == "Held · single use"


def test_the_budget_counts_what_is_left_after_a_step(table):
    hero, orc = table.hero(), table.adversary(at=(2, 0))
    table.fight(hero, orc)
    table.act("move", hero, target=orc)
    assert ENGLISH(status(table, hero).budget) == "An action, or 4 more squares"


def test_a_held_hero_is_promised_no_squares(table):
    hero, orc = table.hero(), table.adversary()
    table.fight(hero, orc)
    table.do("character.affect", characters=[hero], impact={"kind": "afflict", "condition": "held"})
    assert ENGLISH(status(table, hero).budget) == "An action, with no move"


@pytest.mark.parametrize(("force", "weapon"), [(9, "sword"), (8, "mace")])
def test_a_warrior_is_dealt_one_weapon_and_then_armour(table, force, weapon):
    hero = table.hero(warrior=1, force=force, capacity=3)
    table.act("deal", hero)
    ready = table.view().game.library(ENGLISH).designs
    assert set(table.cards(hero)) == {ready[key].name for key in (weapon, "mail", "shield")}
