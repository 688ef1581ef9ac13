from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.support import refused

rule = pytest.mark.rule


def gaps(ours, theirs, sides, bonus):
    """The chance of each margin, by adding or taking away one die at a time."""
    ways = Counter({bonus: 1})
    for sign in [1] * ours + [-1] * theirs:
        before, ways = ways, Counter()
        for (gap, count), face in product(before.items(), range(1, sides + 1)):
            ways[gap + sign * face] += count
    return {gap: Fraction(count, sides ** (ours + theirs)) for gap, count in ways.items()}


def margins(table, character, target):
    odds = table.odds("escarmouche.attack", character=character, target=target)
    return {verdict.margin: chance for verdict, chance in odds.chances.items()}


@pytest.fixture
def duel(table):
    """Aude attacks at +5, and both defend at +3."""
    aude = table.hero(skills={"Sword": 2, "Mail": 1})
    brute = table.foe(skills={"Mail": 1}, attack=4)
    table.give(aude, "Sword", "weapon", bonus=3)
    for one in (aude, brute):
        table.give(one, "Mail", "armour", bonus=2)
    return aude, brute


@rule("escarmouche.attack")
@pytest.mark.parametrize(("dice", "lost"), [((7, 4), 5), ((4, 6), 0), ((1, 10), 0), ((5, 6), 1)])
def test_the_defender_loses_the_difference_and_the_attacker_nothing(table, duel, dice, lost):
    aude, brute = duel
    table.attack(aude, brute, *dice)
    assert table.totals == [dice[0] + 5, dice[1] + 3]
    assert (table.life(aude), table.life(brute)) == (20, 20 - lost)


@rule("escarmouche.attack")
def test_only_the_best_armour_that_is_worn_counts(table, duel):
    aude, brute = duel
    table.give(brute, "Cap", "armour", bonus=1, skill="mail")
    plate = table.give(brute, "Plate", "armour", bonus=9, skill="mail")
    table.do("card.move", card=plate, place="bag")
    table.attack(aude, brute, 5, 5)
    assert table.totals == [10, 8]


@rule("escarmouche.die")
@pytest.mark.parametrize("sides", [6, 8, 10, 12, 20])
def test_the_die_is_the_campaigns(table, duel, sides):
    if sides != 10:
        table.do("campaign.house-rule", setting="die", value=sides)
    hits = sum(a + 5 > d + 3 for a, d in product(range(1, sides + 1), repeat=2))
    odds = table.odds("escarmouche.attack", character=duel[0], target=duel[1])
    assert odds.of("win") == Fraction(hits, sides**2)
    with refused("invalid.choice"):
        table.do("campaign.house-rule", setting="die", value=7)


@rule("escarmouche.unarmed")
def test_gear_without_its_skill_is_bare_hands_and_no_armour(table):
    aude, brute = table.hero(force=7, agility=6), table.foe()
    table.attack(aude, brute, 5, 5)
    assert table.totals == [5 + 6 + 7 - 10, 5]
    sword = table.give(aude, "Épée", "weapon", bonus=9)
    table.give(brute, "Mail", "armour", bonus=4)
    table.attack(aude, brute, 5, 5, weapon=sword)
    assert table.totals == [8, 5]
    table.act("skill", aude, name="epee", score=0)
    table.attack(aude, brute, 5, 5, weapon=sword)
    assert table.totals == [14, 5]


@rule("escarmouche.range")
@pytest.mark.parametrize(
    ("bow", "metres", "code"),
    [
        (False, 5, ""),
        (False, 5.1, "too-far"),
        (True, 5.9, "too-near"),
        (True, 6, ""),
        (True, 40, ""),
        (True, 40.1, "too-far"),
    ],
)
def test_the_map_measures_the_range(table, bow, metres, code):
    aude, brute = table.hero(skills={"Bow": 0}), table.foe(at=10 + metres)
    card = table.give(aude, "Bow", "weapon", handling="ranged", min_range=6, max_range=40)
    weapon = card if bow else "hands"
    if code:
        with refused(f"escarmouche.{code}"):
            table.attack(aude, brute, weapon=weapon)
    table.attack(aude, brute, 6, 2, weapon=weapon, override=bool(code))
    assert table.life(brute) == 16


@rule("escarmouche.range")
def test_the_default_weapon_is_one_that_reaches(table, duel):
    aude, brute = duel
    table.give(aude, "Bow", "weapon", skill="Sword", handling="ranged", min_range=6, max_range=40)
    table.put(brute, 30)
    table.attack(aude, brute, 5, 5)
    assert table.totals == [7, 8]


@rule("escarmouche.charge")
def test_a_charge_adds_an_attack_die_and_leaves_no_defence_die_all_round(table, duel):
    (aude, brute), wolf = duel, table.foe("Wolf", 8, attack=1)
    table.fight()
    table.act("charge", aude)
    table.line_up(brute, aude, wolf)
    assert margins(table, brute, aude) == gaps(1, 0, 10, 4 - 3)
    table.attack(brute, aude, 6)
    assert table.totals == [10, 3]
    assert margins(table, aude, brute) == gaps(2, 1, 10, 5 - 3)
    table.attack(aude, brute, 4, 7, 5)
    assert table.totals == [16, 8]
    table.attack(wolf, aude, 5)
    assert table.life(aude) == 20 - 7 - 3
    table.line_up(brute)
    table.attack(brute, aude, 6, 6)
    assert table.totals == [10, 9]


@rule("escarmouche.charge")
@pytest.mark.parametrize("handling", ["pole", "ranged"])
def test_no_charge_with_a_spear_or_a_bow(table, handling):
    aude = table.hero(skills={"Arm": 1})
    table.give(aude, "Arm", "weapon", handling=handling)
    table.fight()
    with refused("escarmouche.no-contact-weapon"):
        table.act("charge", aude)


def test_a_technique_can_be_taken_back_until_the_order_is_rolled(table, duel):
    aude, brute = duel
    table.fight()
    table.act("charge", aude)
    table.act("renounce", aude)
    table.line_up(aude)
    with refused("escarmouche.declared-too-late"):
        table.act("charge", aude)
    assert margins(table, aude, brute) == gaps(1, 1, 10, 2)


def test_a_techniques_button_says_what_it_would_change(table, duel):
    table.fight()
    charge = next(o for o in table.offers(character=duel[0]) if o.proposal.rule.endswith("charge"))
    said = charge.proposal.hint.params["more"].params
    for key, dice in (("plain", 1), ("odds", 2)):
        hit = sum(chance for gap, chance in gaps(dice, 1, 10, 2).items() if gap > 0)
        assert said[key].ratio == float(hit)


@rule("escarmouche.take-cover")
@pytest.mark.parametrize(("terrain", "dice"), [("forest", (2, 3)), ("ruins", (2, 3, 4))])
def test_cover_adds_one_or_two_defence_dice_and_forbids_attacking(table, duel, terrain, dice):
    aude, brute = duel
    table.patch(terrain)
    table.patch("combat-area", 5, 15)
    table.fight()
    table.act("take-cover", aude)
    table.line_up(brute, aude)
    table.attack(brute, aude, 10, *dice)
    assert table.totals == [14, sum(dice) + 3]
    with refused("escarmouche.in-cover"):
        table.attack(aude, brute)


@rule("escarmouche.take-cover")
def test_open_ground_gives_no_cover_and_blank_ground_is_the_gms_call(table, duel):
    aude, brute = duel
    table.patch("meadow", 11, 20)
    table.fight()
    with refused("escarmouche.open-ground"):
        table.act("take-cover", brute)
    player = table.join("Inès", aude)
    table.act("take-cover", aude, by=player)
    assert table.answers(player) == []
    table.answer("2")
    table.line_up(brute)
    assert margins(table, brute, aude) == gaps(1, 3, 10, 1)


@rule("escarmouche.back-to-back")
def test_back_to_back_gives_two_and_no_move_while_a_partner_stands(table, duel):
    (aude, brute), basile = duel, table.hero("Basile", 5)
    table.fight()
    with refused("escarmouche.alone"):
        table.act("back-to-back", aude)
    table.put(basile, 5.1)
    table.act("back-to-back", aude)
    alone = table.fork()
    table.act("back-to-back", basile)
    for each, defence in ((alone, 8), (table, 10)):
        each.line_up(brute)
        each.attack(brute, aude, 5, 5)
        assert each.totals == [9, defence]
    table.until("move")
    with refused("escarmouche.backed"):
        table.act("move", aude, point=(11, 10))
    table.hurt(basile, 20)
    table.act("move", aude, point=(11, 10))


@rule("escarmouche.vehicles")
def test_the_books_ship_rolls_five_dice_plus_twenty_and_five_dice_less_twenty(table):
    ship = {"category": 5, "attack": 20, "defence": -20, "hit_points_max": 200}
    ours, theirs = table.hero(**ship), table.foe(**ship)
    assert margins(table, ours, theirs) == gaps(5, 5, 10, 40)
    table.attack(ours, theirs, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10)
    assert table.totals == [35, 20]
    assert table.life(theirs) == 185
    table.fight()
    with refused("escarmouche.vehicle"):
        table.act("charge", ours)


@rule("escarmouche.vehicles")
def test_the_largest_vehicles_have_exact_odds_and_a_spread_that_can_be_drawn(table):
    table.do("campaign.house-rule", setting="die", value=20)
    ours, theirs = table.hero(category=20, attack=3), table.foe(category=19)
    assert margins(table, ours, theirs) == gaps(20, 19, 20, 3)
    odds = table.odds("escarmouche.attack", character=ours, target=theirs)
    bars = odds.by_margin()
    assert len(bars) <= 50
    assert sum(chance for _, outcome, chance in bars if outcome == "win") == odds.of("win")


def test_a_correction_keeps_every_die(table):
    ours, theirs = table.hero(category=2), table.foe(category=3)
    entry = table.attack(ours, theirs, 9, 8, 1, 2, 3)
    table.do("journal.correct", seq=entry.seq, modifier=-4)
    assert (table.totals, table.life(theirs)) == ([13, 6], 13)


def test_a_veiled_adversary_shows_neither_odds_nor_numbers(table):
    aude, ship = table.hero(), table.foe(category=3, defence=-17, hit_points_max=77)
    player = table.join("Inès", aude)
    table.do("character.veil", character=ship)
    table.line_up(aude)
    blow = next(o for o in table.offers(player) if o.proposal.target == ship)
    assert (blow.odds, blow.proposal.hint.params["what"].params["defence"]) == (None, "?")
    table.attack(aude, ship, 5, 4, 4, 4, by=player)
    assert [n for n in ("17", "67", "77") if n in table.told(seat=player)] == []
    assert "67" in table.told()
