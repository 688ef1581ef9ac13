"""The coloured dice, and the rolls outside a fight."""

from fractions import Fraction

import pytest
from icepool import Die

from app.games.aqua_somnia.dice import Colour
from tests.games.aqua_somnia.table import AquaTable
from tests.helpers.memory.table import FRENCH, refused

rule = pytest.mark.rule
BOOK = {
    "violet": "Nul, Passable, Assez Bien, Bien, Très Bien, Génial",
    "green": "Nul, Passable, Assez Bien, Passable, Assez Bien, Nul",
    "yellow": "Cata, Nul, Passable, Nul, Passable, Nul",
    "black": "III, II, III, III, II, III",
    "red": "I, II, II, II, II, III",
    "blue": "I, II, I, II, I, III",
    "white": "II, I, I, I, I, II",
}
VIOLET, GREEN, YELLOW = Die(range(6)), Die([0, 0, 1, 1, 2, 2]), Die([-1, 0, 0, 0, 1, 1])


@pytest.fixture
def table():
    return AquaTable()


@pytest.fixture
def ondine(table):
    hero = table.hero(weakness="Fire")
    table.give(hero, "Boat kit", "kit", trait="Ferrywoman")
    table.give(hero, "Rope kit", "kit")
    return hero


@rule("aqua-somnia.dice")
@pytest.mark.parametrize("colour", Colour)
def test_each_die_has_the_books_faces(colour):
    assert ", ".join(FRENCH(colour.word(colour.score(n))) for n in range(1, 7)) == BOOK[colour]


@rule("aqua-somnia.dice")
def test_a_plain_d6_is_typed_in_and_read_through_the_table(table, ondine):
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True)
    table.act("action", ondine, using="minor")
    assert FRENCH(table.questions[0].prompt.options[4].label) == "5 · Assez Bien"
    table.answer("5")
    assert "Assez Bien" in table.told(tongue=FRENCH) and "succeeds" in table.told()


@rule("aqua-somnia.action")
@pytest.mark.parametrize(
    ("using", "die"),
    [("major", VIOLET), ("minor", GREEN), ("general", GREEN), ("untrained", YELLOW)],
)
@pytest.mark.parametrize(
    ("difficulty", "bar"), [("passable", 1), ("bien", 3), ("green", GREEN), ("violet", VIOLET)]
)
def test_equal_or_better_succeeds(table, ondine, using, die, difficulty, bar):
    expected = (die >= bar).probability(True)
    assert table.chance("action", ondine, using=using, difficulty=difficulty) == expected


@rule("aqua-somnia.action")
def test_a_cata_offers_the_gm_an_event(table, ondine):
    flood = {"design": {"id": "", "name": "Flood", "kind": "event", "description": "Water."}}
    table.do("pile.create", name="Events", role="event", hidden=True, stacks=[flood])
    player = table.join("Inès", ondine)
    table.act("action", ondine, 1, using="untrained", by=player)
    table.answer("accept", by=player)
    assert table.answers(player) == []
    table.answer("draw")
    assert "Flood" in table.told(seat=player)
    assert table.campaign.cards[max(table.campaign.cards)].place == "discard"


@rule("aqua-somnia.tokens")
def test_a_genial_gives_a_token(table, ondine):
    table.act("action", ondine, 6, using="major")
    table.act("action", ondine, 5, using="major")
    assert table.coins(ondine) == 1


@rule("aqua-somnia.reroll")
def test_a_failure_is_rolled_again_for_a_token_or_a_pv_but_never_the_last(table, ondine):
    table.grant(ondine, token=1)
    table.edit(ondine, pv=2)
    table.act("action", ondine, 1, using="major")
    assert table.options == ["reroll.token", "reroll.pv", "accept"]
    table.answer("reroll.token", dice=[1])
    assert table.options == ["reroll.pv", "accept"]
    table.answer("reroll.pv", dice=[1])
    assert (table.questions, table.pv(ondine), table.coins(ondine)) == ([], 1, 0)
    assert "fails" in table.told()


@rule("aqua-somnia.tokens")
def test_banked_tokens_buy_nothing_and_a_hopeless_roll_asks_nothing(table, ondine):
    table.grant(ondine, token=1)
    table.do("money.bank", character=ondine, coins={"token": 1})
    table.act("action", ondine, 1, using="minor", difficulty="bien")
    assert table.questions == []
    table.act("action", ondine, 1, using="major")
    assert table.options == ["reroll.pv", "accept"]


@rule("aqua-somnia.priest")
def test_a_priest_may_pay_for_an_allys_reroll(table, ondine):
    priest = table.hero("Anselme")
    table.give(priest, "Relic", "kit", archetype="priest")
    for agrees in ("refuse", "pay"):
        table.act("action", ondine, 1, using="major")
        table.answer(f"reroll.{priest}")
        assert table.questions[0].prompt.character == priest
        table.answer(agrees, dice=[3] * (agrees == "pay"))
        table.accept()
    assert (table.pv(priest), table.pv(ondine)) == (4, 5) and "succeeds" in table.told()


@rule("aqua-somnia.opposed")
def test_a_tie_goes_to_the_player_whoever_acts(table, ondine):
    foe = table.foe()
    assert table.chance("opposed", ondine, target=foe, using="major") == (
        VIOLET >= GREEN
    ).probability(True)
    assert table.chance("opposed", foe, target=ondine, against="major") == (
        GREEN > VIOLET
    ).probability(True)


@rule("aqua-somnia.adversaries")
def test_a_red_adversary_always_rolls_violet_and_a_black_one_is_genial(table, ondine):
    red, black = table.foe("Red", "red"), table.foe("Black", "black")
    assert table.chance("opposed", ondine, target=red, using="major") == Fraction(21, 36)
    assert table.chance("opposed", ondine, target=black, using="major") == Fraction(1, 6)


@rule("aqua-somnia.weakness")
def test_only_a_genial_overcomes_a_weakness_for_one_token(table, ondine):
    assert table.chance("weakness", ondine) == Fraction(1, 6)
    table.act("weakness", ondine, 6)
    assert table.coins(ondine) == 1


@rule("aqua-somnia.fetish")
def test_a_fetish_adds_one_green_die_an_action_while_its_reserve_lasts(table, ondine):
    table.give(ondine, "Compass", "fetish", reserve=1)
    assert table.chance("action", ondine, using="untrained", fetish=True) == 1 - Fraction(4 * 2, 36)
    table.act("action", ondine, 2, 3, using="untrained", fetish=True)
    assert "succeeds" in table.told()
    with refused("aqua-somnia.no-fetish"):
        table.act("action", ondine, fetish=True)


@rule("aqua-somnia.kits")
def test_swapping_the_kits_swaps_the_dice(table, ondine):
    rope = max(table.campaign.cards)
    table.do("card.move", card=rope, place="equipped", slot="major")
    table.act("action", ondine, 4, using="major")
    assert "Rope kit" in table.told() and "Bien" in table.told(tongue=FRENCH)
    table.act("action", ondine, 3, using="minor")
    assert "Ferrywoman" in table.told()


@rule("aqua-somnia.chaos")
def test_odd_is_luck_and_the_die_can_pick_a_hero(table, ondine):
    table.hero("Anselme")
    assert [
        table.told(table.do("aqua-somnia.chaos", dice=[n])).split("\n")[-1] for n in (3, 4)
    ] == ["Luck", "Ill luck"]
    assert "Anselme" in table.told(table.do("aqua-somnia.chaos", pick=True, dice=[2]))
