import pytest

from tests.support import refused

rule = pytest.mark.rule


@rule("ruines.assault")
@rule("ruines.damage")
def test_page_26_an_axe_blow_of_ten(table):
    aude, ape = table.hero(combat=9), table.foe("Ape", combat=8)
    table.arm(aude, 4)
    table.fight()
    table.assault(aude, ape, 11, 6)
    table.accept()
    assert (table.totals, table.lost(ape), table.lost(aude)) == ([20, 14], 10, 0)


@rule("ruines.assault")
@pytest.mark.parametrize("stance, wound", [("fight", 4 + 3), ("dodge", 0)])
def test_a_defender_who_wins_wounds_unless_it_dodged(table, stance, wound):
    aude, wolf = table.hero(combat=5), table.foe(combat=5, esquive=5, damage=3, stance=stance)
    table.fight()
    table.assault(aude, wolf, 2, 6)
    table.accept()
    assert (table.lost(aude), table.lost(wolf)) == (wound, 0)


@rule("ruines.assault")
def test_an_archer_fights_back_with_bare_hands(table):
    aude, wolf = table.hero(combat=5, stance="fight"), table.foe(combat=5)
    table.arm(aude, 3, "bow")
    table.arm(aude, 4)
    table.fight()
    table.next_turn()
    table.assault(wolf, aude, 4, 6)
    table.accept()
    assert table.lost(wolf) == 2


@rule("ruines.damage")
@pytest.mark.parametrize(
    "sheet, vaillance, temporary",
    [
        ({"protection": 2}, 16, 0),
        ({"protection": 30}, 19, 0),
        ({"vaillance": 3}, 0, 0),
        ({"vaillance_temporary": 4}, 18, 0),
        ({"vaillance_temporary": 9}, 20, 3),
    ],
)
def test_a_blow_of_six(table, sheet, vaillance, temporary):
    aude, wolf = table.hero(combat=5), table.foe(combat=5, **sheet)
    table.fight()
    table.assault(aude, wolf, 8, 2)
    table.accept()
    after = table.sheet(wolf)
    assert (after["vaillance"], after["vaillance_temporary"]) == (vaillance, temporary)


@rule("ruines.turn")
def test_heroes_act_first_in_any_order_and_once_each(table):
    aude, basile, wolf = table.hero(), table.hero("Basile"), table.foe()
    table.fight()
    with refused("ruines.not-turn.adversary"):
        table.assault(wolf, aude)
    table.act("check", basile, 12)
    table.act("check", aude, 12)
    with refused("ruines.no-action"):
        table.assault(aude, wolf)
    table.next_turn()
    with refused("ruines.not-turn.hero"):
        table.move(aude, 1)
    table.next_turn()
    assert (table.campaign.fight.round, table.left(aude)) == (2, (1, 1))


@rule("ruines.turn")
def test_the_action_can_serve_as_a_second_manoeuvre(table):
    aude = table.hero()
    table.fight()
    table.move(aude, 1)
    table.move(aude, 2)
    assert table.left(aude) == (0, 0)
    with refused("ruines.no-manoeuvre"):
        table.move(aude, 3)


@rule("ruines.turn")
def test_an_adversary_who_reacts_keeps_only_its_manoeuvre(table):
    aude, wolf, other = table.hero(combat=9), table.foe(), table.foe("Other")
    table.fight()
    table.assault(aude, wolf, 6, 6)
    table.accept()
    table.next_turn()
    assert (table.left(wolf), table.left(other)) == ((0, 1), (1, 1))
    with refused("ruines.no-action"):
        table.assault(wolf, aude)


@rule("ruines.turn")
def test_a_pack_closes_in_strikes_and_shoots_in_one_action(table):
    aude = table.hero(stance="endure")
    archer = table.foe("Archer", at=2, tir=5, missile="Bow", missile_damage=0)
    near, far = table.foe("Near", at=1, combat=5), table.foe("Far", at=3)
    table.fight()
    table.next_turn()
    table.do("ruines.onslaught", attacks=dict.fromkeys((archer, near, far), aude), dice=[3, 2])
    assert table.lost(aude) == (3 + 5 - 2 - 2) + (2 + 5 - 2)
    assert [table.where(one) for one in (archer, near, far)] == [2, 0, 2]


@rule("ruines.friendly-fire")
def test_a_wolf_killed_earlier_in_the_action_is_not_in_the_line_of_fire(table):
    aude, wolf = table.hero(combat=9, stance="fight"), table.foe(vaillance=1)
    archer = table.foe("Archer", at=1, tir=5, missile="Bow")
    table.fight()
    table.next_turn()
    table.do("ruines.onslaught", attacks={wolf: aude, archer: aude}, dice=[1, 12])
    table.answer("accept", dice=[6])
    assert table.totals[-1] == 6 + 5 - 1


@rule("ruines.engage")
def test_one_engages_up_to_adresse_and_is_engaged_by_any_number(table):
    aude = table.hero(adresse=2)
    wolves = [table.foe(f"Wolf {number}") for number in range(4)]
    table.fight()
    for wolf in wolves:
        table.act("engage", wolf, target=aude)
    for wolf in wolves[:2]:
        table.act("engage", aude, target=wolf)
    assert {table.left(one) for one in (aude, *wolves)} == {(1, 1)}
    with refused("ruines.engage-limit"):
        table.assault(aude, wolves[2])
    table.next_turn()
    table.assault(wolves[2], aude)
    assert table.options == ["endure", "dodge"]


@rule("ruines.engage")
def test_melee_needs_the_same_zone(table):
    aude, wolf = table.hero(), table.foe(at=1)
    table.fight()
    with refused("ruines.out-of-zone"):
        table.assault(aude, wolf)


@rule("ruines.defence-score")
@pytest.mark.parametrize("die, wound", [(4, 0), (6, 0), (7, 1 + 3)])
def test_a_later_attacker_must_exceed_the_total_and_risks_nothing(table, die, wound):
    aude, first = table.hero(combat=5), table.foe(combat=5)
    second = table.foe("Second", combat=5, damage=3)
    table.fight()
    table.assault(aude, first, 6, 1)
    table.accept()
    table.next_turn()
    table.assault(second, aude, die)
    assert (table.lost(aude), table.lost(second), table.stake) == (wound, 0, 1)


@rule("ruines.defence-score")
def test_combat_is_no_defence_against_a_shot(table):
    aude, wolf = table.hero(combat=9, esquive=3), table.foe(vaillance=1)
    archer = table.foe("Archer", at=1, tir=5, missile="Bow", missile_damage=0)
    table.fight()
    table.assault(aude, wolf, 12, 1)
    table.accept()
    table.next_turn()
    table.shoot(archer, aude, 2)
    assert table.lost(aude) == (2 + 5 - 1) - 3


@rule("ruines.defence-score")
def test_shooting_is_no_defence_at_all(table):
    aude, wolf = table.hero(tir=9), table.foe(combat=5, stance="endure")
    table.arm(aude, 0, "crossbow")
    table.fight()
    table.shoot(aude, wolf, 12)
    table.accept()
    table.next_turn()
    table.assault(wolf, aude, 1)
    assert table.lost(aude) == 6 - 2


@rule("ruines.defence-score")
def test_page_30_one_dodge_of_13_meets_two_archers_and_two_soldiers(table):
    aude = table.hero(esquive=6)
    bow = {"tir": 5, "missile": "Bow", "missile_damage": 0}
    archers = [table.foe(f"Archer {n}", at=1, **bow) for n in (1, 2)]
    soldiers = [table.foe(f"Soldier {n}", combat=5) for n in (1, 2)]
    table.fight()
    table.next_turn()
    table.shoot(archers[0], aude)
    table.answer("dodge", dice=[2, 7])
    table.shoot(archers[1], aude, 9)
    table.assault(soldiers[0], aude, 8)
    assert table.lost(aude) == 0
    table.assault(soldiers[1], aude, 9)
    assert table.lost(aude) == 1


@rule("ruines.defence-score")
def test_a_defence_ends_with_the_round(table):
    aude, wolf = table.hero(), table.foe()
    table.fight()
    table.act("dodge", aude, 12)
    table.next_round()
    table.next_turn()
    table.assault(wolf, aude)
    assert table.options == ["endure", "dodge", "fight"]


@rule("ruines.free-attack")
@rule("ruines.surprise")
def test_page_30_a_guard_struck_from_behind(table):
    aude, guard = table.hero(combat=7), table.foe("Guard", combat=6, esquive=4)
    table.arm(aude, 3)
    table.fight(ambush="hero")
    table.assault(aude, guard, 5)
    table.accept()
    assert (table.totals, table.lost(guard), table.left(guard)) == ([12], 9, (1, 1))


@rule("ruines.free-attack")
@pytest.mark.parametrize("die, wound", [(4, 0), (5, 3)])
def test_a_free_attack_hits_on_zero_and_never_hurts_the_attacker(table, die, wound):
    aude, wolf = table.hero(), table.foe(combat=3, esquive=7, damage=5, stance="endure")
    table.arm(aude, 3)
    table.fight()
    table.assault(aude, wolf, die)
    table.accept()
    assert (table.lost(wolf), table.lost(aude)) == (wound, 0)


@rule("ruines.surprise")
def test_ambushers_go_first_for_one_round(table):
    aude, wolf = table.hero(combat=6), table.foe(combat=5)
    table.fight(ambush="adversary")
    table.assault(wolf, aude, 4)
    assert (table.lost(aude), table.questions) == (3, [])
    table.next_turn()
    assert (table.campaign.fight.turn, table.left(aude)) == ("hero", (1, 1))
    seen = table.view()
    chips = seen.game.status(seen.campaign, seen.campaign.characters[aude]).chips
    assert "ruines.surprise" not in {chip.rule for chip in chips}
    table.next_turn()
    assert (table.campaign.fight.round, table.campaign.fight.turn) == (2, "hero")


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


@rule("ruines.flee")
def test_the_gm_picks_what_a_fleeing_party_loses(table):
    aude, _ = table.hero(food=4), table.foe()
    sword, mail = table.arm(aude, 4), table.give(aude, "Mail", "armour", protection=3)
    player = table.join("Inès", aude)
    table.fight()
    table.act("flee", aude, by=player)
    with refused("not-your-question"):
        table.answer("flee", by=player)
    table.answer("flee", shares={sword: 1, f"{aude}-food": 3})
    assert table.campaign.fight is None
    assert [card.id for card, _ in table.campaign.held_by(aude)] == [mail]
    assert table.sheet(aude)["food"] == 1


@rule("ruines.flee")
def test_the_gm_can_refuse_a_retreat(table):
    aude = table.hero()
    table.fight()
    before = table.state
    table.act("flee", aude)
    table.answer("stay")
    assert table.state == before
