import pytest

from tests.games.aqua_somnia.card_table import CardTable
from tests.helpers.memory.table import refused

loot = pytest.mark.rule("aqua-somnia.loot")
ingredients = pytest.mark.rule("aqua-somnia.ingredients")


@pytest.fixture
def table():
    table = CardTable()
    table.ondine = table.artisan()
    return table


def capture(table, die, **sheet):
    table.act("capture", table.ondine, target=table.foe(die=die, pv=0, **sheet))
    return table.newest(table.ondine)[0].id


@loot
def test_a_beaten_adversary_becomes_a_card_and_undo_brings_it_back(table):
    foe = table.foe(die="red")
    rapier = table.deal(foe, "rapier")
    table.grant(foe, gold=3)
    with refused("aqua-somnia.unbeaten"):
        table.act("capture", table.ondine, target=foe)
    table.edit(foe, pv=0)
    before = table.state
    table.act("capture", table.ondine, target=foe)
    assert foe not in table.campaign.characters
    assert table.has(table.ondine, "hand") == [("creature", "", 1)]
    assert (table.place(rapier), table.coins("", "gold")) == ("discard", 3)
    table.do("journal.undo")
    assert table.state == before


@loot
def test_it_needs_a_free_slot(table):
    table.deal(table.ondine, "contact", 5)
    with refused("aqua-somnia.holder-full"):
        capture(table, "blue")


@loot
@pytest.mark.parametrize(
    ("die", "dice", "coin", "price"),
    [
        ("white", (), "copper", 10),
        ("blue", (37,), "silver", 37),
        ("red", (100,), "gold", 100),
        ("black", (10,), "gold", 10_000),
    ],
)
def test_a_creature_sells_by_its_rank_and_serves_once(table, die, dice, coin, price):
    card = capture(table, die)
    table.act("sell-creature", table.ondine, *dice, card=card)
    table.keep()
    table.answer("accept")
    assert table.coins(table.ondine, coin) == price
    with refused("card-gone"):
        table.act("search", table.ondine, card=card)


@loot
def test_the_gm_changes_the_price_or_calls_the_sale_off(table):
    player, card = table.join("Inès", table.ondine), capture(table, "red")
    table.act("sell-creature", table.ondine, 2, card=card, by=player)
    table.keep()
    with refused("not-your-question"):
        table.answer("change", shares={"amount": 9000}, by=player)
    other = table.fork()
    table.answer("change", shares={"amount": 45})
    other.do("question.cancel", question=other.questions[0].id)
    assert (table.coins(table.ondine, "gold"), other.place(card)) == (45, "hand")


@loot
@pytest.mark.parametrize(
    ("die", "archetype", "qualities"),
    [
        ("white", "", ["mediocre"]),
        ("blue", "", ["commun"]),
        ("blue", "tank", ["inhabituel", "commun"]),
        ("blue", "assassin", ["inhabituel", "commun"]),
        ("blue", "expert", ["inhabituel", "commun"]),
        ("red", "", ["rare", "inhabituel"]),
        ("black", "", ["rare"]),
    ],
)
def test_a_search_finds_an_object_of_the_ranks_quality(table, die, archetype, qualities):
    table.act("search", table.ondine, card=capture(table, die, archetype=archetype))
    if len(qualities) > 1:
        assert table.options == qualities
        table.answer(qualities[0])
    assert [quality for _, quality, _ in table.has(table.ondine, "bag")] == qualities[:1]


@loot
def test_the_gm_can_name_a_find_from_the_library(table):
    table.do("design.save", design={"name": "Tide key", "kind": "object", "quality": "rare"})
    table.act("search", table.ondine, card=capture(table, "black"))
    table.answer(table.options[0])
    assert table.newest(table.ondine)[1].name == "Tide key"


@loot
def test_the_first_treasure_lays_out_the_ready_deck_but_an_empty_one_stays_empty(table):
    monster = capture(table, "red", monster=True)
    emptied = table.fork()
    table.act("treasure", table.ondine, card=monster)
    assert [pile.role for pile in table.campaign.piles.values()] == ["treasure"]
    assert table.newest(table.ondine)[1].kind == "treasure"
    emptied.do("pile.create", name="Hoard", role="treasure")
    with refused("aqua-somnia.no-treasure-deck"):
        emptied.act("treasure", table.ondine, card=monster)


@loot
def test_only_a_red_or_black_monster_gives_a_treasure(table):
    monster = capture(table, "red", monster=True)
    table.lay_out("treasure")
    table.act("treasure", table.ondine, card=monster)
    assert [kind for kind, *_ in table.has(table.ondine, "hand")] == ["treasure"]
    for die, is_monster in (("blue", True), ("black", False)):
        table.act("capture", table.ondine, target=table.foe(die=die, pv=0, monster=is_monster))
        with refused("aqua-somnia.no-hoard"):
            table.act("treasure", table.ondine, card=table.newest(table.ondine)[0].id)


@ingredients
@pytest.mark.parametrize(
    ("die", "key", "quality"),
    [
        ("white", "rusty-key", "mediocre"),
        ("blue", "rope", "commun"),
        ("red", "folding-boat", "inhabituel"),
        ("black", "elixir", "rare"),
    ],
)
def test_a_creature_or_an_object_gives_an_ingredient(table, die, key, quality):
    for card in (capture(table, die), table.deal(table.ondine, key)):
        table.act("ingredient", table.ondine, card=card)
    assert table.has(table.ondine, "hand") == [("ingredient", quality, 1)] * 2


@ingredients
def test_it_takes_a_craft_and_only_a_monster_goes_in_the_pot(table):
    layman = table.hero("Basile")
    with refused("aqua-somnia.no-craft"):
        table.act("ingredient", layman, card=table.deal(layman, "rope"))
    table.act("ingredient", table.ondine, card=capture(table, "red", monster=True), cooking=True)
    assert table.has(table.ondine, "hand") == [("cooking", "inhabituel", 1)]
    with refused("aqua-somnia.inedible"):
        table.act("ingredient", table.ondine, card=capture(table, "red"), cooking=True)
