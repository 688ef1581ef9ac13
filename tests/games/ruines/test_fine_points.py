"""Clauses of the fighting rules that a first reading misses. A hero's scores are 2 unless given."""

import pytest

from tests.arena import FOREST
from tests.support import FRENCH, Table, refused

rule = pytest.mark.rule


@rule("ruines.stunned")
def test_a_free_roll_and_a_run_leave_the_stun_for_the_action(table):
    aude, wolf = table.hero(combat=6, athletisme=4), table.foe(at=2, stance="endure")
    table.fight()
    table.afflict(aude, "stunned")
    assert table.bonus(aude, "combat") == 6
    table.move(aude, 2, 9)
    assert (table.totals, table.where(aude)) == ([9 + 4], 2)
    table.assault(aude, wolf, 5)
    table.accept()
    assert (table.totals, table.conditions(aude)) == ([5 + 6 - 2], set())


@rule("ruines.stunned")
@pytest.mark.parametrize("roll", ["opposed", "spell", "fatigue", "parting blow", "group"])
def test_no_roll_that_takes_no_action_uses_up_a_stun(table, roll):
    aude, wolf = table.hero(), table.foe()
    table.fight()
    table.afflict(wolf, "stunned")
    if roll == "opposed":
        table.act("opposed", aude, target=wolf)
    elif roll == "spell":
        spell = table.give(aude, "Daze", "spell", spell={"against": "determination"})
        table.act("cast", aude, card=spell, target=wolf)
    elif roll == "parting blow":
        table.act("engage", wolf, target=aude)
        table.move(aude, 1, 1)
    else:
        table.act(roll, wolf)
    table.accept()
    assert table.totals and "Stunned" not in table.told()
    assert "stunned" in table.conditions(wolf)


@rule("ruines.stunned")
def test_an_action_without_a_die_uses_up_a_stun(table):
    aude = table.hero()
    rope = table.give(aude, "Rope", "item")
    table.fight()
    table.afflict(aude, "stunned")
    table.act("use-item", aude, card=rope)
    assert table.conditions(aude) == set()


@pytest.fixture
def guarded(table):
    """The wolf has dodged Bastien with a total of 12, which Aude has to exceed."""
    aude, bastien, wolf = table.hero(), table.hero("Bastien"), table.foe(stance="dodge")
    table.arm(aude, 3)
    table.fight()
    table.assault(bastien, wolf, 1, 8)
    table.accept()
    return aude, wolf


@rule("ruines.surpass")
@pytest.mark.parametrize(("die", "price"), [(7, 4), (10, 1)])
def test_surpassing_a_defence_score_costs_the_margin_and_one(table, guarded, die, price):
    aude, wolf = guarded
    table.assault(aude, wolf, die)
    table.answer("surpass")
    assert (table.lost(aude), table.lost(wolf), table.stake) == (price, 1 + 3, 1)


@rule("ruines.surpass")
@rule("ruines.sacrifice")
def test_the_point_past_a_defence_score_has_to_be_covered_too(table, guarded):
    aude, wolf = guarded
    table.edit(aude, vaillance=3)
    table.assault(aude, wolf, 7)
    assert "surpass" not in table.options
    with refused("shares-short"):
        table.answer("sacrifice", shares={"vaillance": 0})
    table.answer("sacrifice")
    assert (table.sheet(aude)["vaillance"], table.lost(wolf)) == (2, 1 + 3)


@rule("ruines.weak-spot")
@pytest.mark.parametrize(("attack", "reaction"), [("assault", "fight"), ("shot", "shoot")])
def test_a_defender_aims_at_a_weak_spot_as_part_of_the_reaction(table, attack, reaction):
    aude, wolf = table.hero(combat=8, tir=8), table.foe(combat=4, tir=4, missile="Bow")
    table.arm(aude, 3, "melee" if attack == "assault" else "bow")
    table.fight()
    table.next_turn()
    table.act(attack, wolf, target=aude)
    table.answer(reaction, shares={"weak-spot": 1}, dice=[5, 6])
    table.accept()
    assert table.totals == [5 + 4, 6 + 8 - 2]
    assert (table.lost(wolf), table.left(aude)) == (3 + 3 + 4, (0, 0))


@rule("ruines.weak-spot")
def test_a_defender_has_one_manoeuvre_for_a_weak_spot_or_a_prediction(table):
    aude, wolf = table.hero(prediction=[3]), table.foe()
    table.fight()
    spent = table.fork()
    table.next_turn()
    table.assault(wolf, aude)
    with refused("cannot-pay"):
        table.answer("fight", shares={"weak-spot": 1, "predict": 1})
    with refused("invalid.unknown-field"):
        table.answer("dodge", shares={"weak-spot": 1})
    spent.afflict(aude, "prone")
    spent.act("stand-up", aude)
    spent.next_turn()
    spent.assault(wolf, aude)
    assert spent.questions[0].prompt.default.shares == ()


@rule("ruines.cover")
@pytest.mark.parametrize(("granted", "protection"), [("cover", 4), ("shelter", 8)])
def test_the_gm_grants_cover_or_shelter_in_the_open(table, granted, protection):
    aude, wolf = table.hero(stance="endure"), table.foe(missile="Bow", missile_damage=0)
    table.fight()
    for condition in ("shelter", "cover", granted):
        table.afflict(aude, condition)
    table.next_turn()
    table.shoot(wolf, aude, 10)
    assert table.lost(aude) == 10 + 4 - 2 - protection
    engaged = table.fork()
    engaged.act("engage", wolf, target=aude)
    table.next_turn()
    assert table.conditions(aude) == {granted}
    table.move(aude, 1)
    assert table.conditions(aude) == engaged.conditions(aude) == set()


@rule("ruines.cover")
def test_taking_cover_is_not_offered_to_one_who_has_shelter(table):
    aude = table.hero(at=FOREST)
    table.fight()
    table.afflict(aude, "shelter")
    assert "ruines.cover" not in {offer.proposal.command.type for offer in table.offers()}


@rule("ruines.cover")
@pytest.mark.parametrize("layout", ["grid", "free"])
def test_where_moves_are_measured_any_step_leaves_cover(layout):
    table = Table()
    table.do("scene.create", name="Field", layout=layout, show=True)
    table.do("character.create", name="Aude")
    aude = table.id("Aude")
    table.do("token.place", character=aude, x=2.5, y=2.5)
    table.do("fight.start")
    table.do("ruines.cover", character=aude, override=True)
    assert table.campaign.effects_on(aude)
    table.do("ruines.advance", character=aude, point=[4.5, 2.5])
    assert not table.campaign.effects_on(aude)


@rule("ruines.double-or-nothing")
@pytest.mark.parametrize("passing", ["scene", "day"])
def test_a_new_scene_or_day_clears_a_stake(table, passing):
    aude, guard = table.hero(perception=4), table.foe("Guard")
    table.act("opposed", aude, 6, 6, target=guard)
    table.accept()
    assert table.stake == 2
    if passing == "day":
        table.do("time.next-day")
    else:
        table.do("scene.create", name="Inn", show=True)
    table.act("opposed", aude, 9, 6, target=guard)
    assert table.margins == [3]


@rule("ruines.poisoned")
@pytest.mark.parametrize(("lost", "die", "left"), [(0, 1, 0), (8, 6, 8), (8, 9, 5)])
def test_medicine_cures_every_stack_of_poison_wounded_or_not(table, lost, die, left):
    medic, patient = table.hero(), table.hero("Bastien", vaillance=20 - lost)
    table.afflict(patient, "poisoned")
    table.afflict(patient, "poisoned")
    [offer] = (o for o in table.offers(character=medic) if o.proposal.rule == "ruines.heal")
    assert "empoisonné" in FRENCH(offer.proposal.inputs[0].choices[0].label)
    table.act("heal", medic, die, target=patient)
    assert (table.conditions(patient), table.lost(patient)) == (set(), left)


@rule("ruines.poisoned")
def test_a_failed_healing_leaves_the_poison_unless_the_medic_surpasses(table):
    medic, patient = table.hero(), table.hero("Bastien", vaillance=12)
    table.afflict(patient, "poisoned")
    table.act("heal", medic, 4, target=patient)
    failed = table.fork()
    failed.accept()
    table.answer("surpass")
    assert failed.conditions(patient) == {"poisoned"}
    assert (table.conditions(patient), table.lost(patient), table.lost(medic)) == (set(), 8, 2)


@rule("ruines.burning")
@pytest.mark.parametrize("stacks", [1, 2])
def test_a_fire_burns_once_before_it_is_put_out(table, stacks):
    table.hero()
    wolf = table.foe(protection=5)
    table.fight()
    for _ in range(stacks):
        table.afflict(wolf, "burning")
    table.next_turn()
    [offer] = (o for o in table.offers() if o.proposal.command.type == "ruines.extinguish")
    assert str(stacks) in FRENCH(offer.proposal.label)
    table.act("extinguish", wolf)
    assert (table.lost(wolf), table.conditions(wolf), table.left(wolf)) == (stacks, set(), (0, 0))


@rule("ruines.burning")
def test_a_fire_that_has_burnt_is_put_out_at_no_further_loss(table):
    aude = table.hero()
    table.fight()
    table.afflict(aude, "burning")
    table.next_round()
    table.afflict(aude, "burning")
    table.act("extinguish", aude)
    assert (table.lost(aude), table.conditions(aude)) == (1, set())


@rule("ruines.shot")
def test_an_adversary_spends_the_stock_that_its_sheet_gives(table):
    aude = table.hero(stance="endure", protection=20)
    archer = table.foe(at=1, missile="Bow", wielding="missile", ammunition_max=2)
    table.arm(aude, 0, "bow")
    table.fight()
    table.shoot(aude, archer, 1, 12)
    table.accept()
    table.next_round()
    table.next_turn()
    table.shoot(archer, aude)
    assert table.sheet(archer)["ammunition"] == 0
    table.next_round()
    dodging = table.fork()
    dodging.shoot(aude, archer, 1, 12)
    assert dodging.campaign.fight.states[archer]["dodging"]
    table.next_turn()
    with refused("ruines.no-ammunition"):
        table.shoot(archer, aude)
    table.do("ruines.onslaught", attacks={archer: aude})
    assert (table.where(archer), table.sheet(archer)["wielding"]) == (0, "melee")


@rule("ruines.shot")
@pytest.mark.parametrize(("ending", "left"), [("routs", 3), ("is fled", 3), ("is left", 2)])
def test_an_adversary_picks_up_what_it_threw_when_its_side_wins(table, ending, left):
    aude = table.hero(stance="endure")
    raider = table.foe(missile="Axe", missile_reach="thrown", ammunition_max=3)
    table.fight()
    table.next_turn()
    table.shoot(raider, aude, 1)
    if ending == "is fled":
        table.act("flee", aude)
        table.answer("flee")
    else:
        table.edit(aude, vaillance=0 if ending == "routs" else 5)
        table.do("fight.end")
    assert (table.sheet(raider)["ammunition"], table.sheet(raider)["thrown"]) == (left, 0)
    assert "Axe" in table.told() and "Axe" not in table.told(seat=table.join("Inès"))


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


def test_an_item_that_lasts_a_turn_serves_its_user_for_one(table):
    aude = table.hero()
    boost = {"kind": "modify", "target": "roll", "amount": 2, "until": "turn"}
    potion = table.give(aude, "Tonic", "item", design={"impacts": [boost]})
    table.fight()
    table.act("use-item", aude, card=potion)
    table.next_round()
    assert table.bonus(aude, "combat") == 2 + 2
    table.next_round()
    assert table.bonus(aude, "combat") == 2
