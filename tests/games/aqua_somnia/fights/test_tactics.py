from fractions import Fraction

import pytest

from tests.games.aqua_somnia.fight_table import FightTable, trait
from tests.helpers.memory.table import refused


@pytest.fixture
def table():
    return FightTable()


def duellists(table, *knacks, **sheet):
    hero = table.hero(
        die="blue", heroic="Undertow", first_trait=trait(*knacks, die="violet"), **sheet
    )
    foe = table.foe()
    table.fight(hero, foe)
    return hero, foe


def again(table):
    """A new round, in the same order."""
    order = table.campaign.fight.order
    table.next_round()
    table._put(table.campaign.fight.but(order=order, turn=order[0]))


@pytest.mark.rule("aqua-somnia.flee")
@pytest.mark.parametrize(
    ("knacks", "odds"), [(("flee",), Fraction(5, 6)), ((), Fraction(2 * (1 + 2 + 3), 36))]
)
def test_flight_is_a_traits_roll_or_green_against_violet(table, knacks, odds):
    hero, _ = duellists(table, *knacks)
    assert table.chance("flee", hero) == odds


@pytest.mark.rule("aqua-somnia.flee")
def test_a_flight_is_safe_or_costs_two_pv_and_a_strike_in_melee(table):
    hero, foe = duellists(table, pv_max=9)
    table.play("flee", hero, "violet bien, green nul")
    assert table.pv(hero) == 7
    table.play("duel", foe, "blue 3, blue 3", target=hero)
    again(table)
    table.play("flee", hero, "violet bien, green nul")
    assert table.pv(hero) == 4
    again(table)
    table.play("flee", hero, "violet passable, green passable")
    assert (table.pv(hero), table.order()) == (4, ["Ringer"])


@pytest.mark.rule("aqua-somnia.feint")
@pytest.mark.parametrize(("face", "pv", "actions"), [("bien", 5, 1), ("nul", 4, 0)])
def test_a_feint_gains_an_action_or_costs_one_pv(table, face, pv, actions):
    hero, foe = duellists(table, "feint")
    assert table.chance("feint", hero, target=foe) == Fraction(6 + 5 + 4, 18)
    table.play("feint", hero, f"green passable, violet {face}", target=foe)
    assert (table.pvs(hero, foe), table.actions(hero)) == ((pv, 5), actions)
    assert "feint" not in table.offered(hero)
    with refused("aqua-somnia.no-feint"):
        table.act("feint", foe, target=hero)


@pytest.mark.rule("aqua-somnia.heroic")
@pytest.mark.parametrize(
    ("rolled", "pvs", "lasts"),
    [
        ("blue 3, blue 1, d6 2", (5, 4), [3]),
        ("blue 2, blue 2, d6 4", (5, 5), [5]),
        ("blue 1, blue 2", (4, 5), []),
    ],
)
def test_a_heroic_attack_works_on_a_tie_and_is_spent_even_if_it_fails(table, rolled, pvs, lasts):
    hero, foe = duellists(table)
    assert table.chance("heroic", hero, target=foe) == Fraction(11 + 14, 36)
    table.play("heroic", hero, rolled, target=foe)
    assert table.pvs(hero, foe) == pvs
    assert [e.left for e in table.campaign.effects_on(foe) if e.name == "Undertow"] == lasts
    again(table)
    with refused("aqua-somnia.heroic-spent"):
        table.act("heroic", hero, target=foe)
    table.do("time.new-night")
    assert "heroic" in table.offered(hero)


@pytest.mark.rule("aqua-somnia.heroic")
def test_a_house_rule_allows_more_heroic_attacks(table):
    hero, foe = duellists(table)
    table.do("campaign.house-rule", setting="heroic_uses", value=2)
    for left in (True, False):
        table.play("heroic", hero, "blue 1, blue 2", target=foe)
        again(table)
        assert ("heroic" in table.offered(hero)) is left


@pytest.mark.rule("aqua-somnia.heroic")
def test_an_area_fells_as_many_extras_as_its_die_shows(table):
    hero, foe = table.hero(die="blue"), table.foe()
    extra, band = table.foe("Extra", "white", pv_max=2), table.foe("Band", "white", pv_max=6)
    spared = table.foe("Spared", "white", pv_max=1)
    table.fight(hero, foe, extra, band, spared)
    table.play("heroic", hero, "blue 3, blue 1, d6 5", target=foe, feat="area")
    assert table.pvs(foe, extra, band, spared) == (4, 0, 3, 1)


@pytest.mark.rule("aqua-somnia.heroic")
def test_a_paralysis_lasts_its_turns_and_a_flurry_gives_its_dice(table):
    hero, foe = duellists(table)
    table.play("heroic", hero, "blue 3, blue 3, d6 1", target=foe, feat="paralysis")
    for held in (True, False):
        again(table)
        assert ("paralysed" in table.conditions(foe)) is held
    table.play("heroic", foe, "blue 3, blue 3, d6 2", target=hero, feat="flurry", override=True)
    assert [e.stacks for e in table.campaign.effects_on(foe) if e.condition == "bonus-die"] == [2]


@pytest.mark.rule("aqua-somnia.heroic")
def test_outside_a_fight_a_second_use_risks_a_drawback(table):
    hero = table.hero(heroic="Undertow")
    assert table.chance("heroic-deed", hero) == 1
    table.play("heroic-deed", hero, "d6 3")
    assert table.chance("heroic-deed", hero) == Fraction(2, 3)
    table.play("heroic-deed", hero, "green assez-bien, green nul, d6 6")
    assert "suffers a drawback" in table.told()


@pytest.mark.rule("aqua-somnia.analyse")
def test_an_analysis_costs_a_pv_and_wins_a_blue_reroll(table):
    hero, foe = table.hero(), table.foe()
    table.fight(hero, foe)
    assert table.chance("analyse", hero, target=foe) == Fraction(2, 3)
    table.play("analyse", hero, "green passable", target=foe)
    assert table.pv(hero) == 4
    table.play("duel", foe, "blue 2, white 1, blue 3", ["reroll.insight"], target=hero)
    assert table.pvs(hero, foe) == (4, 4)
    again(table)
    table.dice.script = [2, 2]
    table.act("duel", hero, target=foe)
    assert table.options == ["reroll.pv", "accept"]


@pytest.mark.rule("aqua-somnia.analyse")
@pytest.mark.parametrize(
    ("own", "theirs", "answers", "renewed", "die"),
    [
        ("blue 1, blue 2", False, ["heroic"], True, False),
        ("blue 1, blue 2", False, ["die"], False, True),
        ("blue 1, blue 2", True, [], True, True),
        ("blue 3, blue 3, d6 1", True, [], False, True),
    ],
)
def test_an_analysis_renews_a_failed_heroic_ability(table, own, theirs, answers, renewed, die):
    hero, foe = duellists(table, "analyse")
    table.play("heroic", hero, own, target=foe)
    again(table)
    if theirs:
        table.play("heroic", foe, "blue 3, blue 3, d6 1", target=hero, override=True)
    table.play("analyse", hero, "violet bien", answers, target=foe)
    held = table.conditions(hero)
    assert ("heroic-spent" not in held, "insight" in held) == (renewed, die)


@pytest.mark.rule("aqua-somnia.analyse")
def test_from_the_sidelines_it_is_free_and_has_to_be_passed_on(table):
    hero, foe = duellists(table)
    watcher = table.hero("Watcher")
    table.play("analyse", watcher, "green passable", target=foe, sidelines=True)
    assert (table.pv(watcher), table.conditions(watcher)) == (5, {"intelligence"})
    with refused("outside-the-fight"):
        table.act("pass-on", watcher, target=hero)
    table.do("fight.add", character=watcher)
    table.do("fight.reorder", order=[hero, watcher])
    table.play("pass-on", watcher, target=hero)
    assert (table.conditions(watcher), table.conditions(hero)) == (set(), {"insight"})


@pytest.fixture
def party(table):
    champion, red, white = table.hero(die="blue"), table.hero("Red", die="red"), table.hero("White")
    table.fight(champion, red, white, foe := table.foe())
    return champion, red, white, foe


@pytest.mark.rule("aqua-somnia.encourage")
def test_the_others_dice_become_a_pool_of_rerolls(table, party):
    champion, red, white, foe = party
    for each in (red, white):
        table.play("encourage", each, target=champion)
    answers = f"reroll.cheered.{white}", f"reroll.cheered.{red}"
    table.play("duel", champion, "blue 1, blue 2, white 1, red 3", answers, target=foe)
    assert table.pv(foe) == 4
    with refused("aqua-somnia.cannot-attack"):
        table.act("duel", red, target=foe)
    assert table.chance("duel", foe, target=red, override=True) == 1
    table.do("fight.end")
    assert table.conditions(red) == set()


@pytest.mark.rule("aqua-somnia.encourage")
def test_all_together_renew_a_failed_heroic_ability(table, party):
    champion, red, white, foe = party
    with refused("aqua-somnia.not-renewable"):
        table.act("encourage", red, target=champion, gift="heroic")
    table.play("heroic", champion, "blue 1, blue 2", target=foe)
    table.play("encourage", red, target=champion, gift="heroic")
    assert "heroic-spent" in table.conditions(champion)
    with refused("aqua-somnia.one-champion"):
        table.act("encourage", white, target=champion, gift="die")
    table.play("encourage", white, target=champion, gift="heroic")
    assert "heroic-spent" not in table.conditions(champion)


@pytest.mark.rule("aqua-somnia.tokens")
def test_carried_tokens_buy_an_action_the_heroic_ability_and_improvements(table):
    hero, foe = duellists(table, tokens=5)
    table.play("heroic", hero, "blue 3, blue 1, d6 1", target=foe)
    table.play("extra-action", hero)
    table.play("renew-heroic", hero)
    table.play("heroic", hero, "blue 3, blue 1, d6 1", target=foe)
    table.play("improvement", hero, what="A barge", price=2)
    assert (table.coins(hero), table.pv(foe)) == (1, 3)
    table.do("money.bank", character=hero, coins={"token": 1}, override=True)
    for deed in ("extra-action", "renew-heroic", "improvement"):
        with refused("cannot-pay"):
            table.act(deed, hero)


@pytest.mark.rule("aqua-somnia.adversaries")
@pytest.mark.parametrize(
    ("rank", "rolled", "pv", "reserve"),
    [
        ("white", "", 1, []),
        ("blue", "", 5, []),
        ("red", "d6 1, d6 3", 7, [8]),
        ("black", "", 10, [10]),
    ],
)
def test_each_rank_has_its_pv_and_its_artefact(table, rank, rolled, pv, reserve):
    table.play("rank", foe := table.foe(), rolled, rank=rank)
    assert (table.pv(foe), table.sheet(foe)["die"]) == (pv, rank)
    assert [card.counters["dice"] for card, _ in table.campaign.held_by(foe)] == reserve
    table.fight(foe, table.hero())
    assert ("heroic" in table.offered(foe), "ultimate" in table.offered(foe)) == (
        rank != "white",
        rank == "black",
    )


@pytest.mark.rule("aqua-somnia.adversaries")
def test_extras_merge_with_their_pv_and_belongings(table):
    one, two, boss = (
        table.foe("A", "white", pv_max=1),
        table.foe("B", "white", pv_max=2),
        table.foe(),
    )
    card = table.give(two, "Key", "object")
    table.fight(one, two, boss)
    with refused("aqua-somnia.not-extras"):
        table.act("merge", one, others=[two, boss])
    table.play("merge", one, others=[two])
    assert (table.pv(one), table.order(), table.campaign.cards[card].holder) == (
        3,
        ["A", "Ringer"],
        one,
    )


@pytest.mark.rule("aqua-somnia.adversaries")
def test_the_ultimate_ability_knocks_out_all_but_black_fighters(table):
    heroes = [table.hero(die, die=die) for die in ("blue", "red", "black")]
    table.fight(elite := table.foe(die="black"), *heroes)
    table.act("ultimate", elite)
    assert table.pvs(*heroes) == (0, 0, 5)
    with refused("aqua-somnia.no-ultimate"):
        table.act("ultimate", elite)


@pytest.mark.rule("aqua-somnia.adversaries")
def test_each_new_red_adversary_rolls_its_own_artefact(table):
    red = {"name": "Ringer", "sheet": {"die": "red"}}
    table.do("character.create", **red, side="adversary", count=2, dice=(1, 1, 3, 3))
    table.do("character.create", **red)
    held = [table.campaign.held_by(one.id) for one in table.campaign.cast]
    assert [[card.counters["dice"] for card, _ in cards] for cards in held] == [[6], [10], []]


def test_a_fighter_who_is_down_has_no_target(table):
    hero, foe = table.hero(), table.foe()
    table.fight(foe, hero)

    def targets():
        return table.view().game.targets(table.campaign, table.campaign.characters[hero])

    assert [each.id for each in targets()] == [foe]
    table.wound(hero, 5, 6)
    assert targets() == []
