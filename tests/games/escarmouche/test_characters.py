from fractions import Fraction

import pytest

from app.games import GAMES
from app.games.escarmouche.sheet import Sheet
from app.games.escarmouche.starting import PROFILES
from app.referee.commands.cards.shops import BuyCard
from app.rules.proposal import Proposal
from app.web.cards.costs import with_cost
from app.web.table.bar import button
from app.world.text import Text
from tests.support import ENGLISH, FRENCH, refused

rule = pytest.mark.rule
GAME = GAMES["escarmouche"]


@rule("escarmouche.sheet")
def test_a_player_starts_a_hero_from_a_profile_once(table):
    player = table.join("Inès")
    table.do("character.make", name="Aude", by=player)
    table.act("start", aude := table.id("Aude"), profile="adept", by=player)
    sheet = Sheet(**table.sheet(aude))
    assert (sheet.force, sheet.hit_points, sheet.magic_points_max) == (4, 13, 8)
    assert (sheet.skill("lore"), table.coins(aude)) == (4, {"copper": 240})
    assert "Tablée’s default" in table.told()
    with refused("escarmouche.started"):
        table.act("start", aude, profile="soldier", by=player)
    with refused("gm-only"):
        table.edit(aude, by=player, started=False)


@rule("escarmouche.sheet")
def test_skills_have_any_name(table):
    aude = table.hero(skills="Épée 3; Tir à l'arc : 2,, Chant, Nage +4")
    assert table.sheet(aude)["skills"] == {"Épée": 3, "Tir à l'arc": 2, "Chant": 0, "Nage": 4}
    table.act("skill", aude, name="EPEE", score=5)
    table.act("skill", aude, name="chant")
    table.act("skill", aude, name="Hist. nat.", score=1)
    assert table.sheet(aude)["skills"] == {"Épée": 5, "Tir à l'arc": 2, "Nage": 4, "Hist. nat.": 1}
    with refused("invalid.too-big"):
        table.hero("Basile", skills="Épée 100")


@pytest.mark.parametrize("tongue", [ENGLISH, FRENCH])
def test_ready_characters_can_use_their_gear_and_profiles_name_real_gear(tongue):
    library = GAME.library(tongue)
    for figure in library.figures.values():
        arms = [card.name for card in figure.cards if card.kind in ("weapon", "armour")]
        assert [name for name in arms if Sheet(**figure.sheet).skill(name) is None] == []
    names = {design.name for design in library.designs.values()}
    for row in PROFILES.defaults:
        assert names & Sheet(skills=tongue(row.words("skills"))).skills.keys()
    assert all(tongue(GAME.field_label((name,))) for name in Sheet.model_fields)


@rule("escarmouche.skill-test")
@pytest.mark.parametrize(("die", "told"), [(6, "Aude succeeds"), (5, "Aude fails")])
def test_climbing_at_level_ten(table, die, told):
    aude = table.hero(skills={"Climbing": 4})
    test = {"skill": "climbing", "level": 10}
    assert table.odds("escarmouche.skill-test", character=aude, **test).of("win") == Fraction(1, 2)
    table.act("skill-test", aude, die, **test)
    assert told in table.told()


@rule("escarmouche.skill-test")
def test_a_one_fails_whatever_the_total_and_the_gm_says_what_it_costs(table):
    aude = table.hero(skills={"Climbing": 30})
    odds = table.odds("escarmouche.skill-test", character=aude, skill="Climbing")
    assert odds.of("win") == Fraction(9, 10)
    table.act("skill-test", aude, 1, skill="Climbing")
    assert "serious failure" in table.told()
    table.answer("wound", shares={"points": 3})
    assert table.life(aude) == 17


def test_a_called_test_is_free_and_uses_each_heros_own_score(table):
    aude, basile = table.hero(skills={"Nage": 4}), table.hero("Basile")
    table.line_up(aude)
    table.do("roll.call", roll={"type": "escarmouche.skill-test", "other": "nage", "level": 8})
    for call, total in zip(list(table.campaign.calls.values()), (9, 5), strict=True):
        table.do("roll.make", character=call.character, call=call.id, dice=[5])
        assert (table.totals, table.turn) == ([total], aude)
    table.act("skill-test", aude, 5, takes_turn=True)
    assert table.turn == basile


@rule("escarmouche.hit-points")
@pytest.mark.parametrize(
    ("lodging", "before", "after"),
    [
        (1, 5, 6),
        (2, 5, 7),
        (3, 5, 8),
        (3, 19, 20),
        (3, 0, 1),
        (3, -4, -3),
        (3, -5, -5),
        (3, -10, -10),
    ],
)
def test_what_a_day_gives_back(table, lodging, before, after):
    aude = table.hero(hit_points=before, magic_points=0, magic_points_max=9)
    table.do("escarmouche.lodge", lodging=lodging)
    table.do("time.next-day")
    assert table.life(aude) == after
    assert table.sheet(aude)["magic_points"] == (lodging if before > 0 else 1 if before > -5 else 0)


@rule("escarmouche.hit-points")
def test_no_action_at_zero_and_no_way_back_from_minus_ten(table):
    aude, brute = table.hero(), table.foe()
    table.hurt(aude, 20)
    with refused("escarmouche.down"):
        table.attack(aude, brute)
    table.hurt(aude, 9)
    table.hurt(aude, 2, "heal")
    assert table.life(aude) == -7
    table.hurt(aude, 3)
    assert "Aude dies" in table.told()
    table.hurt(aude, 30, "heal")
    assert table.life(aude) == -10


def test_vehicles_and_absent_heroes_do_not_mend(table):
    ship, aude = table.hero("Ship", category=2, hit_points=5), table.hero(hit_points=5)
    table.do("character.absent", character=aude)
    table.do("time.next-day")
    assert (table.life(ship), table.life(aude)) == (5, 5)


def test_a_remedy_takes_the_turn_and_has_to_reach(table):
    aude, basile = table.hero(), table.hero("Basile", 16, hit_points=-2)
    design = {"consumed": True, "impacts": [{"kind": "heal", "amount": 4}]}
    tonic = table.give(aude, "Tonic", "item", design)
    table.line_up(aude)
    with refused("escarmouche.too-far"):
        table.do("card.use", card=tonic, target=basile)
    table.put(basile, 15)
    table.do("card.use", card=tonic, target=basile)
    assert (table.life(basile), table.turn) == (2, basile)


@rule("escarmouche.load")
def test_the_sheet_adds_up_weight_and_the_gm_sets_the_loss(table):
    aude, brute = table.hero(agility=8), table.foe()
    player = table.join("Inès", aude)
    table.give(aude, "Mail", "armour", {"weight": 11})
    table.give(aude, "Food", "item", {"weight": 0.5}, quantity=3)
    assert GAME.screens.sheet(table.campaign, table.campaign.characters[aude])["load"] == 12.5
    with refused("gm-only"):
        table.edit(aude, by=player, agility_loss=0)
    table.edit(aude, agility_loss=2)
    table.attack(aude, brute, 5, 5)
    assert table.totals[0] == 5 + (8 - 2) + 5 - 10


@rule("escarmouche.money")
@pytest.mark.parametrize(("market", "price"), [("cheap", 8), ("ordinary", 10), ("scarce", 25)])
def test_the_gm_says_which_of_three_prices_holds(table, market, price):
    aude, traits = table.hero(), {"cheap_price": 8, "scarce_price": 25}
    rope = {"name": "Rope", "prices": {"copper": 10}, "traits": traits}
    table.do("pile.create", name="Shop", pile_kind="shop", stacks=[{"design": rope}])
    table.do("money.grant", characters=[aude], coins={"copper": 30})
    table.do("escarmouche.market", market=market)
    table.do("card.buy", card=max(table.campaign.cards), character=aude)
    assert table.coins(aude) == {"copper": 30 - price}


@rule("escarmouche.money")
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


def shop_with(table, **design):
    table.do("pile.create", name="Shop", pile_kind="shop", stacks=[{"design": design}])
    return max(table.campaign.cards)


@rule("escarmouche.money")
@pytest.mark.parametrize(
    ("copper", "left"),
    [(160, (0, 3)), (60, (0, 2)), (59, (99, 1)), (0, (40, 1))],
)
def test_a_shop_gives_change_for_as_little_gold_as_will_do(table, copper, left):
    aude, mail = table.hero(), shop_with(table, name="Mail", prices={"copper": 160})
    table.do("money.grant", characters=[aude], coins={"copper": copper, "gold": 3})
    table.do("card.buy", card=mail, character=aude)
    assert (table.coins(aude)["copper"], table.coins(aude)["gold"]) == left


@rule("escarmouche.money")
def test_gold_is_not_broken_for_a_purchase_that_fails(table):
    aude, plate = table.hero(), shop_with(table, name="Plate", prices={"gold": 6})
    table.do("money.grant", characters=[aude], coins={"gold": 5})
    with refused("too-poor"):
        table.do("card.buy", card=plate, character=aude)
    assert table.coins(aude) == {"gold": 5}


def test_a_shelf_shows_only_the_price_that_holds(table):
    rope = shop_with(table, name="Rope", prices={"copper": 10}, traits={"cheap_price": 8})
    card, facts = table.campaign.cards[rope], table.view().game.cards.facts
    design = table.campaign.designs[card.design]
    assert (len(list(facts(design, card))), len(list(facts(design, None)))) == (0, 1)


def test_the_button_to_buy_tells_of_the_change(table):
    aude, mail = table.hero(), shop_with(table, name="Mail", prices={"copper": 160})
    table.do("money.grant", characters=[aude], coins={"gold": 2})
    buy = Proposal(BuyCard(card=mail, character=aude), Text("plain", text="Buy"))
    hint = FRENCH(with_cost(button(table.view(), buy)).proposal.hint)
    assert hint == "Coûte 2 pièces d’or et on vous rend 40 pièces de cuivre"
