import pytest

from tests.helpers.memory.table import refused

LEVELS = {"beginner": 1, "common": 2, "advanced": 3, "expert": 4}


@pytest.fixture
def mage(table):
    return table.hero(magic_points_max=4, magic_beginner=2)


def points(table, character):
    return table.sheet(character)["magic_points"]


@pytest.mark.rule("escarmouche.magic")
@pytest.mark.parametrize(("level", "cost"), LEVELS.items())
def test_a_spell_takes_the_skill_and_the_points_of_its_level(table, level, cost):
    aude, brute = table.hero(magic_points_max=cost * 2 - 1), table.foe(at=30)
    ring = table.spell(aude, level)
    table.edit(aude, **{f"magic_{other}": 1 for other in LEVELS if other != level})
    with refused("escarmouche.no-magic-skill"):
        table.act("cast", aude, card=ring, target=brute)
    table.edit(aude, **{f"magic_{level}": 1})
    table.do("card.use", card=ring, target=brute)
    assert (points(table, aude), table.life(brute)) == (cost - 1, 17)
    with refused("escarmouche.no-magic-points"):
        table.act("cast", aude, card=ring, target=brute)


@pytest.mark.rule("escarmouche.magic")
def test_the_object_has_to_be_in_hand(table, mage):
    ring = table.spell(mage)
    table.do("card.move", card=ring, place="bag")
    with refused("escarmouche.not-in-hand"):
        table.act("cast", mage, card=ring)


@pytest.mark.rule("escarmouche.magic")
def test_an_enemy_within_five_metres_or_even_a_missed_shot_breaks_concentration(table, mage):
    archer, ring = table.foe(at=15, attack=1, max_range=50), table.spell(mage)
    table.line_up(mage)
    with refused("escarmouche.pressed"):
        table.act("cast", mage, card=ring, target=archer)
    table.put(archer, 15.1)
    table.line_up(archer, mage)
    table.attack(archer, mage, 1, 10)
    with refused("escarmouche.attacked"):
        table.act("cast", mage, card=ring, target=archer)
    table.line_up(mage)
    table.act("cast", mage, card=ring, target=archer)
    assert (table.life(archer), table.turn) == (17, archer)


@pytest.mark.rule("escarmouche.magic")
def test_effect_and_range_grow_with_the_skill(table, mage):
    brute, ring = table.foe(at=51), table.spell(mage, effect_per_point=2, range_per_point=5)
    with refused("escarmouche.too-far"):
        table.act("cast", mage, card=ring, target=brute)
    table.put(brute, 50)
    table.act("cast", mage, card=ring, target=brute)
    assert table.life(brute) == 20 - 3 - 2 * 2


def test_brambles_hold_for_the_moves_of_one_round(table, mage):
    brute = table.foe(at=30)
    wand = table.spell(mage, impact={"kind": "afflict", "condition": "rooted"})
    table.line_up(mage)
    table.act("cast", mage, card=wand, target=brute)
    table.until("move")
    with refused("escarmouche.rooted"):
        table.act("move", brute, target=mage)
    table.do("fight.next")
    table.until("move")
    table.act("move", brute, target=mage)
    assert table.campaign.placed[brute].x == 20


def test_outside_a_fight_a_spell_lasts_for_one_roll(table, mage):
    ring = table.spell(mage, impact={"kind": "modify", "target": "test", "amount": 3})
    table.act("cast", mage, card=ring)
    for total in (8, 5):
        table.act("skill-test", mage, 5)
        assert table.totals == [total]


@pytest.mark.rule("escarmouche.resist-magic")
def test_resistance_cancels_every_spell_of_its_level_and_takes_no_action(table, mage):
    brute, other = table.foe(at=30, resists_beginner=True), table.hero("Basile", 8)
    table.edit(other, magic_points_max=1, magic_points=1, magic_beginner=1)
    rings = {one: table.spell(one) for one in (mage, other)}
    table.line_up(mage, other, brute)
    assert (
        table.odds("escarmouche.cast", character=mage, card=rings[mage], target=brute).of("lose")
        == 1
    )
    for one, ring in rings.items():
        table.act("cast", one, card=ring, target=brute)
    assert (table.life(brute), table.turn) == (20, brute)
    assert (points(table, mage), points(table, other)) == (3, 0)


@pytest.mark.rule("escarmouche.resist-magic")
@pytest.mark.parametrize(("resisted", "friend_at"), [("common", 8), ("beginner", 26)])
def test_no_resistance_at_another_level_or_without_concentration(table, mage, resisted, friend_at):
    brute = table.foe(at=30, **{f"resists_{resisted}": True})
    table.hero("Basile", friend_at)
    table.line_up(mage)
    table.act("cast", mage, card=table.spell(mage), target=brute)
    assert table.life(brute) == 17


def test_nobody_resists_an_ally(table, mage):
    basile = table.hero("Basile", hit_points=5, resists_beginner=True)
    balm = table.spell(mage, impact={"kind": "heal", "amount": 4})
    table.act("cast", mage, card=balm, target=basile)
    assert table.life(basile) == 9
