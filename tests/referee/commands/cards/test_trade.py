"""Prices are exact, a trade costs what it showed, and no player makes money from nothing."""

from collections import Counter

import pytest

from app.games import GAMES
from app.world.cards.card import Place
from app.world.refusal import AgainstRule, NoRoom
from tests.helpers.memory.card_table import CardTable
from tests.helpers.memory.invariants import check_wording
from tests.helpers.memory.table import ENGLISH, FRENCH, Table, refused

WITH_MONEY = [id for id, game in GAMES.items() if game.cards.currencies]


class Stall(Table):
    """Inès plays Aude, who has 100 coins and room for 5 cards. The shop sells 5 ropes at 4."""

    def __init__(self, game):
        super().__init__(game)
        self.coin = GAMES[game].cards.currencies[0].id
        for name in ("Aude", "Basile"):
            self.do(
                "character.create", name=name, sheet={"capacity": 5} if game == "donjon" else {}
            )
        self.aude, self.basile = self.campaign.characters
        self.ines, self.malo = self.join("Inès", self.aude), self.join("Malo", self.basile)
        self.do("money.grant", characters=[self.aude], coins={self.coin: 100})
        self.do("pile.create", name="Stall", pile_kind="shop")
        [self.shop] = self.campaign.piles
        self.stock("Rope", 4)

    card = CardTable.card

    def design(self, name, price, **more):
        return {"name": name, "prices": {self.coin: price}, **more}

    def stock(self, name, price, **more):
        self.do("card.give", design=self.design(name, price, **more), pile=self.shop, quantity=5)

    def buy(self, name, **more):
        self.do("card.buy", card=self.card(name), character=self.aude, by=self.ines, **more)

    def sell(self, name, **more):
        self.do("card.sell", card=self.card(name), pile=self.shop, **{"by": self.ines} | more)

    def note(self, name, price, **more):
        design = self.design(name, price)
        self.do("card.create", character=self.aude, design=design, by=self.ines, **more)

    def edit(self, name, **fields):
        self.do("card.edit", card=self.card(name), by=self.ines, **fields)

    @property
    def coins(self):
        return self.campaign.purse(self.aude).coins[self.coin]

    def places(self, name):
        """How many copies lie in each place."""
        found = Counter()
        for card in self.campaign.cards.values():
            if self.campaign.designs[card.design].name == name:
                found[card.place] += card.quantity
        return found


@pytest.fixture(params=WITH_MONEY)
def table(request):
    return Stall(request.param)


@pytest.mark.parametrize("price", ["12,5", "0,5", 0.001])
def test_a_price_that_no_coin_can_pay_is_refused_wherever_a_card_is_made(table, price):
    design = table.design("Salt", price)
    for type, fields in (
        ("design.save", {"design": design}),
        ("card.give", {"design": design}),
        ("card.create", {"design": design, "character": table.aude}),
        ("card.edit", {"design": design, "card": table.card("Rope")}),
        ("pile.create", {"name": "Cart", "stacks": [{"design": design}]}),
    ):
        with refused("part-of-a-coin") as caught:
            table.do(type, **fields)
        assert caught.value.field == f"design.prices.{table.coin}"


@pytest.mark.parametrize(("gold", "copper"), [("12,5", 1250), ("0,5", 50), ("0,07", 7)])
def test_escarmouche_pays_a_part_of_a_gold_piece_in_copper(gold, copper):
    table = Stall("escarmouche")
    table.do("money.grant", characters=[table.aude], coins={"copper": 1900})
    table.do("card.give", design={"name": "Salt", "prices": {"gold": gold}}, pile=table.shop)
    table.buy("Salt")
    assert table.coins == 2000 - copper


@pytest.mark.parametrize("fields", [{"prices": {"gold": 0.125}}, {"traits": {"cheap_price": 0.5}}])
def test_escarmouche_has_no_half_copper(fields):
    with refused("part-of-a-coin"):
        Table("escarmouche").do("design.save", design={"name": "Salt", **fields})


def test_a_stored_card_with_such_a_price_can_still_be_renamed():
    table = Stall("ruines")
    [rope] = table.campaign.designs.values()
    table.campaign = table.campaign.with_entity("designs", rope.id, rope.but(prices={"gold": 12.5}))
    table.do("card.edit", card=table.card("Rope"), design={"name": "Cord"})
    assert table.campaign.designs[rope.id].prices == {"gold": 12.5}


def test_a_trade_at_another_total_than_the_one_shown_is_refused(table):
    with refused("other-price") as caught:
        table.buy("Rope", quantity=3, price={table.coin: 4})
    assert "12" in FRENCH(caught.value.text) and table.coins == 100
    table.buy("Rope", quantity=3, price={table.coin: 12})
    with refused("other-price"):
        table.sell("Rope", quantity=1, price={table.coin: 6})
    table.sell("Rope", quantity=3, price={table.coin: 6})
    assert table.coins == 100 - 12 + 6


@pytest.mark.parametrize("game", ["donjon", "aqua-somnia"])
def test_every_copy_that_is_paid_for_arrives_though_a_slot_holds_one(game):
    table = Stall(game)
    table.stock("Mail", 10, kind="armour")
    table.buy("Mail", quantity=3)
    assert sum(card.quantity for card, _ in table.campaign.held_by(table.aude)) == 3
    assert table.coins == 70


def test_a_card_that_a_player_notes_is_theirs_but_is_not_bought(table):
    table.note("Crown", 900)
    assert table.campaign.cards[table.card("Crown")].holder == table.aude
    with refused("not-approved", AgainstRule):
        table.sell("Crown")


def test_nor_is_it_bought_from_a_friend_or_after_a_stay_in_the_stash(table):
    table.note("Crown", 900, quantity=3)
    table.do("card.move", card=table.card("Crown"), place="stash", quantity=2, by=table.ines)
    table.do("stash.split", characters=[table.basile], cards=True, by=table.malo)
    held = table.campaign.held_by(table.basile)
    assert len(held) == 2
    for card, _ in held:
        with refused("not-approved"):
            table.do("card.sell", card=card.id, pile=table.shop, by=table.malo)


def test_raising_the_price_or_the_count_of_a_real_card_earns_nothing(table):
    table.buy("Rope")
    for fields in ({"design": {"prices": {table.coin: 900}}}, {"quantity": 4}):
        table.edit("Rope", **fields)
        with refused("not-approved"):
            table.sell("Rope")
        table.do("journal.undo", by=table.ines)
    table.sell("Rope")
    assert table.coins == 100 - 4 + 2


def test_nor_does_raising_a_local_price():
    table = Stall("escarmouche")
    table.buy("Rope")
    table.edit("Rope", design={"traits": {"scarce_price": 900}})
    with refused("not-approved"):
        table.sell("Rope")


def test_a_card_that_is_renamed_or_counted_down_is_still_bought(table):
    table.buy("Rope", quantity=3)
    table.edit("Rope", design={"name": "Cord", "icon": "rope"}, quantity=2, history="From Ys")
    table.sell("Cord", quantity=2)
    assert table.coins == 100 - 12 + 4


def test_the_gm_alone_approves_a_card_or_allows_its_sale(table):
    table.note("Ring", 10)
    table.note("Gem", 20)
    with refused("gm-only"):
        table.do("card.approve", card=table.card("Ring"), by=table.ines)
    check_wording(table.do("card.approve", card=table.card("Ring")).lines)
    table.sell("Ring")
    table.sell("Gem", by=table.gm, override=True)
    table.buy("Gem")
    table.sell("Gem")
    assert table.coins == 100 + 5 + 10 - 20 + 10


@pytest.mark.parametrize("game", ["donjon", "aqua-somnia"])
def test_an_edit_stops_at_the_carrying_limit(game):
    table = Stall(game)
    table.buy("Rope")
    table.edit("Rope", quantity=5)
    with refused("no-room", AgainstRule):
        table.edit("Rope", quantity=6)
    table.do("card.edit", card=table.card("Rope"), quantity=8, override=True)
    table.edit("Rope", quantity=7)


def test_an_edit_of_a_volume_stops_there_too():
    table = Table("xhoromag", sample=True)
    [reader] = table.campaign.party
    table.do("xhoromag.find", character=reader.id, name="Key", volume=0.1)
    with refused("no-room", AgainstRule):
        table.do("card.edit", card=CardTable.card(table, "Key"), design={"volume": 5000})


@pytest.mark.rule("aqua-somnia.holder")
def test_a_purchase_that_would_lose_spells_names_them_and_the_price_and_keeps_what_fits():
    table = Stall("aqua-somnia")
    table.buy("Rope", quantity=4)
    table.stock("Spark", 7, kind="spell")
    with refused("no-room", NoRoom) as caught:
        table.buy("Spark", quantity=3)
    assert ENGLISH(caught.value.text).endswith("this would be lost: Spark ×2.")
    assert ENGLISH(caught.value.remedy) == "Pay 21 gold, and lose Spark ×2"
    table.buy("Spark", quantity=3, overflow=True)
    assert table.places("Spark") == {Place.SHOP: 2, Place.HAND: 1, Place.DISCARD: 2}


@pytest.mark.rule("aqua-somnia.holder")
def test_gear_that_gives_way_to_another_does_not_overfill_the_holder():
    table = Stall("aqua-somnia")
    table.buy("Rope", quantity=5)
    table.do("card.give", design={"name": "Club", "kind": "weapon"}, character=table.aude)
    table.do("card.give", design={"name": "Sword", "kind": "weapon"})
    wield = {"card": table.card("Sword"), "character": table.aude, "place": "equipped"}
    table.do("card.move", **wield, overflow=True, by=table.ines)
    assert (table.places("Sword"), table.places("Club")) == ({Place.EQUIPPED: 1}, {Place.BAG: 1})


@pytest.mark.parametrize("deed", ["sell-creature", "search", "treasure"])
def test_a_monster_that_a_player_writes_yields_no_loot(deed):
    table = Stall("aqua-somnia")
    dragon = {"name": "Dragon", "kind": "creature", "traits": {"die": "black", "monster": True}}
    table.do("card.create", character=table.aude, design=dragon, by=table.ines)
    loot = {"character": table.aude, "card": table.card("Dragon"), "by": table.ines}
    with refused("not-approved"):
        table.do(f"aqua-somnia.{deed}", **loot)
    table.do("card.approve", card=loot["card"])
    assert table.do(f"aqua-somnia.{deed}", **loot).changes
