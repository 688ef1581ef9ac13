import pytest

from tests.support import refused

rule = pytest.mark.rule


@rule("ruines.check")
def test_page_11_a_jump_missed_by_two(table):
    table.act("check", table.hero(athletisme=8), 3, skill="athletisme", difficulty=13)
    table.accept()
    assert (table.totals, table.margins) == ([11], [-2])
    assert "Aude fails" in table.told()


@rule("ruines.check")
def test_a_margin_of_zero_succeeds_and_asks_nothing(table):
    table.act("check", table.hero(survie=5, destiny=4), 7, skill="survie", modifier=-2)
    assert table.margins == [0]
    assert "Aude succeeds" in table.told()
    assert not table.questions


@rule("ruines.check")
def test_the_ladder_is_offered(table):
    aude = table.hero()
    [check] = (o.proposal for o in table.offers(None, aude) if o.proposal.rule == "ruines.check")
    [ladder] = (field.choices for field in check.inputs if field.name == "difficulty")
    assert [choice.value for choice in ladder] == [7, 10, 13, 16, 19, 22, 25]


@rule("ruines.check")
def test_in_a_fight_a_check_takes_the_action_unless_it_is_free(table):
    aude = table.hero()
    table.fight()
    table.act("check", aude, 12, free=True)
    assert table.left(aude) == (1, 1)
    table.act("check", aude, 12)
    assert table.left(aude) == (0, 1)


@rule("ruines.opposed")
def test_page_12_slipping_past_a_guard(table):
    aude, guard = table.hero(discretion=9), table.foe("Guard", perception=4)
    table.act("opposed", aude, 2, 4, skill="discretion", target=guard, against="perception")
    assert (table.totals, table.margins) == ([11, 8], [3])
    assert "Aude prevails over Guard" in table.told()


@rule("ruines.opposed")
def test_someone_who_cannot_resist_offers_the_bare_score(table):
    aude, guard = table.hero(larcin=3), table.foe(perception=7)
    table.act("opposed", aude, 4, skill="larcin", target=guard, unresisted=True)
    assert (table.totals, table.margins) == ([7], [0])
    assert "Aude succeeds" in table.told()


@rule("ruines.double-or-nothing")
def test_an_argument_that_ties_twice_ends_at_triple_the_margin(table):
    aude, chief = table.hero(autorite=4), table.foe(determination=4)
    quarrel = {"skill": "autorite", "target": chief, "against": "determination"}
    for stake in (2, 3):
        table.act("opposed", aude, 6, 6, **quarrel)
        assert table.stake == stake
    table.act("opposed", aude, 8, 6, **quarrel)
    assert (table.margins, table.stake) == ([6], 1)


@rule("ruines.double-or-nothing")
def test_the_stake_does_not_follow_into_another_contest(table):
    aude, chief = table.hero(autorite=4, baratin=4), table.foe(perception=4)
    table.act("opposed", aude, 6, 6, skill="autorite", target=chief)
    table.act("opposed", aude, 8, 6, skill="baratin", target=chief)
    assert table.margins == [2]


@pytest.fixture
def tied(table):
    aude, wolf = table.hero(combat=5), table.foe(combat=5)
    table.arm(aude, 4)
    table.fight()
    table.assault(aude, wolf, 6, 6)
    assert (table.lost(aude), table.lost(wolf), table.stake) == (0, 0, 2)
    table.next_round()
    return aude, wolf


@rule("ruines.double-or-nothing")
def test_the_margin_is_doubled_and_not_the_weapon(table, tied):
    aude, wolf = tied
    table.assault(aude, wolf, 9, 6)
    table.accept()
    assert (table.lost(wolf), table.stake) == (3 * 2 + 4, 1)


@rule("ruines.double-or-nothing")
@pytest.mark.parametrize("way", ["letting go", "leaving", "waiting"])
def test_walking_away_clears_the_stake(table, tied, way):
    aude, wolf = tied
    match way:
        case "letting go":
            table.act("release", aude, target=wolf)
        case "leaving":
            table.move(aude, 1, 1)
        case "waiting":
            table.next_round()
    assert table.stake == 1


@rule("ruines.surpass")
def test_page_13_catching_the_ledge(table):
    aude = table.hero(athletisme=8)
    table.act("check", aude, 3, skill="athletisme", difficulty=13)
    table.answer("surpass")
    assert (table.lost(aude), table.margins) == (2, [0])
    assert "Aude succeeds" in table.told()


@rule("ruines.surpass")
@rule("ruines.sacrifice")
@rule("ruines.double-or-nothing")
def test_page_13_two_rounds_against_a_giant(table):
    aude, giant = table.hero(esquive=5, combat=9), table.foe("Giant", combat=10, damage=8)
    shield = table.give(aude, "Shield", "armour", protection=2)
    table.fight()
    table.next_turn()
    table.assault(giant, aude)
    table.answer("dodge", dice=[5, 6])
    table.answer("surpass")
    assert (table.lost(aude), table.stake) == (4, 2)

    table.next_round()
    table.assault(aude, giant, 4, 5)
    assert table.margins == [-4]
    table.answer("sacrifice", shares={shield: 2, "vaillance": 2})
    assert (table.lost(aude), table.margins, table.stake) == (6, [0], 3)
    assert "Shield, now broken" in table.told()
    assert table.campaign.cards[shield].holder == aude


@rule("ruines.surpass")
def test_the_whole_margin_must_be_covered(table):
    table.act("check", table.hero(vaillance=6), 1, difficulty=10)
    assert (table.margins, table.questions) == ([-7], [])


@rule("ruines.surpass")
def test_an_adversary_never_surpasses(table):
    table.act("check", table.foe(stance="ask"), 1, difficulty=10)
    assert (table.margins, table.questions) == ([-5], [])


@rule("ruines.surpass")
def test_temporary_vaillance_pays_first(table):
    aude = table.hero(vaillance_temporary=2)
    table.act("check", aude, 5)
    table.answer("surpass")
    assert (table.sheet(aude)["vaillance_temporary"], table.lost(aude)) == (0, 1)


@rule("ruines.sacrifice")
def test_a_weapon_stays_blunted_until_it_is_repaired(table):
    aude, wolf = table.hero(combat=5), table.foe(combat=5, vaillance=50, vaillance_max=50)
    sword = table.arm(aude, 4)
    table.fight()
    table.assault(aude, wolf, 3, 6)
    with refused("shares-short"):
        table.answer("sacrifice", shares={sword: 2})
    table.answer("sacrifice", shares={sword: 3})
    table.next_round()
    table.assault(aude, wolf, 7, 6)
    table.accept()
    assert (table.lost(aude), table.lost(wolf)) == (0, 1 * 2 + 1)
    table.do("card.edit", card=sword, counters={"wear": 0})
    table.next_round()
    table.assault(aude, wolf, 7, 6)
    table.accept()
    assert table.lost(wolf) == 3 + (1 + 4)


@rule("ruines.sacrifice")
def test_gear_pays_only_in_a_fight(table):
    aude = table.hero()
    table.arm(aude, 4)
    table.act("check", aude, 7)
    assert table.options == ["surpass", "accept"]


@rule("ruines.group")
def test_page_14_the_best_hunter_rolls_with_three_helpers(table):
    basile, aude = table.hero("Basile", survie=4, servants=1), table.hero(survie=9)
    table.act("group", basile, 5, skill="survie", others=[aude, table.hero("Cleo")])
    assert table.totals == [5 + 12]
    assert "Aude rolls" in table.told()


@rule("ruines.group")
def test_calling_a_group_roll_cannot_spend_the_action_of_another(table):
    basile, aude = table.hero("Basile"), table.hero(survie=9)
    table.fight()
    player = table.join("Inès", basile)
    table.act("group", basile, 5, skill="survie", others=[aude], free=False, by=player)
    assert (table.left(basile), table.left(aude)) == ((0, 1), (1, 1))


@rule("ruines.mutual-aid")
def test_page_14_five_spare_points_save_one_friend_of_two(table):
    first, *others = (table.hero(name) for name in ("Aude", "Basile", "Cleo"))
    table.act("mutual-aid", first, 10, 2, 1, others=others, difficulty=7)
    assert table.margins == [5, -3, -4]
    with refused("shares-over"):
        table.answer("give", shares={"2": 3, "3": 4})
    table.answer("give", shares={"2": 1, "3": 4})
    table.accept()
    assert table.margins == [0, -2, 0]


@rule("ruines.mutual-aid")
def test_without_aid_all_who_failed_are_asked_at_once(table):
    first, *others = (table.hero(name) for name in ("Aude", "Basile", "Cleo"))
    table.act("mutual-aid", first, 10, 2, 1, others=others, difficulty=7, aid=False)
    assert [question.prompt.character for question in table.questions] == others
    table.answer("surpass")
    table.answer("accept")
    assert (table.margins, [table.lost(hero) for hero in others]) == ([5, 0, -4], [3, 0])


@rule("ruines.destiny")
def test_each_point_adds_one(table):
    aude = table.hero(destiny=3)
    table.act("check", aude, 5)
    table.answer("boost.1")
    assert table.margins == [-2]
    table.answer("boost.2")
    assert (table.margins, table.sheet(aude)["destiny"], table.questions) == ([0], 0, [])


@rule("ruines.destiny")
def test_three_points_reroll_once_and_the_second_die_stands(table):
    aude = table.hero(destiny=9)
    table.act("check", aude, 5)
    table.answer("reroll", dice=[2])
    assert "reroll" not in table.options
    table.accept()
    assert (table.totals, table.sheet(aude)["destiny"]) == ([4], 6)


@rule("ruines.destiny")
def test_two_points_buy_a_feat_on_an_attack_and_not_on_a_check(table):
    aude, wolf = table.hero(combat=5, destiny=2), table.foe(combat=5)
    table.act("check", aude, 1)
    assert not [option for option in table.options if option.startswith("buy")]
    table.accept()
    table.fight()
    table.assault(aude, wolf, 9, 6)
    table.answer("buy.brutal")
    assert (table.lost(wolf), table.sheet(aude)["destiny"]) == (3 + 2, 0)


@rule("ruines.destiny")
def test_each_hero_may_answer_what_the_other_spends(table):
    aude, basile = table.hero(destiny=2), table.hero("Basile", destiny=2)
    table.act("opposed", aude, 5, 6, target=basile)
    table.answer("boost.2")
    assert table.questions[0].prompt.character == basile
    table.answer("boost.2")
    table.accept()
    assert table.margins == [-1]


@rule("ruines.destiny")
@rule("ruines.dying")
def test_four_points_bring_a_dying_hero_round(table):
    aude = table.hero(destiny=3)
    table.affect(aude, "wound", amount=25)
    with refused("ruines.cannot-survive"):
        table.act("survive", aude)
    table.edit(aude, destiny=5)
    table.act("survive", aude)
    assert (table.sheet(aude)["vaillance"], table.sheet(aude)["destiny"]) == (1, 1)


@rule("ruines.flaw")
def test_a_flaw_costs_two_gives_a_point_and_bars_destiny(table):
    aude = table.hero(destiny=5, first_flaw="Vain")
    table.act("check", aude, 9, flaw=1)
    assert (table.margins, table.options) == ([-1], ["surpass", "accept"])
    table.accept()
    assert table.sheet(aude)["destiny"] == 6
    with refused("ruines.no-flaw"):
        table.act("check", aude, flaw=2)


@rule("ruines.flaw")
def test_a_defender_can_play_a_flaw(table):
    aude, wolf = table.hero(esquive=6, first_flaw="Vain"), table.foe(combat=5)
    table.fight()
    table.next_turn()
    table.assault(wolf, aude)
    table.answer("dodge", shares={"flaw": 1}, dice=[1, 8])
    assert (table.totals, table.sheet(aude)["destiny"]) == ([6, 12], 1)


@rule("ruines.flaw")
def test_a_gain_stops_at_the_most_that_a_sheet_holds(table):
    aude = table.hero(destiny=9999, first_flaw="Vain")
    table.act("check", aude, 12, flaw=1)
    assert table.sheet(aude)["destiny"] == 9999
