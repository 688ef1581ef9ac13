"""Actions that come from a card, and read its fields."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from app.web.cards.moves import moves_for
from app.world.cards.card import Place
from tests.helpers.memory.table import ENGLISH, refused

pytestmark = pytest.mark.rule("libre.actions")
HIT, MISS = 11, 10
"""Might 3, against the ogre's guard of 14."""


def share(passes, *dice):
    throws = list(product(*dice))
    return str(Fraction(sum(passes(*faces) for faces in throws), len(throws)))


def left(table, name):
    held = table.campaign.held_by(table.aude)
    return sum(card.quantity for card, design in held if design.name == name)


def drawer(table, card, target=None, seat=None):
    seen = table.view(seat or table.ines)
    return moves_for(seen, card, None, (), seen.campaign.characters.get(target))


def test_a_cards_dice_read_its_holder(armed):
    axe = armed.give(damage="2d6+@might")
    armed.act("swing", armed.ogre, card=axe, dice=[HIT, 2, 5])
    assert armed.number(armed.ogre) == 20 - (2 + 5 + 3)
    armed.set(armed.imp, might=-1)
    armed.do("card.move", card=axe, character=armed.imp)
    armed.act("swing", armed.ogre, character=armed.imp, dice=[19, 1, 3])
    assert armed.number(armed.ogre) == 10 - (1 + 3 - 1)


def test_a_card_without_a_value_has_the_fields_default(armed):
    armed.give(actions=["smash"])
    armed.set(armed.ogre, speed=-1)
    assert armed.chances("smash", armed.ogre)["through"] == "1/4"


def test_a_critical_rolls_the_cards_dice_twice(armed):
    armed.give(damage="2d6+1")
    armed.act("swing", armed.ogre, dice=[20, 1, 2, 6, 5])
    assert armed.number(armed.ogre) == 20 - (1 + 2 + 1) - (6 + 5 + 1)


def test_the_largest_dice_that_a_card_can_have_can_be_rolled_twice(armed):
    armed.set(armed.ogre, health_max=500, health=500)
    armed.give(damage="100d1000")
    armed.act("swing", armed.ogre, dice=[20, *[2] * 200])
    assert armed.number(armed.ogre) == 100


def test_a_cards_sum_is_one_term_of_the_formula_that_reads_it(armed):
    armed.action({"change": "health", "by": "-2 * @card.damage"}, card="item")
    armed.give("Thorn", "item", ["it"], damage="1d4+1")
    armed.act("it", dice=[3])
    assert armed.number(armed.aude) == 12 - 2 * (3 + 1)
    assert "([3] + 1)" in armed.told()


def test_the_odds_are_those_of_the_cards_dice_with_the_gms_own(armed):
    armed.do("libre.save-die", name="omen", faces="-1\n0\n0\nLuck = 4")
    armed.give(actions=["smash"], damage="omen + 2d6kh1 + @might")
    d6 = range(1, 7)
    through = share(lambda omen, a, b: omen + max(a, b) + 3 >= 4 + 5, (-1, 0, 0, 4), d6, d6)
    assert armed.chances("smash", armed.ogre)["through"] == through
    armed.act("smash", armed.ogre, dice=[4, 2, 1])
    assert "([4] + [2, (1)] + 3 Might) = 9\nAude: through" in armed.told()


def test_each_card_has_its_own_odds(armed):
    plain, keen = armed.give(), armed.give("Rapier", keen=True)
    assert armed.chances("swing", armed.ogre, card=plain)["critical"] == "1/20"
    assert armed.chances("swing", armed.ogre, card=keen) == {
        "critical": "1/10",
        "hit": "2/5",
        "miss": "1/2",
    }
    for sides in (4, 10):
        spell = armed.give("Spark", "power", ["cast"], focus=sides)
        works = share(lambda face: face >= 4, range(1, sides + 1))
        assert armed.chances("cast", card=spell)["works"] == works


def test_odds_that_read_the_cards_dice_twice_roll_them_twice(armed):
    bands = [{"name": "more", "when": "@gap > 0"}, {"name": "not"}]
    armed.action(
        {"roll": "gap", "dice": "@card.damage - @card.damage", "bands": bands}, card="item"
    )
    armed.give("Bones", "item", ["it"], damage="1d6")
    assert armed.chances("it")["more"] == share(lambda a, b: a > b, range(6), range(6))


def test_a_cards_dice_follow_what_an_earlier_step_did_to_the_holder(armed):
    bands = [{"name": "high", "when": "@it >= 7"}, {"name": "low"}]
    dazed, roll = {"mark": "dazed"}, {"roll": "it", "dice": "@card.damage", "bands": bands}
    armed.action(dazed, roll, card="item")
    armed.give("Brew", "item", ["it"], damage="1d6+@might")
    assert armed.chances("it")["high"] == share(lambda face: face + 3 - 2 >= 7, range(1, 7))


def test_the_range_is_the_cards(armed):
    axe, bow = armed.give(), armed.give("Bow", reach=6)
    armed.place(aude=0, ogre=6, imp=7)
    for card, target in ((axe, armed.ogre), (bow, armed.imp)):
        with refused("libre.out-of-range"):
            armed.act("swing", target, card=card)
    armed.act("swing", armed.ogre, card=bow, dice=[HIT, 1])
    assert armed.number(armed.ogre) == 19


def test_the_cost_is_the_cards_and_an_unpaid_card_is_kept(armed):
    armed.give("Scroll", "power", ["cast"], more={"consumed": True}, quantity=2, circle=2)
    armed.act("cast", dice=[4])
    assert (armed.number(armed.aude), left(armed, "Scroll")) == (9, 1)
    armed.set(armed.aude, health=2)
    with refused("cannot-pay"):
        armed.act("cast")
    assert left(armed, "Scroll") == 1


def test_a_new_name_for_a_field_or_a_die_reaches_a_cards_dice(armed):
    armed.do("libre.save-die", name="omen", faces="1\n5")
    axe = armed.give(damage="omen+@might", maker="@might")
    armed.field("Brawn", replaces="might", name="brawn", start=3)
    armed.do("libre.save-die", name="sign", faces="1\n5", replaces="omen")
    assert armed.traits(axe).texts == {"damage": "sign+@brawn", "maker": "@might"}
    armed.act("swing", armed.ogre, dice=[HIT, 2])
    assert armed.number(armed.ogre) == 20 - (5 + 3)


def test_dice_that_name_what_is_gone_refuse_that_card_alone(armed):
    armed.field("Rage")
    armed.do("libre.save-die", name="omen", faces="1\n5")
    axe, club = armed.give(damage="1d6+@rage"), armed.give("Club")
    armed.give("Wand", damage="omen")
    armed.do("libre.delete-die", name="omen")
    assert "1 card still names it" in armed.told()
    armed.do("libre.delete-field", name="rage")
    assert "1 card still names it" in armed.told()
    with refused("libre.unknown-name"):
        armed.act("swing", armed.ogre, card=axe)
    cards = {offer.proposal.command.to_json().get("card") for offer in armed.offers(armed.ines)}
    assert club in cards and axe not in cards


def test_a_consumed_card_comes_back_on_an_undo_and_on_a_cancelled_question(armed):
    armed.give("Dart", more={"consumed": True}, quantity=2)
    before = armed.state
    armed.act("swing", armed.ogre, dice=[HIT, 1])
    assert left(armed, "Dart") == 1
    armed.do("journal.undo")
    assert armed.state == before
    armed.act("swing", armed.ogre, dice=[MISS])
    assert left(armed, "Dart") == 1
    armed.do("question.cancel", question=armed.questions[0].id)
    assert armed.state == before


def test_the_last_copy_still_gives_its_dice_after_a_question_and_a_correction(armed):
    armed.give("Dart", more={"consumed": True}, damage="1d10")
    armed.act("swing", armed.ogre, dice=[MISS])
    armed.answer(armed.options[0], dice=[HIT, 9])
    assert (armed.number(armed.ogre), left(armed, "Dart")) == (11, 0)
    with refused("libre.needs-a-card"):
        armed.act("swing", armed.ogre)
    armed.give("Dart", more={"consumed": True}, damage="1d10")
    missed = armed.act("swing", armed.ogre, dice=[MISS])
    armed.do("journal.correct", seq=missed.seq, modifier=1, dice=[7])
    assert (armed.number(armed.ogre), left(armed, "Dart")) == (4, 0)


def test_a_face_down_card_is_shown_when_it_is_used(armed):
    axe, malo = armed.give(damage="1d12"), armed.join("Malo")
    armed.do("card.turn", card=axe, face_down=True)
    assert "1d12" not in repr(armed.view(malo).campaign.designs)
    armed.act("swing", armed.ogre, dice=[HIT, 1], by=armed.ines)
    assert armed.view(malo).campaign.cards[axe].face_down is None
    assert "Axe" in armed.told(seat=malo)


def test_a_card_that_is_not_at_hand_gives_nothing(armed):
    axe, theirs = armed.give(), armed.give(to=armed.ogre)
    banked = armed.campaign.cards[axe].but(place=Place.BANK)
    armed.campaign = replace(armed.campaign, cards={**armed.campaign.cards, axe: banked})
    assert drawer(armed, axe).actions == []
    assert not any("card" in offer.proposal.command.to_json() for offer in armed.offers(armed.ines))
    for card in (axe, theirs):
        with refused("not-found"):
            armed.act("swing", armed.ogre, card=card)
    with refused("card-in-bank"):
        armed.do("card.use", card=axe, target=armed.ogre)


@pytest.mark.parametrize("secret", ["character.hide", "character.veil"])
def test_the_cards_of_a_secret_adversary_give_nothing_away(armed, secret):
    club = armed.give("Club", to=armed.ogre, damage="1d12+37", maker="Grum")
    armed.set(armed.aude, health_max=90, health=90)
    armed.do(secret, character=armed.ogre)
    assert drawer(armed, club) is None
    armed.act("swing", armed.aude, character=armed.ogre, dice=[MISS])
    waiting = repr(armed.view(armed.ines).campaign.pauses)
    armed.answer(armed.options[0], dice=[HIT, 5])
    assert armed.number(armed.aude) == 90 - 42
    assert "37" in armed.told()
    seen = armed.view(armed.ines).campaign
    assert not (seen.cards or seen.designs)
    assert "1d12" not in waiting and "Grum" not in waiting
    assert "37" not in repr(armed.view(armed.ines).lines(armed.journal[-1].lines))


def test_using_a_card_plays_the_action_that_suits_its_target(armed):
    more = {"consumed": True}
    vial = armed.give("Vial", "item", ["swing", "drink"], more=more, quantity=3, damage="1d6")
    armed.set(armed.aude, health=2)
    armed.do("card.use", card=vial, dice=[5], by=armed.ines)
    armed.do("card.use", card=vial, target=armed.ogre, dice=[HIT, 4], by=armed.ines)
    assert (armed.number(armed.aude), armed.number(armed.ogre), left(armed, "Vial")) == (7, 16, 1)


def test_using_a_card_needs_no_target_for_an_action_that_has_none(armed):
    armed.do("card.use", card=armed.give("Spark", "power", ["cast"]), dice=[4])
    assert "works" in armed.told()


def test_using_a_weapon_never_turns_it_on_its_holder(armed):
    with refused("libre.pick-a-target"):
        armed.do("card.use", card=armed.give(more={"consumed": True}))
    assert left(armed, "Axe") == 1


def test_a_card_with_dice_of_its_own_keeps_that_use(armed):
    axe = armed.give(more={"dice": "1d8"})
    labels = (b.proposal.label for group in drawer(armed, axe).menu.groups for b in group.buttons)
    assert "Use" in map(ENGLISH, labels)
    armed.do("card.use", card=axe, dice=[7])
    assert "Swing" not in armed.told()


def test_the_drawer_has_a_button_for_each_action_against_the_pages_target(armed):
    axe = armed.give(actions=["swing", "smash"], damage="1d20")
    armed.give("Club")
    moves = drawer(armed, axe, armed.imp)
    shown = [
        (ENGLISH(b.proposal.label), ENGLISH(b.proposal.hint), b.offer.odds.success)
        for b in moves.actions
    ]
    assert shown == [
        ("Swing", "Target: Imp", Fraction(6, 20)),
        ("Smash", "Target: Imp", Fraction(8, 20)),
    ]
    assert "card.use" not in {b.command["type"] for g in moves.menu.groups for b in g.buttons}
    assert drawer(armed, axe, seat=armed.join("Malo")).actions == []


def test_the_offers_list_a_cards_action_once_for_each_target(armed):
    axe = armed.give(actions=["swing", "swing"])
    commands = (offer.proposal.command.to_json() for offer in armed.offers(armed.ines))
    listed = Counter((c["action"], *c["targets"]) for c in commands if c.get("card") == axe)
    assert listed == {("swing", armed.ogre): 1, ("swing", armed.imp): 1}
