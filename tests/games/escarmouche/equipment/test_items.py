import pytest

from tests.helpers.memory.table import refused

HURTS = {"impacts": [{"kind": "wound", "amount": 3}]}

HEALS = {"impacts": [{"kind": "heal", "amount": 3}]}


def test_a_remedy_takes_the_turn_and_has_to_reach(table):
    aude, basile = table.hero(), table.hero("Basile", 16, hit_points=-2)
    design = {"consumed": True, "impacts": [{"kind": "heal", "amount": 4}]}
    tonic = table.give(aude, "Tonic", "item", design)
    table.line_up(aude)
    with refused("escarmouche.too-far"):
        table.do("card.use", card=tonic, target=basile)
    table.put(basile, 15)
    table.do("card.use", card=tonic, target=basile)
    assert (table.life(basile), table.turn) == (2, basile)


@pytest.mark.rule("escarmouche.take-cover")
@pytest.mark.parametrize("victim", ["Brute", "Basile"])
@pytest.mark.parametrize("kind", ["item", "spell"])
def test_nobody_wounds_with_a_card_from_cover(table, kind, victim):
    aude = table.hero(magic_points_max=1, magic_beginner=1)
    table.foe(at=12 if kind == "item" else 18)
    basile, tonic = table.hero("Basile", 8, hit_points=5), table.give(aude, "Tonic", "item", HEALS)
    flask = table.give(aude, "Flask", kind, HURTS, max_range=30)
    table.patch("forest")
    table.fight()
    table.act("take-cover", aude)
    table.line_up(aude)
    with refused("escarmouche.in-cover"):
        table.do("card.use", card=flask, target=table.id(victim))
    table.do("card.use", card=tonic, target=basile)
    assert table.life(basile) == 8


@pytest.mark.rule("escarmouche.movement")
@pytest.mark.parametrize(("design", "metres"), [(HURTS, 5), ({"dice": "1d6"}, 5), (HEALS, 10)])
def test_a_wounding_item_leaves_the_move_of_a_fighter(table, design, metres):
    aude, brute = table.hero(at=20), table.foe(at=22)
    player = table.join("Inès", aude)
    table.line_up(aude)
    table.do("card.use", card=table.give(aude, "Flask", "item", design), target=brute)
    table.until("move")
    with refused("escarmouche.move-too-long"):
        table.drag(aude, 20 - metres - 1, by=player)
    table.drag(aude, 20 - metres, by=player)


@pytest.mark.rule("escarmouche.magic")
def test_a_wounding_item_breaks_concentration(table):
    aude, hexer = table.hero(), table.foe(magic_points_max=1, magic_beginner=1)
    table.line_up(aude, hexer)
    table.do("card.use", card=table.give(aude, "Flask", "item", HURTS), target=hexer)
    table.put(aude, 30)
    with refused("escarmouche.attacked"):
        table.act("cast", hexer, card=table.spell(hexer), target=aude)


@pytest.mark.rule("escarmouche.range")
def test_a_wounding_item_has_the_reach_of_a_blow_outside_a_fight_too(table):
    aude, brute = table.hero(), table.foe(at=16)
    with refused("escarmouche.too-far"):
        table.do("card.use", card=table.give(aude, "Flask", "item", HURTS), target=brute)
