from fractions import Fraction

import pytest

from app.games.aqua_somnia.falling.sanctuaries.known import sanctuaries_of
from tests.games.aqua_somnia.table import AquaTable, pips
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("aqua-somnia.sanctuary")


@pytest.fixture
def table():
    return AquaTable()


def here(table):
    return sanctuaries_of(table.campaign).here


def places(table, hero):
    return sorted(
        card.place for card, _ in table.campaign.held_by(hero) for _ in range(card.quantity)
    )


def test_without_an_offering_waking_takes_all_that_is_carried_and_nothing_banked(table):
    hero = table.hero(tokens=2)
    table.grant(hero, gold=10, copper=3)
    table.do("money.bank", character=hero, coins={"gold": 4}, override=True)
    table.give(hero, "Contact", "spell")
    table.wound(hero, 5, 6)
    table.act("wake", hero)
    assert [table.coins(hero, coin) for coin in ("gold", "copper", "token")] == [0, 0, 0]
    assert (table.coins(hero, "gold", banked=True), places(table, hero)) == (4, ["hand"])


def test_without_coins_it_takes_d3_cards_and_without_cards_d3_objects(table):
    hero = table.hero()
    table.give(hero, "Ferry pole", "kit")
    rapier = table.give(hero, "Rapier", "weapon")
    table.give(hero, "Contact", "spell", quantity=3)
    for left in (["equipped", "equipped", "hand"], ["equipped", "equipped"], ["equipped"]):
        table.wound(hero, 5)
        table.act("wake", hero, 2)
        assert places(table, hero) == left
    assert table.campaign.cards[rapier].place == "discard"


@pytest.mark.parametrize(("where", "gold"), [(-1, 9), (0, 0)])
def test_an_offering_counts_only_where_it_was_made_and_the_gm_says_where(table, where, gold):
    hero = table.hero()
    table.grant(hero, gold=10)
    table.do("aqua-somnia.visit", name="Lamp")
    table.act("offering", hero)
    with refused("aqua-somnia.already-offered"):
        table.act("offering", hero)
    table.do("aqua-somnia.visit", name="Ruin", abandoned=True)
    table.wound(hero, 5)
    table.act("wake", hero)
    assert len(table.options) == 2
    table.answer(table.options[where])
    assert (table.pv(hero), table.coins(hero, "gold")) == (5, gold)


def test_an_offering_needs_a_sanctuary_and_the_coins(table):
    hero = table.hero()
    with refused("aqua-somnia.no-sanctuary"):
        table.act("offering", hero)
    table.do("aqua-somnia.visit")
    with refused("too-poor"):
        table.act("offering", hero)


def test_a_priest_revives_one_with_tres_bien_after_an_offering_once_a_day(table):
    priest, layman = table.hero("Priest", tokens=0), table.hero()
    table.give(priest, "Relic", "kit", archetype="priest")
    table.grant(layman, gold=1)
    table.do("aqua-somnia.visit", abandoned=True)
    with refused("aqua-somnia.no-offering"):
        table.act("consecrate", priest)
    table.act("offering", layman)
    with refused("aqua-somnia.not-a"):
        table.act("consecrate", layman)
    assert table.chance("consecrate", priest) == Fraction(2, 6)
    table.act("consecrate", priest, pips("violet", "bien"))
    table.accept()
    with refused("aqua-somnia.prayed-today"):
        table.act("consecrate", priest)
    table.do("time.next-day")
    table.act("consecrate", priest, pips("violet", "tres-bien"))
    assert here(table).active


def test_a_priest_founds_one_with_a_card_and_genial(table):
    priest = table.hero()
    card = table.give(priest, "Sanctuaire", "spell", spell="sanctuary")
    with refused("aqua-somnia.not-a"):
        table.act("found", priest, card=card)
    table.give(priest, "Relic", "kit", archetype="priest")
    table.act("found", priest, card=card, name="Cove")
    assert (here(table).active, table.campaign.cards[card].place) == (False, "discard")
    assert table.chance("consecrate", priest) == Fraction(1, 6)
    table.act("consecrate", priest, pips("violet", "genial"))
    assert "Cove · offering made" in table.chips(priest)


def test_a_consecrated_card_needs_no_priest_and_serves_once(table):
    hero = table.hero()
    card = table.give(hero, "Sanctuaire consacré", "spell", spell="consecrated")
    table.act("found", hero, card=card)
    assert here(table).active
    with refused("aqua-somnia.no-altar"):
        table.act("found", hero, card=card)


def test_the_gm_keeps_the_list(table):
    hero = table.hero()
    table.do("aqua-somnia.visit")
    first = here(table).id
    table.do("aqua-somnia.visit")
    assert here(table).name == "Wayside shrine 2"
    table.do("aqua-somnia.edit-sanctuary", forget=True)
    table.do("aqua-somnia.visit", sanctuary=first)
    table.do("aqua-somnia.edit-sanctuary", name="Lamp", offerings=[hero])
    assert "Lamp · offering made" in table.chips(hero)
    table.do("aqua-somnia.visit", sanctuary="outside")
    assert (here(table), list(sanctuaries_of(table.campaign).known)) == (None, [first])
    with refused("invalid.choice"):
        table.do("aqua-somnia.visit", sanctuary="nowhere")


def test_nobody_attacks_in_an_active_one(table):
    hero, foe = table.hero(), table.foe()
    table.do("fight.start")
    table.do("aqua-somnia.visit")
    first, second = (hero, foe) if table.campaign.fight.turn == hero else (foe, hero)
    with refused("aqua-somnia.peace"):
        table.act("duel", first, target=second)
    table.do("aqua-somnia.edit-sanctuary", active=False)
    assert table.chance("duel", first, target=second) > 0
