import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("donjon.levels")
def test_five_levels_then_another_class(table):
    hero = table.hero(thief=4, constitution=16, capacity=5)
    with refused("gm-only"):
        table.act("level-up", hero, calling="thief", by=table.join("Inès", hero))
    with refused("donjon.class-unfinished"):
        table.act("level-up", hero, calling="mage")
    table.act("level-up", hero, 5, 3, calling="thief")
    assert "Fumble lore" in table.told()
    assert [table.sheet(hero)[f] for f in ("thief", "hp_max", "capacity")] == [5, 27, 10]
    with refused("donjon.top-level"):
        table.act("level-up", hero, calling="thief")
    table.act("level-up", hero, 4, 1, calling="mage")
    assert (table.profile(hero).sheet.level, len(table.profile(hero).gifts)) == (6, 6)
