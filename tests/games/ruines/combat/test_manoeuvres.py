"""Cover, weak spots, weapons, items and standing up."""

import pytest

from tests.games.ruines.support import FOREST, RUINS
from tests.helpers.memory.table import Table, refused

rule = pytest.mark.rule


@rule("ruines.weak-spot")
def test_a_weak_spot_is_two_off_the_roll_and_four_more_damage(table):
    aude, wolf = table.hero(combat=5), table.foe(combat=5)
    table.fight()
    with refused("ruines.no-manoeuvre"):
        table.assault(aude, wolf, weak_spot=True, prediction=[1])
    table.assault(aude, wolf, 9, 6, weak_spot=True)
    table.accept()
    assert (table.lost(wolf), table.left(aude)) == (1 + 4, (0, 0))


@rule("ruines.swap-weapon")
def test_drawing_is_free_and_changing_is_a_manoeuvre(table):
    aude = table.hero()
    first, second, third = (table.arm(aude, damage) for damage in (1, 2, 3))
    table.do("card.discard", card=first)
    table.fight()
    table.act("swap-weapon", aude, weapon=second)
    assert table.left(aude) == (1, 1)
    table.act("swap-weapon", aude, weapon=third)
    assert table.left(aude) == (1, 0)


@rule("ruines.swap-weapon")
def test_an_archer_draws_a_sword_on_the_way_in(table):
    aude, wolf = table.hero(combat=5), table.foe(at=1, combat=5)
    table.arm(aude, 2, "bow")
    table.arm(aude, 4)
    table.fight()
    table.move(aude, 1)
    table.assault(aude, wolf, 7, 6)
    table.accept()
    assert table.lost(wolf) == 1 + 4


@rule("ruines.use-item")
def test_a_potion_takes_the_action_and_is_used_up(table):
    aude, far = table.hero(vaillance=10), table.hero("Basile", at=1)
    heals = {"consumed": True, "impacts": [{"kind": "heal", "amount": 6}]}
    potion = table.give(aude, "Potion", "item", design=heals, quantity=2)
    table.fight()
    with refused("ruines.out-of-zone"):
        table.act("use-item", aude, card=potion, target=far)
    table.act("use-item", aude, card=potion)
    assert (table.lost(aude), table.left(aude)) == (4, (0, 1))
    table.next_round()
    table.act("use-item", aude, card=potion)
    assert (table.lost(aude), table.campaign.held_by(aude)) == (0, [])


@rule("ruines.use-item")
def test_a_coated_blade_poisons_once(table):
    aude, wolf = table.hero(combat=9), table.foe()
    coats = {"impacts": [{"kind": "afflict", "condition": "venom"}]}
    table.act("use-item", aude, card=table.give(aude, "Oil", "item", design=coats))
    table.fight()
    table.assault(aude, wolf, 6, 6)
    table.accept()
    assert (table.conditions(aude), table.conditions(wolf)) == (set(), {"poisoned"})


@rule("ruines.stand-up")
def test_standing_up_is_a_manoeuvre(table):
    aude = table.hero()
    table.afflict(aude, "prone")
    table.fight()
    table.act("stand-up", aude)
    assert (table.conditions(aude), table.left(aude)) == (set(), (1, 0))


@rule("ruines.cover")
@pytest.mark.parametrize("zone, protection", [(FOREST, 4), (RUINS, 8)])
def test_cover_protects_from_shots_until_one_is_engaged(table, zone, protection):
    aude = table.hero(at=zone, stance="endure")
    archer, wolf = table.foe("Archer", at=zone, tir=5, missile="Bow"), table.foe(at=zone, combat=5)
    table.fight()
    table.act("cover", aude)
    assert table.left(aude) == (1, 0)
    table.next_round()
    table.next_turn()
    table.shoot(archer, aude, 7)
    shot = (12 - 2) + 2 - protection
    assert table.lost(aude) == shot
    table.assault(wolf, aude, 2)
    assert (table.lost(aude), table.conditions(aude)) == (shot + 7 - 2, set())


@rule("ruines.cover")
def test_cover_needs_the_ground_for_it_and_ends_on_leaving(table):
    aude = table.hero(at=FOREST)
    table.fight()
    table.act("cover", aude)
    table.move(aude, FOREST - 1)
    assert table.conditions(aude) == set()
    table.next_round()
    with refused("ruines.no-cover"):
        table.act("cover", aude)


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


@rule("ruines.stand-up")
@pytest.mark.parametrize("wolfs_die", [12, 1], ids=["lost", "won and knocked down again"])
def test_the_manoeuvre_kept_to_stand_up_serves_for_one_assault(table, wolfs_die):
    """Page 23. A free attack that hits later in the round finds no manoeuvre in reserve."""
    aude, wolf = table.hero(combat=5), table.foe(combat=5)
    table.fight()
    table.act("engage", wolf, target=aude)
    table.afflict(aude, "prone")
    table.act("stand-up", aude)
    table.assault(aude, wolf, 6, wolfs_die)
    table.accept()
    table.afflict(aude, "prone")
    table.next_turn()
    lost = table.lost(wolf)
    table.move(wolf, 1, 12)
    table.accept()
    assert table.lost(wolf) > lost
    assert table.conditions(aude) == {"prone"}
