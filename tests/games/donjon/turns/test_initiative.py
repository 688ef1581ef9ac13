import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("donjon.initiative")
def test_initiative_is_a_d6_and_the_vitesse_bonus(table):
    orc, slow, quick = table.adversary(), table.hero("Slow"), table.hero("Quick", vitesse=16)
    table.do("fight.start", dice=(4, 4, 3))
    assert (table.campaign.fight.order, table.campaign.fight.turn) == ((quick, slow, orc), quick)
    assert "Initiative (Tablée" in table.told()
    with refused("donjon.not-turn"):
        table.attack(slow, orc)
    table.do("fight.reorder", order=[quick, orc])
    table.act("end-turn", quick, by=table.join("Inès", quick))
    assert table.campaign.fight.turn == orc


@rule("donjon.initiative")
def test_an_ambush_goes_first_and_the_defeated_are_passed_over(table):
    hero, orc, rat = table.hero(), table.adversary(), table.adversary("Rat")
    table.do("fight.start", ambush="adversary", dice=(6, 2, 1))
    assert table.campaign.fight.order == (orc, rat, hero)
    table.wound(orc, 99)
    table.wound(rat, 99)
    for expected_round in (1, 2, 3):
        table.do("fight.next")
        assert (table.campaign.fight.round, table.campaign.fight.turn) == (expected_round, hero)
