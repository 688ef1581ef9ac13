import pytest

rule = pytest.mark.rule


@rule("donjon.to-hit")
def test_the_taco_row(table):
    plain, deft, orc = (
        table.hero(),
        table.hero("Deft", dexterite=13),
        table.adversary(level=3, to_hit=2),
    )
    assert [table.taco(plain, armour) for armour in (0, 1, 2)] == [20, 19, 18]
    assert [table.taco(one, 0) for one in (deft, orc)] == [19, 18]
    table.set_cell("training", 1, level="0-2")
    table.add_row("training", level="3+", amount=1)
    assert [table.taco(one, 0) for one in (deft, orc)] == [19, 17]
