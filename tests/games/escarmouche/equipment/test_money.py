from functools import partial

import pytest

from app.referee.commands.cards.shops import BuyCard
from app.rules.proposal import Proposal
from app.web.cards.costs import with_cost
from app.web.page.buttons import button
from app.world.text import Text
from tests.helpers.memory.table import FRENCH, refused


def shop_with(table, **design):
    table.do("pile.create", name="Shop", pile_kind="shop", stacks=[{"design": design}])
    return max(table.campaign.cards)


@pytest.mark.rule("escarmouche.money")
@pytest.mark.parametrize(("market", "price"), [("cheap", 8), ("ordinary", 10), ("scarce", 25)])
def test_the_gm_says_which_of_three_prices_holds(table, market, price):
    aude, traits = table.hero(), {"cheap_price": 8, "scarce_price": 25}
    rope = {"name": "Rope", "prices": {"copper": 10}, "traits": traits}
    table.do("pile.create", name="Shop", pile_kind="shop", stacks=[{"design": rope}])
    table.do("money.grant", characters=[aude], coins={"copper": 30})
    table.do("escarmouche.market", market=market)
    table.do("card.buy", card=max(table.campaign.cards), character=aude)
    assert table.coins(aude) == {"copper": 30 - price}


@pytest.mark.rule("escarmouche.money")
def test_gold_is_worth_a_hundred_copper_until_times_change(table):
    aude = table.hero()
    table.do("money.grant", characters=[aude], coins={"gold": 2})
    table.act("exchange", aude, gold=2)
    assert table.coins(aude) == {"gold": 0, "copper": 200}
    table.do("campaign.house-rule", setting="copper_to_gold", value=60)
    table.act("exchange", aude, gold=3, invest=True)
    assert table.coins(aude) == {"gold": 3, "copper": 20}
    with refused("too-poor"):
        table.act("exchange", aude, invest=True)


@pytest.mark.rule("escarmouche.money")
@pytest.mark.parametrize(
    ("copper", "left"),
    [(160, (0, 3)), (60, (0, 2)), (59, (99, 1)), (0, (40, 1))],
)
def test_a_shop_gives_change_for_as_little_gold_as_will_do(table, copper, left):
    aude, mail = table.hero(), shop_with(table, name="Mail", prices={"copper": 160})
    table.do("money.grant", characters=[aude], coins={"copper": copper, "gold": 3})
    table.do("card.buy", card=mail, character=aude)
    assert (table.coins(aude)["copper"], table.coins(aude)["gold"]) == left


@pytest.mark.rule("escarmouche.money")
def test_gold_is_not_broken_for_a_purchase_that_fails(table):
    aude, plate = table.hero(), shop_with(table, name="Plate", prices={"gold": 6})
    table.do("money.grant", characters=[aude], coins={"gold": 5})
    with refused("too-poor"):
        table.do("card.buy", card=plate, character=aude)
    assert table.coins(aude) == {"gold": 5}


def test_a_shelf_shows_only_the_price_that_holds(table):
    rope = shop_with(table, name="Rope", prices={"copper": 10}, traits={"cheap_price": 8})
    card, facts = table.campaign.cards[rope], partial(table.view().game.cards.facts, table.campaign)
    design = table.campaign.designs[card.design]
    assert (len(list(facts(design, card))), len(list(facts(design, None)))) == (0, 1)


def test_the_button_to_buy_tells_of_the_change(table):
    aude, mail = table.hero(), shop_with(table, name="Mail", prices={"copper": 160})
    table.do("money.grant", characters=[aude], coins={"gold": 2})
    buy = Proposal(BuyCard(card=mail, character=aude), Text("plain", text="Buy"))
    hint = FRENCH(with_cost(button(table.view(), buy)).proposal.hint)
    assert hint == "Coûte 2 pièces d’or et on vous rend 40 pièces de cuivre"
