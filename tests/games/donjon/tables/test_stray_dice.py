import pytest

rule = pytest.mark.rule


@rule("donjon.optional-tables")
def test_a_stray_die_counts_once_the_gm_has_written_the_table(table):
    hero, orc = table.hero(), table.adversary(armour_class=10)
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True)
    table.attack(hero, orc)
    table.answer("9")
    assert not table.questions
    table.add_row("stray-dice", name="Fell off", amount=-2)
    table.attack(hero, orc)
    table.answer("11")
    table.answer("0")
    assert "A miss.\nNeeded 12: 20 − AC 10 + Fell off 2" in table.told()
