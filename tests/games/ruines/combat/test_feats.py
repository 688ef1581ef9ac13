"""Predictions, feats and the tactical manoeuvre."""

import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@pytest.fixture
def duel(table):
    aude, wolf = table.hero(combat=5, tir=5), table.foe(combat=5, esquive=5, damage=3)
    table.arm(aude, 4)
    table.fight()
    return aude, wolf


def feats(table):
    return {option.removeprefix("feat.") for option in table.options if option.startswith("feat.")}


@pytest.fixture
def grapple(table, duel):
    aude, wolf = duel
    table.assault(aude, wolf, 7, 6)
    table.answer("tactical")
    table.answer("feat.grab")
    table.next_round()
    return duel


@rule("ruines.prediction")
def test_page_25_who_moves_to_attack_cannot_predict(table):
    aude, wolf = table.hero(combat=6), table.foe(at=1, combat=5)
    table.fight()
    table.move(aude, 1)
    with refused("ruines.no-manoeuvre"):
        table.assault(aude, wolf, prediction=[3])
    table.assault(aude, wolf, 6, 6)
    table.accept()
    assert table.lost(wolf) == 1


@rule("ruines.prediction")
@rule("ruines.stunned")
def test_page_28_a_lost_assault_still_stuns(table):
    aude, ape = table.hero(carrure=5, protection=4), table.foe("Ape", combat=8, damage=3)
    table.edit(aude, **{"levels.combat": 4})
    table.fight()
    with refused("ruines.too-many-faces"):
        table.assault(aude, ape, prediction=[1, 2, 3, 7, 8])
    table.assault(aude, ape, 7, 9, prediction=[1, 2, 7, 8])
    table.answer("feat.stun")
    table.accept()
    assert (table.totals, table.lost(aude)) == ([16, 17], 1)
    table.next_round()
    table.assault(aude, ape, 1, 9)
    assert table.totals[1] == 9 + 8 - 2


@rule("ruines.prediction")
def test_level_zero_names_one_face_and_it_is_remembered(table):
    aude, wolf = table.hero(), table.foe()
    table.fight()
    with refused("ruines.too-many-faces"):
        table.assault(aude, wolf, prediction=[4, 5])
    table.assault(aude, wolf, 12, 1, prediction=[4])
    assert (feats(table), table.left(aude)) == (set(), (0, 0))
    table.accept()
    table.next_round()
    assert table.offers(None, aude)[0].proposal.command.prediction == (4,)


@rule("ruines.prediction")
@pytest.mark.parametrize("first, second, earned", [(1, 2, False), (2, 1, True)])
def test_after_a_reroll_only_the_new_face_counts(table, duel, first, second, earned):
    aude, wolf = duel
    table.edit(aude, destiny=3)
    table.assault(aude, wolf, first, 6, prediction=[1])
    table.answer("reroll", dice=[second])
    assert bool(feats(table)) is earned


@rule("ruines.prediction")
def test_a_defender_predicts_with_its_manoeuvre(table, duel):
    aude, wolf = duel
    table.edit(aude, prediction=[9])
    table.next_turn()
    table.assault(wolf, aude)
    table.answer("fight", shares={"predict": 1}, dice=[6, 9])
    table.answer("feat.brutal")
    assert (table.lost(wolf), table.left(aude)) == (3 + 4 + 2, (0, 0))


@rule("ruines.feats")
def test_a_parry_is_two_more_protection(table, duel):
    aude, wolf = duel
    table.assault(aude, wolf, 2, 6, prediction=[2])
    assert feats(table) == {"parry", "stun", "trip", "grab", "improvise"}
    table.answer("feat.parry")
    table.accept()
    assert table.lost(aude) == 4 + 3 - 2


@rule("ruines.feats")
@pytest.mark.parametrize(
    "feat, wound, conditions",
    [
        ("brutal", 7, set()),
        ("stun", 5, {"stunned"}),
        ("trip", 5, {"prone"}),
        ("grab", 5, {"grappled"}),
        ("improvise", 5, set()),
    ],
)
def test_the_feats_of_a_won_assault(table, duel, feat, wound, conditions):
    aude, wolf = duel
    table.assault(aude, wolf, 7, 6, prediction=[7])
    table.answer(f"feat.{feat}")
    assert (table.lost(wolf), table.conditions(wolf)) == (wound, conditions)


@rule("ruines.feats")
def test_an_arm_lock_is_three_off_the_next_roll(table, grapple):
    aude, wolf = grapple
    table.assault(aude, wolf, 7, 6, prediction=[7])
    table.answer("feat.arm-lock")
    assert [table.bonus(wolf, "perception") for _ in range(2)] == [4 - 3, 4]


@rule("ruines.feats")
def test_an_arm_lock_is_only_for_the_one_being_grappled(table, grapple):
    aude, _ = grapple
    other = table.foe("Other")
    table.do("fight.add", character=other)
    table.assault(aude, other, 12, 1, prediction=[12])
    assert "stun" in feats(table)
    assert "arm-lock" not in feats(table)


@rule("ruines.grappled")
def test_grapplers_are_at_minus_four_unarmed_and_in_place(table, grapple):
    aude, wolf = grapple
    assert [table.bonus(wolf, skill) for skill in ("combat", "esquive", "perception")] == [1, 1, 4]
    with refused("ruines.pinned"):
        table.move(aude, 1)
    table.assault(aude, wolf, 8, 6)
    table.accept()
    assert (table.totals, table.lost(wolf), table.conditions(wolf)) == ([9, 7], 2, {"grappled"})


@rule("ruines.grappled")
def test_winning_an_assault_breaks_free(table, grapple):
    aude, wolf = grapple
    table.assault(aude, wolf, 4, 6)
    table.accept()
    assert (table.lost(aude), table.conditions(wolf)) == (2, set())


@rule("ruines.prediction")
def test_the_loser_of_an_assault_keeps_the_hold_that_it_predicted(table):
    """Page 28: the feat of a lost assault still counts."""
    aude, wolf = table.hero(combat=5), table.foe(combat=5)
    table.fight()
    table.assault(aude, wolf, 3, 9, prediction=[3])
    table.answer("feat.grab")
    table.accept()
    assert (table.lost(aude), table.conditions(wolf)) == (6, {"grappled"})


@rule("ruines.feats")
@pytest.mark.parametrize("feat, condition", [("grab", "grappled"), ("trip", "prone")])
def test_a_defender_who_loses_keeps_the_feat_that_it_predicted(table, feat, condition):
    aude, wolf = table.hero(combat=5, prediction=[3]), table.foe(combat=5)
    table.fight()
    table.next_turn()
    table.assault(wolf, aude)
    table.answer("fight", shares={"predict": 1}, dice=(9, 3))
    table.answer(f"feat.{feat}")
    table.accept()
    assert (table.lost(aude), table.conditions(wolf)) == (6, {condition})


@rule("ruines.feats")
def test_the_loser_knocks_down_a_winner_who_has_just_stood_up(table):
    aude, wolf = table.hero(combat=5), table.foe(combat=5)
    table.fight()
    table.act("engage", aude, target=wolf)
    table.afflict(wolf, "prone")
    table.act("stand-up", wolf, override=True)
    table.assault(aude, wolf, 3, 9, prediction=[3])
    table.answer("feat.trip")
    table.accept()
    assert (table.lost(aude), table.conditions(wolf)) == (5, {"prone"})


@rule("ruines.feats")
@pytest.mark.parametrize(
    "reach, ammunition, offered", [("bow", 2, True), ("bow", 1, False), ("crossbow", 9, False)]
)
def test_a_volley_takes_a_bow_and_two_arrows(table, reach, ammunition, offered):
    aude, wolf = table.hero(tir=5), table.foe(esquive=5)
    weapon = table.arm(aude, 2, reach, ammunition)
    table.fight()
    table.shoot(aude, wolf, 7, 6, prediction=[7])
    assert ("feat.volley" in table.options) == offered
    table.answer("feat.volley" if offered else "feat.improvise")
    assert table.questions == []
    assert table.lost(wolf) == 1 + 2 + 2 * offered
    assert table.counters(weapon)["ammunition"] == ammunition - 1 - offered


@rule("ruines.feats")
def test_a_talent_brings_a_feat_and_the_gm_can_bar_any(table, duel):
    aude, wolf = duel
    gash = table.give(aude, "Butcher", "talent", feat={"name": "Gash", "condition": "bleeding"})
    table.edit(wolf, barred_feats=["trip", "grab"])
    table.assault(aude, wolf, 7, 6, prediction=[7])
    assert feats(table) == {"brutal", "stun", "improvise", gash}
    table.answer(f"feat.{gash}")
    assert table.conditions(wolf) == {"bleeding"}


@rule("ruines.tactical")
def test_giving_up_the_damage_with_a_prediction_makes_two_feats(table, duel):
    aude, wolf = duel
    table.assault(aude, wolf, 7, 6, prediction=[7])
    table.answer("tactical")
    assert "brutal" not in feats(table)
    table.answer("feat.stun")
    table.answer("feat.trip")
    assert (table.lost(wolf), table.conditions(wolf)) == (0, {"stunned", "prone"})
    assert table.questions == []


@rule("ruines.tactical")
def test_only_the_winner_can_trade(table, duel):
    table.assault(*duel, 2, 6)
    assert "tactical" not in table.options


@rule("ruines.tactical")
@pytest.mark.parametrize("feats", [["stun"], ["stun", "trip"]])
def test_the_winner_of_a_shot_trades_its_damage_for_a_feat(table, feats):
    aude, wolf = table.hero(), table.foe(at=1, stance="dodge")
    table.arm(aude, 3, "crossbow")
    table.fight()
    table.shoot(aude, wolf, 12, 1, prediction=[12] if feats[1:] else [])
    table.answer("tactical")
    for feat in feats:
        table.answer(f"feat.{feat}")
    assert (table.lost(wolf), len(table.conditions(wolf)), table.questions) == (0, len(feats), [])


@rule("ruines.tactical")
def test_damage_is_not_traded_for_a_feat_that_is_not_there(table):
    aude, wolf = table.hero(), table.foe(at=1, stance="dodge", barred_feats=["stun", "trip"])
    table.arm(aude, 3, "bow")
    table.fight()
    table.shoot(aude, wolf, 12, 1, prediction=[12])
    assert table.options == ["feat.improvise", "feat.volley"]
