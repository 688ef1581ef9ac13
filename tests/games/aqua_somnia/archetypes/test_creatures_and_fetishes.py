from fractions import Fraction

import pytest

from tests.games.aqua_somnia.fight_table import FightTable, dice
from tests.helpers.memory.table import refused

summoner = pytest.mark.rule("aqua-somnia.summoner")
familiar = pytest.mark.rule("aqua-somnia.familiar")
fetish = pytest.mark.rule("aqua-somnia.fetish")


@pytest.fixture
def table():
    return FightTable()


@pytest.fixture
def mage(table):
    return table.hero_of("summoner")


def summon(table, mage, die="blue"):
    table.act("pact", mage, name="Imp", die=die, contract="Sugar")
    table.play("summon", mage, "violet genial", creature="Imp")
    return table.id("Imp")


def is_checking(table):
    return "fights to keep control" in table.told()


@summoner
@pytest.mark.parametrize(
    ("die", "blood", "faces", "trait"),
    [("blue", 1, 5, 0), ("red", 2, 2, Fraction(1, 6)), ("black", 3, 1, 1)],
)
def test_each_rank_has_its_price_its_roll_and_its_trait(table, mage, die, blood, faces, trait):
    table.act("pact", mage, name="Other", die=die)
    assert table.chance("summon", mage, creature="Other") == Fraction(faces, 6)
    failing = table.fork()
    failing.act("summon", mage, *dice("violet nul"), creature="Other")
    failing.accept()
    assert (failing.pv(mage), len(failing.campaign.cast)) == (5 - blood, 1)
    imp = summon(table, mage, die)
    assert (table.pv(mage), table.pv(imp), table.sheet(imp)["die"]) == (5 - blood, 3, die)
    assert table.chance("action", imp, using="first", difficulty="genial", free=True) == trait


@summoner
def test_a_creature_acts_on_its_summoners_turn_once_for_each_order(table, mage):
    player, foe = table.join("Inès", mage), table.foe(die="white", pv_max=5)
    table.fight(mage, foe)
    imp = summon(table, mage)
    table.next_round()
    assert table.campaign.fight.order == (mage, imp, foe)
    with refused("aqua-somnia.no-order"):
        table.act("duel", imp, target=foe, by=player)
    assert table.chance("order", mage, target=imp) == Fraction(5, 6)
    table.play("order", mage, "violet passable", target=imp, by=player)
    table.play("duel", imp, "blue 3, white 1", target=foe, by=player)
    assert table.pv(foe) == 4
    assert "ordered" not in table.conditions(imp)


@summoner
@pytest.mark.parametrize("cause", ["wound", "edit", "state", "reroll", "order", "contract"])
def test_each_sign_of_weakness_calls_for_one_control_check(table, mage, cause):
    imp, genial = summon(table, mage), dice("violet genial")
    tokens = table.coins(mage)
    table.dice.script = genial
    if cause == "wound":
        table.wound(mage, 1)
    elif cause == "edit":
        table.edit(mage, pv=1)
    elif cause == "state":
        table.give(mage, "Poisoned", "state")
    elif cause == "reroll":
        table.dice.script = dice("green nul, green passable") + genial
        table.act("action", mage)
        table.answer("reroll.pv")
    elif cause == "order":
        table.dice.script = dice("violet nul") + genial
        table.act("order", mage, target=imp)
        table.answer("accept")
    else:
        table.act("hold-sway", mage)
    assert is_checking(table)
    assert (table.questions, table.coins(mage)) == ([], tokens + 1)
    table.do("chat.say", text="Phew")
    assert not is_checking(table)


@summoner
def test_healing_a_creature_calls_for_no_check_and_at_0_pv_it_goes_home(table, mage):
    imp = summon(table, mage)
    table.grant(imp, gold=2)
    knife = table.give(imp, "Knife", "weapon")
    table.wound(imp, 2)
    table.act("give-pv", mage, target=imp, amount=2)
    assert (table.pv(mage), table.pv(imp), is_checking(table)) == (2, 3, False)
    before = table.state
    table.wound(imp, 3)
    assert imp not in table.campaign.characters
    assert (table.coins("", "gold"), table.campaign.cards[knife].place) == (2, "stash")
    table.do("journal.undo")
    assert table.state == before


@summoner
@pytest.mark.parametrize("way", ["disobeys", "leaves", "turns"])
def test_the_gm_says_how_a_creature_slips_its_leash(table, mage, way):
    player, imp = table.join("Inès", mage), summon(table, mage)
    table.wound(mage, 1, *dice("violet tres-bien"))
    table.answer("accept", by=player)
    assert table.answers(player) == []
    table.answer(way)
    if way == "disobeys":
        assert table.conditions(imp) == {"out-of-control"}
        table.play("order", mage, "violet passable", target=imp)
        assert table.conditions(imp) == {"bound", "ordered"}
    elif way == "turns":
        assert table.campaign.characters[imp].side == "adversary"
        assert table.campaign.controller(imp).is_gm
    else:
        assert imp not in table.campaign.characters


@summoner
@pytest.mark.parametrize("dismissed", [True, False])
def test_it_goes_home_on_an_order_or_when_its_summoner_falls(table, mage, dismissed):
    imp = summon(table, mage)
    if dismissed:
        table.play("order", mage, "violet passable", target=imp, dismiss=True)
    else:
        table.wound(mage, 5)
    assert [one.id for one in table.campaign.cast] == [mage]


@familiar
@pytest.mark.parametrize(
    ("die", "kept", "one_too_many"),
    [
        ("violet", ["magical"], "ordinary"),
        ("violet", ["ordinary", "ordinary"], "ordinary"),
        ("violet", ["ordinary"], "magical"),
        ("green", ["ordinary"], "ordinary"),
        ("green", [], "magical"),
    ],
)
def test_a_dresseurs_trait_sets_how_many_familiars(table, die, kept, one_too_many):
    hero = table.hero_of("dresseur", major_die=die)
    player = table.join("Inès", hero)
    for bond in kept:
        table.act("tame", hero, bond=bond, by=player)
    assert len(table.view(player).mine) == 1 + len(kept)
    with refused("aqua-somnia.no-more-familiars"):
        table.act("tame", hero, bond=one_too_many, by=player)


@familiar
def test_a_familiar_has_a_tile_and_a_turn_takes_a_blow_and_does_not_fade(table):
    hero, foe = table.hero(), table.foe()
    table.act("tame", hero, name="Otter", trait="Swimmer", by=table.join("Inès", hero))
    table.answer("agree")
    otter = table.id("Otter")
    sheet = table.sheet(otter)
    assert (sheet["pv"], sheet["die"], sheet["first_trait"]["die"]) == (3, "blue", "green")
    table.fight(foe, hero, otter)
    table.wound(otter, 2)
    table.act("duel", foe, *dice("blue 3, white 1"), target=hero)
    table.answer("take")
    assert (table.pv(hero), table.pv(otter), table.conditions(otter)) == (5, 0, set())
    table.play("care", hero, "yellow passable, d6 1", target=otter)
    table.next_round()
    assert table.chance("action", otter, using="first") == Fraction(4, 6)


def counters(table, hero):
    return next(card.counters for card, d in table.campaign.held_by(hero) if d.kind == "fetish")


@fetish
@pytest.mark.rule("aqua-somnia.archetypes")
@pytest.mark.parametrize("archetype", ["alchimiste", "bricoleur"])
def test_a_maker_gets_one_fetish_of_1_plus_d3_dice_without_asking(table, archetype):
    hero = table.hero_of(archetype)
    player = table.join("Inès", hero)
    table.act("make-fetish", hero, 3, name="Compass", by=player)
    assert counters(table, hero)["dice"] == 4
    with refused("aqua-somnia.one-fetish"):
        table.act("make-fetish", hero, by=player)


@fetish
def test_anyone_else_asks_the_gm(table):
    hero = table.hero()
    table.act("make-fetish", hero, by=table.join("Inès", hero))
    table.answer("refuse")
    assert not table.campaign.cards


@fetish
def test_an_action_takes_one_green_die_keeps_the_best_and_a_day_refills_it(table):
    hero = table.hero()
    table.act("make-fetish", hero, 1)
    table.keep()
    assert table.chance("action", hero, fetish=True) == 1 - Fraction(2, 6) ** 2
    for _ in range(2):
        table.play("action", hero, "green nul, green passable", fetish=True)
        assert "succeeds" in table.told()
    with refused("aqua-somnia.no-fetish"):
        table.act("action", hero, fetish=True)
    table.do("time.next-day")
    assert counters(table, hero)["dice"] == 2


@fetish
def test_a_damaged_one_is_useless_until_repaired_and_a_craft_refills_it_once_a_day(table):
    hero, smith = table.hero(), table.hero("Smith")
    table.give(smith, "Gloves", "kit", knacks=["craft"])
    table.act("make-fetish", hero, 1)
    table.keep()
    table.act("damage-fetish", hero)
    with refused("aqua-somnia.no-fetish"):
        table.act("action", hero, fetish=True)
    assert table.chance("mend-fetish", hero, target=hero) == Fraction(2, 6)
    table.play("mend-fetish", hero, "yellow passable", target=hero)
    table.play("action", hero, "green passable, green nul", fetish=True)
    with refused("aqua-somnia.needs-craft"):
        table.act("mend-fetish", hero, target=hero)
    table.play("mend-fetish", smith, "violet passable", target=hero)
    assert counters(table, hero)["dice"] == 2
    table.play("action", hero, "green passable, green nul", fetish=True)
    with refused("aqua-somnia.refilled-today"):
        table.act("mend-fetish", smith, target=hero)
