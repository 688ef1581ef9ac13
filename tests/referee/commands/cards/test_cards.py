"""Cards and money, in a game with limits. The pitfalls `card-back` and `two-places`."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.world.cards.card import Place
from app.world.refusal import NoRoom, Refusal
from tests.helpers.memory.card_table import CardTable, stack
from tests.helpers.memory.invariants import check_entries, check_wording, parts
from tests.helpers.memory.table import ENGLISH, refused


@pytest.fixture
def table():
    return CardTable()


def any_command(table, luck):
    pick, heroes = luck.choice, [table.aude, table.basile]
    cards = list(table.campaign.cards.values())
    card = pick([card for card in cards if card.place is not Place.DECK] or cards)
    seat = pick([table.gm, table.campaign.controller(card.holder).id, table.ines])
    on, one = {"card": pick([card.id, card.face_down or card.id])}, pick(heroes)
    some, coins = pick([{}, {"quantity": 1}, {"quantity": 2}]), {"gold": luck.randint(1, 12)}
    hands, toss = luck.sample(heroes, pick([0, 1, 2])), pick([True, False])
    spill, giver = {"overflow": luck.random() < 0.5}, pick([one, ""])
    return seat, *pick((
        ("card.move", {**on, **some, **spill, "character": one}),
        ("card.move", {**on, **some, **spill, "place": pick(list(Place))}),
        ("card.move", {**on, "pile": pick([table.deck, table.shop])}),
        ("card.discard", {**on, **some}),
        ("card.turn", {**on, "face_down": not card.face_down}),
        ("card.buy", {**on, **some, **spill, "character": one}),
        ("card.sell", {**on, **some, "pile": table.shop}),
        ("deck.deal", {"pile": table.deck, "characters": hands, "face_down": toss}),
        ("deck.shuffle", {"pile": table.deck, "recall": luck.random() < 0.3}),
        ("money.give", {"character": giver, "target": pick([*heroes, ""]), "coins": coins}),
        ("money.bank", {"character": one, "coins": coins, "withdraw": toss}),
        ("stash.split", {"cards": toss}),
        ("journal.undo", {}),
        ("journal.undo", {"seq": pick(table.journal[-8:]).seq, "rewind": toss}),
    ))  # fmt: skip


@pytest.mark.parametrize("game", ["ruines", "aqua-somnia"])
@settings(max_examples=12)
@given(luck=st.randoms(use_true_random=True))
def test_cards_and_money_are_conserved_and_each_card_is_in_one_place(game, luck):
    table = CardTable(game, seed=luck.random())
    totals, opening, done = table.totals, table.campaign.seq, Counter()
    for _ in range(200):
        (seat, type, fields), before = any_command(table, luck), table.campaign
        trial = table.fork()
        try:
            entry = trial.do(type, by=seat, **fields)
        except Refusal as refusal:
            check_wording(refusal.text)
            continue
        if min(entry.undoes, default=entry.seq) <= opening:
            continue
        table, campaign = trial, trial.campaign
        done[type] += 1
        check_entries(before, [entry], campaign)
        assert table.totals == totals
        assert (
            min(
                table.gold(one, bank)
                for one in ("", *campaign.characters)
                for bank in (False, True)
            )
            >= 0
        )
        homes = {
            Place.DECK: [table.deck],
            Place.SHOP: [table.shop],
            Place.STASH: [""],
            Place.DISCARD: ["", table.deck],
        }
        for card in campaign.cards.values():
            assert card.quantity and card.holder in homes.get(card.place, campaign.characters)
    assert len(done) >= 7


def test_two_face_down_cards_are_the_same_but_for_an_opaque_id(table):
    cards = [table.give(name, kind=kind) for name, kind in (("Sun", "spell"), ("Moon", "weapon"))]
    for card in reversed(cards):
        table.do("card.turn", card=card)
    known = table.view(table.ines).campaign
    backs = [card for card in known.cards.values() if card.place is Place.STASH]
    assert len({repr(back).replace(back.id, "") for back in backs}) == 1 < len(backs)
    assert not {*cards, "Sun", "Moon"} & {part for part in parts(known) if isinstance(part, str)}
    with refused("card-gone"):
        table.do("card.move", card=cards[0], character=table.aude, by=table.ines)


def test_whoever_takes_a_face_down_card_learns_it_alone_and_cannot_take_that_back(table):
    table.do("deck.deal", pile=table.deck, face_down=True, dice=[1])
    [back] = (card.id for card in table.view(table.ines).campaign.cards.values() if card.face_down)
    assert "Omen 0" not in table.knows(table.ines)
    table.do("card.move", card=back, character=table.aude, by=table.ines)
    assert "Omen 0" in table.knows(table.ines) and "Omen 0" not in table.knows(table.malo)
    with refused("undo-rolled"):
        table.do("journal.undo", by=table.ines)


def test_a_deck_a_hidden_shop_and_anothers_holder_and_bank_are_unknown(table):
    table.do("pile.create", name="Fence", pile_kind="shop", hidden=True, stacks=[stack("Poison")])
    secret = table.give("Love letter", table.aude)
    table.do("card.move", card=secret, place="bank", by=table.ines)
    table.do("money.bank", character=table.aude, coins={"gold": 7}, by=table.ines)
    assert not {"Omen 0", "Fence", "Poison", "Love letter"} & table.knows(table.malo)
    seen = table.view(table.malo)
    assert seen.sizes == {table.deck: 10, table.shop: 9}
    assert seen.campaign.purse(table.aude, banked=True).coins == {}


def test_a_card_that_someone_else_just_took_says_so():
    for game, code in (("ruines", "card-taken"), ("aqua-somnia", "card-gone")):
        table = CardTable(game)
        card = table.give("Ring")
        moved = table.campaign.cards[card].moved
        table.do("card.move", card=card, character=table.aude, by=table.ines)
        with refused(code):
            table.do("card.move", card=card, character=table.basile, by=table.malo)
        with refused("card-taken"):
            table.do("card.move", card=card, character=table.basile, moved=moved)


def test_a_purchase_takes_the_purse_then_the_bank_or_nothing(table):
    table.do("money.bank", character=table.aude, coins={"gold": 15})
    table.do(
        "card.buy", card=table.card("Lantern"), character=table.aude, quantity=2, by=table.ines
    )
    assert (table.gold(table.aude), table.gold(table.aude, True), table.gold(table.shop)) == (
        0,
        12,
        8,
    )
    with refused("too-poor") as caught:
        table.do("card.buy", card=table.card("Pearl"), character=table.aude, by=table.ines)
    assert ENGLISH(caught.value.text) == "Not enough: 13 gold short."


def test_a_shop_pays_its_percentage_rounded_down(table):
    table.do("card.buy", card=table.card("Rope"), character=table.aude)
    table.do("card.sell", card=table.card("Rope"), pile=table.shop, by=table.ines)
    assert table.gold(table.aude) == 20 - 3 + 1


def test_a_full_holder_asks_first_and_a_deal_waits_in_the_stash(table):
    table.give("Pebble", table.aude, quantity=5)
    with refused("no-room", NoRoom):
        table.do("card.buy", card=table.card("Rope"), character=table.aude, by=table.ines)
    table.do(
        "card.buy", card=table.card("Rope"), character=table.aude, overflow=True, by=table.ines
    )
    assert (table.place(table.card("Rope")), table.gold(table.aude)) == (Place.BAG, 17)
    table.do("deck.deal", pile=table.deck, characters=[table.aude], dice=[1])
    assert table.place(table.card("Omen 0")) is Place.STASH


def test_a_draw_is_weighted_by_what_is_left_and_a_shuffle_brings_the_discards_back(table):
    """The ten copies are in the order 0, 1, 1, 2, 3, 3…"""
    with refused("deck-closed"):
        table.do("deck.draw", pile=table.deck, character=table.aude, by=table.ines)
    table.do("pile.edit", pile=table.deck, open=True)
    for _ in range(3):
        table.do("deck.draw", pile=table.deck, character=table.aude, by=table.ines, dice=[2])
    held = table.campaign.held_by(table.aude)
    assert sorted(design.name for _, design in held) == ["Omen 1", "Omen 1", "Omen 2"]
    table.do("card.discard", card=held[0][0].id, by=table.ines)
    table.do("deck.shuffle", pile=table.deck)
    assert table.view().sizes[table.deck] == 8
    with refused("too-few-cards"):
        table.do("deck.deal", pile=table.deck, count=9)


def test_the_stash_is_shared_out_equally_and_the_rest_stays(table):
    table.do("money.grant", coins={"gold": 7})
    table.give("Pebble", quantity=12)
    table.do("stash.split", cards=True, by=table.ines)
    holders = (table.aude, table.basile, "")
    assert [table.gold(holder) for holder in holders] == [23, 23, 1]
    assert [sum(c.quantity for c, _ in table.campaign.held_by(h)) for h in holders] == [5, 5, 2]


def test_a_player_handles_only_their_own_cards():
    table = CardTable("ruines")
    card = table.give("Ring", table.aude)
    for type, fields in (
        ("card.move", {"character": table.basile}),
        ("card.discard", {}),
        ("card.edit", {"quantity": 9}),
        ("card.use", {}),
        ("card.turn", {}),
        ("card.sell", {"pile": table.shop}),
    ):
        with refused("card-taken"):
            table.do(type, card=card, by=table.malo, **fields)
    with refused("not-yours"):
        table.do(
            "money.give",
            character=table.aude,
            target=table.basile,
            coins={"gold": 1},
            by=table.malo,
        )
    with refused("card-gone"):
        table.do("card.move", card=table.card("Pearl"), character=table.basile, by=table.malo)
