import pytest

from app.world.refusal import NoRoom
from tests.games.aqua_somnia.card_table import CardTable
from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@pytest.fixture
def table():
    return CardTable()


@rule("aqua-somnia.cards")
def test_a_state_stays_on_show_until_it_is_discarded(table):
    hero, friend = table.hero(), table.hero("Basile")
    state = table.give(hero, "Soaked", "state")

    def chips():
        return [chip.label for chip in table.view().status(table.campaign.characters[hero]).chips]

    assert "Soaked" in chips()
    for way_out in ({"character": friend}, {"place": "stash"}, {"place": "bank"}):
        with refused("aqua-somnia.state-stays"):
            table.do("card.move", card=state, **way_out)
    table.do("card.discard", card=state)
    assert "Soaked" not in chips()


@rule("aqua-somnia.cards")
@pytest.mark.parametrize(("die", "pv"), [("white", 1), ("blue", 5), ("red", 7), ("black", 10)])
def test_the_gm_puts_a_creature_card_into_play(table, die, pv):
    hero = table.hero()
    player, card = table.join("Inès", hero), table.give(hero, "Eel", "creature", die=die)
    with refused("gm-only"):
        table.act("release", hero, card=card, by=player)
    table.act("release", hero, card=card)
    assert (table.pv(table.id("Eel")), table.sheet(table.id("Eel"))["die"]) == (pv, die)
    assert table.place(card) == "discard"


@rule("aqua-somnia.holder")
@pytest.mark.parametrize(("key", "ends_in"), [("rope", "bag"), ("soin", "discard")])
def test_a_sixth_card_turns_into_its_object_or_is_lost_once_the_player_agrees(table, key, ends_in):
    hero = table.hero()
    player = table.join("Inès", hero)
    table.deal(hero, "contact", 5)
    sixth = table.deal(hero, key)
    assert table.place(sixth) == "stash"
    with refused("no-room", NoRoom):
        table.do("card.move", card=sixth, character=hero, by=player)
    table.do("card.move", card=sixth, character=hero, overflow=True, by=player)
    assert table.place(sixth) == ends_in


@rule("aqua-somnia.holder")
def test_only_cards_sell_and_a_spell_is_never_an_object(table):
    hero, shop = table.hero(), table.lay_out("shop")
    rope, rapier = table.deal(hero, "rope", place="bag"), table.deal(hero, "rapier")
    for thing in (rope, rapier):
        with refused("aqua-somnia.not-a-card"):
            table.do("card.sell", card=thing, pile=shop)
    table.do("card.move", card=rope, place="hand")
    table.do("card.sell", card=rope, pile=shop)
    assert table.coins(hero, "silver") == 2
    spell = table.deal(hero, "soin")
    with refused("aqua-somnia.only-a-card"):
        table.do("card.move", card=spell, place="bag")


@rule("aqua-somnia.holder")
def test_a_pocket_adds_a_slot_once(table):
    hero = table.hero()
    pocket = table.deal(hero, "extra-pocket")
    table.do("card.use", card=pocket)
    assert (table.sheet(hero)["holder"], table.place(pocket)) == (6, "discard")
    assert table.place(table.deal(hero, "contact", 6)) == "hand"


@rule("aqua-somnia.bank")
def test_banked_money_is_spent_anywhere_but_not_banked_tokens_or_cards(table):
    hero, shop = table.hero(tokens=1, pv=1), table.lay_out("shop")
    table.grant(hero, gold=6, silver=900)
    table.do("money.bank", character=hero, coins={"gold": 6, "token": 1})
    soin = next(c.id for c, d in table.campaign.held_by(shop) if d.traits["spell"] == "soin")
    table.do("card.buy", card=soin, character=hero)
    assert table.coins(hero, "gold", banked=True) == 1
    with refused("too-poor"):
        table.do("card.buy", card=soin, character=hero)

    table.act("action", hero, 1)
    assert not table.questions
    card = table.newest(hero)[0].id
    table.do("card.move", card=card, place="bank")
    with refused("card-in-bank"):
        table.do("card.use", card=card)


@rule("aqua-somnia.bank")
def test_nobody_banks_in_a_fight_or_while_down(table):
    hero, _ = table.hero(tokens=1), table.foe()
    card = table.deal(hero, "soin", place="bank")
    fallen = table.fork()
    table.do("fight.start")
    table.accept()
    fallen.edit(hero, pv=0)
    fallen.accept()
    for each, code in ((table, "aqua-somnia.no-leisure"), (fallen, "aqua-somnia.down")):
        with refused(code):
            each.do("money.bank", character=hero, coins={"token": 1})
        with refused(code):
            each.do("card.move", card=card, place="hand")


@rule("aqua-somnia.bank")
@pytest.mark.parametrize(("answer", "gold", "copper"), [("agree", 8, 150), ("refuse", 10, 0)])
def test_money_is_changed_at_a_rate_that_the_gm_agrees_to(table, answer, gold, copper):
    hero = table.hero()
    player = table.join("Inès", hero)
    table.grant(hero, gold=10)
    with refused("too-poor"):
        table.act("change-money", hero, give=11, by=player)
    with refused("invalid.choice"):
        table.act("change-money", hero, into="gold", by=player)
    table.act("change-money", hero, give=2, get=150, into="copper", by=player)
    assert table.questions[0].prompt.character == ""
    table.answer(answer)
    assert (table.coins(hero, "gold"), table.coins(hero, "copper")) == (gold, copper)
