"""The assault and its damage."""

import pytest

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
