import pytest

rule = pytest.mark.rule


@rule("donjon.damage")
@rule("donjon.bonuses")
def test_damage_is_the_dice_and_force_and_never_below_0(table):
    weak, strong, orc = table.hero(), table.hero("Strong", force=16), table.adversary()
    table.attack(weak, orc, 15, 1)
    assert table.hp(orc) == 20
    table.attack(weak, orc, 15, 4)
    assert table.hp(orc) == 18
    table.attack(strong, orc, 15, 10, weapon=table.give(strong, "Axe", "weapon", damage="1d10"))
    assert table.hp(orc) == 6
