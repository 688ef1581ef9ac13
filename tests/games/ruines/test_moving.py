import pytest

from tests.support import refused

rule = pytest.mark.rule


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


@rule("ruines.immobilised")
def test_outside_a_fight_a_drag_is_free_for_those_who_can_walk(table):
    aude = table.hero()
    player, token = table.join("Inès", aude), table.campaign.placed[aude].id
    table.do("token.move", token=token, x=33, y=2, by=player)
    table.afflict(aude, "immobilised")
    with refused("ruines.pinned"):
        table.do("token.move", token=token, x=3, y=2, by=player)
    assert table.where(aude) == 5


@pytest.fixture
def cornered(table):
    """Two wolves have engaged the hero; a third is only standing there."""
    aude = table.hero(combat=6, esquive=4, athletisme=5)
    wolves = [table.foe(f"Wolf {number}", combat=5, damage=1) for number in (1, 2, 3)]
    table.fight()
    for wolf in wolves[:2]:
        table.act("engage", wolf, target=aude)
    return aude, wolves


@rule("ruines.disengage")
def test_walking_out_gives_each_engager_a_free_attack(table, cornered):
    aude, wolves = cornered
    table.move(aude, 1, 4, 2)
    assert (table.lost(aude), table.where(aude)) == ((9 - 6 + 1) + (7 - 6 + 1), 1)
    assert {table.left(wolf) for wolf in wolves} == {(1, 1)}
    assert not table.campaign.effects


@rule("ruines.disengage")
def test_a_mover_who_is_felled_stays_and_is_left_alone(table, cornered):
    aude, _ = cornered
    table.edit(aude, vaillance=1)
    table.move(aude, 1, 12)
    assert (len(table.totals), table.where(aude)) == (1, 0)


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


@rule("ruines.dodge")
@pytest.mark.parametrize("dice, wound", [((3, 9, 8), 0), ((6, 2, 2), (5 + 1) + (1 + 1))])
def test_won_or_lost_a_dodge_lets_one_leave(table, cornered, dice, wound):
    aude, wolves = cornered
    if wound:
        table.act("dodge", aude, *dice[:2])
        table.answer("accept", dice=dice[2:])
    else:
        table.act("dodge", aude, *dice)
    table.move(aude, 1)
    assert (table.lost(aude), table.where(aude), table.left(aude)) == (wound, 1, (0, 1))
    assert [table.lost(wolf) for wolf in wolves] == [0, 0, 0]
    assert [table.left(wolf)[0] for wolf in wolves] == [0, 0, 1]


@rule("ruines.dodge")
def test_a_fallen_dodger_is_not_struck_again(table, cornered):
    aude, wolves = cornered
    table.edit(aude, vaillance=1)
    table.act("dodge", aude, 12, 1)
    assert (len(table.totals), table.left(wolves[1])) == (2, (1, 1))
    assert "may leave" not in table.told()


@rule("ruines.dodge")
@rule("ruines.zones")
@pytest.mark.parametrize("goal, dice", [(2, ()), (3, (8,))])
def test_page_25_a_dodge_then_a_move_or_a_run(table, cornered, goal, dice):
    aude, _ = cornered
    table.act("dodge", aude, 1, 12, 1)
    table.move(aude, goal, *dice)
    assert (table.where(aude), table.lost(aude), table.left(aude)) == (goal, 0, (0, 0))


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


@rule("ruines.stand-up")
def test_standing_up_is_a_manoeuvre(table):
    aude = table.hero()
    table.afflict(aude, "prone")
    table.fight()
    table.act("stand-up", aude)
    assert (table.conditions(aude), table.left(aude)) == (set(), (1, 0))


@rule("ruines.stand-up")
@pytest.mark.parametrize("die, conditions", [(8, set()), (6, {"prone"}), (2, {"prone"})])
def test_when_engaged_it_takes_a_won_assault(table, cornered, die, conditions):
    aude, (wolf, *_) = cornered
    table.afflict(aude, "prone")
    table.act("stand-up", aude)
    with refused("ruines.no-manoeuvre"):
        table.assault(aude, wolf, prediction=[1])
    table.assault(aude, wolf, die, 6)
    table.accept()
    assert table.conditions(aude) - {"stake"} == conditions
