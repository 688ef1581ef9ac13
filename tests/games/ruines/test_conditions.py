import pytest

from tests.support import refused

rule = pytest.mark.rule
SKILLS = ("combat", "esquive", "tir", "perception", "artisanat", "baratin")


@pytest.mark.parametrize(
    "conditions, penalties",
    [
        pytest.param(["prone"], [-1] * 6, marks=rule("ruines.prone")),
        pytest.param(["blinded"], [-4] * 5 + [0], marks=rule("ruines.blinded")),
        pytest.param(["immobilised"], [0, -4, 0, 0, 0, 0], marks=rule("ruines.immobilised")),
        pytest.param(["poisoned"] * 2, [-2] * 6, marks=rule("ruines.poisoned")),
    ],
)
def test_what_a_condition_takes_from_each_roll(table, conditions, penalties):
    aude = table.hero()
    for condition in conditions:
        table.afflict(aude, condition)
    assert [table.bonus(aude, skill) - 2 for skill in SKILLS] == penalties


@rule("ruines.fatigue")
def test_each_level_of_fatigue_is_minus_one(table):
    assert table.bonus(table.hero(survie=9, fatigue=3), "survie") == 6


@rule("ruines.poisoned")
def test_an_antidote_lifts_every_stack(table):
    aude = table.hero()
    table.afflict(aude, "poisoned")
    table.afflict(aude, "poisoned")
    table.affect(aude, "cure", condition="poisoned")
    assert table.bonus(aude, "combat") == 2


@rule("ruines.stunned")
def test_two_stuns_weigh_on_one_action(table):
    aude = table.hero()
    table.afflict(aude, "stunned")
    table.afflict(aude, "stunned")
    for total in (12 + 2 - 2, 12 + 2):
        table.act("check", aude, 12)
        assert table.totals == [total]


@rule("ruines.stunned")
def test_a_stun_counts_on_a_reaction(table):
    aude, wolf = table.hero(), table.foe(combat=5)
    table.fight()
    table.afflict(wolf, "stunned")
    table.assault(aude, wolf, 12, 6)
    assert (table.totals[1], table.conditions(wolf)) == (6 + 5 - 2, set())


@rule("ruines.stunned")
def test_a_stun_is_not_used_up_by_a_roll_that_did_not_count_it(table):
    aude, wolf = table.hero(), table.foe()
    table.fight()
    table.next_turn()
    table.assault(wolf, aude)
    table.afflict(aude, "stunned")
    table.answer("dodge", dice=[1, 12])
    assert (table.totals[1], table.conditions(aude)) == (12 + 2, {"stunned"})


@rule("ruines.immobilised")
def test_the_immobilised_neither_move_nor_stand(table):
    aude = table.hero()
    table.afflict(aude, "prone")
    table.afflict(aude, "immobilised")
    table.fight()
    with refused("ruines.pinned"):
        table.move(aude, 1)
    with refused("ruines.pinned"):
        table.act("stand-up", aude)


def losses_of_rounds(table, character, rounds):
    losses = []
    for _ in range(rounds):
        before = table.lost(character)
        table.next_round()
        losses.append(table.lost(character) - before)
    return losses


@rule("ruines.bleeding")
def test_each_stack_of_bleeding_costs_one_a_round(table):
    aude = table.hero(protection=5)
    table.fight()
    table.afflict(aude, "bleeding")
    assert losses_of_rounds(table, aude, 2) == [1, 1]
    table.afflict(aude, "bleeding")
    assert losses_of_rounds(table, aude, 2) == [2, 2]


@rule("ruines.burning")
def test_fire_grows_until_a_whole_turn_puts_it_out(table):
    aude = table.hero(protection=5)
    table.fight()
    table.afflict(aude, "burning")
    assert losses_of_rounds(table, aude, 3) == [1, 2, 3]
    table.afflict(aude, "burning")
    assert losses_of_rounds(table, aude, 2) == [5, 6]
    table.act("extinguish", aude)
    assert table.left(aude) == (0, 0)
    assert losses_of_rounds(table, aude, 1) == [0]


@pytest.fixture
def exhausted(table):
    aude = table.hero(vaillance=3)
    table.act("check", aude, 5)
    table.answer("surpass")
    return aude


@rule("ruines.exhausted")
def test_the_exhausted_stand_with_four_fatigue_until_the_next_wound(table, exhausted):
    assert (table.sheet(exhausted)["vaillance"], table.bonus(exhausted, "combat")) == (0, 2 - 4)
    table.affect(exhausted, "wound", amount=1)
    assert "dying" in table.told()
    with refused("ruines.down"):
        table.act("check", exhausted)


@rule("ruines.exhausted")
def test_exhaustion_ends_above_zero_and_its_fatigue_stays(table, exhausted):
    table.affect(exhausted, "heal", amount=1)
    assert (table.conditions(exhausted), table.sheet(exhausted)["fatigue"]) == (set(), 4)


@rule("ruines.dying")
def test_a_dying_hero_is_out_of_the_melee_and_can_only_cheat_death(table):
    aude, wolf = table.hero(vaillance=2, destiny=4, stance="endure"), table.foe()
    table.fight()
    table.next_turn()
    table.assault(wolf, aude, 12)
    assert (table.sheet(aude)["vaillance"], table.campaign.effects) == (0, {})
    assert [offer.proposal.command.type for offer in table.offers(None, aude)] == ["ruines.survive"]
