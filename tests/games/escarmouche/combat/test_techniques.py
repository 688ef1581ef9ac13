import pytest

from tests.games.escarmouche.support import gaps, margins
from tests.helpers.memory.table import refused


@pytest.mark.rule("escarmouche.charge")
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


@pytest.mark.rule("escarmouche.charge")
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


@pytest.mark.rule("escarmouche.take-cover")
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


@pytest.mark.rule("escarmouche.take-cover")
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


@pytest.mark.rule("escarmouche.back-to-back")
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


def test_the_gm_rates_cover_from_the_least_to_the_most(table):
    aude, _ = table.hero(), table.foe()
    table.fight()
    table.act("take-cover", aude)
    assert table.options == ["0", "1", "2"]
