"""Moving, engaging, leaving a melee and fleeing."""

import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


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


@rule("ruines.zones")
@pytest.mark.parametrize("die, reached", [(8, 2), (7, 1)])
def test_running_two_zones_is_athletics_against_13(table, die, reached):
    aude = table.hero(athletisme=5)
    table.fight()
    with refused("ruines.too-far"):
        table.move(aude, 3)
    table.move(aude, 2, die)
    table.accept()
    assert (table.where(aude), table.left(aude)) == (reached, (1, 0))


@rule("ruines.zones")
@pytest.mark.parametrize("die, reached", [(5, 1), (4, 0)])
def test_a_border_can_ask_for_a_check(table, die, reached):
    aude, (near, far, *_) = table.hero(), table.zones
    table.do("zone.border", zone=near, other=far, open=True, skill="equitation", difficulty=7)
    table.move(aude, 1, die)
    table.accept()
    assert table.where(aude) == reached


@rule("ruines.zones")
def test_a_closed_border_leaves_no_way(table):
    aude = table.hero()
    table.do("zone.border", zone=table.zones[0], other=table.zones[1], open=False)
    with refused("ruines.no-way"):
        table.move(aude, 1)


@rule("ruines.zones")
def test_a_drag_is_free_within_a_zone_and_a_manoeuvre_out_of_it(table):
    aude = table.hero()
    player, token = table.join("Inès", aude), table.campaign.placed[aude].id
    table.fight()
    table.do("token.move", token=token, x=1, y=1, by=player)
    assert table.left(aude) == (1, 1)
    table.do("token.move", token=token, x=8, y=2, by=player)
    assert (table.campaign.placed[aude].point, table.left(aude)) == ((8, 2), (1, 0))
    table.do("token.move", token=token, x=33, y=2)
    assert (table.where(aude), table.left(aude)) == (5, (1, 0))


@rule("ruines.disengage")
def test_a_mover_who_is_grabbed_stays(table):
    aude, wolf = table.hero(combat=9), table.foe()
    table.fight()
    table.act("engage", aude, target=wolf)
    table.next_turn()
    table.move(wolf, 1, 6)
    table.answer("tactical")
    table.answer("feat.grab")
    assert (table.where(wolf), table.conditions(wolf)) == (0, {"grappled"})
