import pytest

from tests.helpers.memory.table import refused

rule = pytest.mark.rule


@rule("donjon.encumbrance")
def test_a_level_never_lowers_the_limit(table):
    hero = table.hero(mage=2, constitution=3, capacity=5)
    table.act("level-up", hero, 1, 1, calling="mage")
    assert (table.sheet(hero)["capacity"], table.sheet(hero)["hp_max"]) == (5, 21)
    assert [line.roll.total for line in table.journal[-1].lines if line.roll] == [1, 0]


@rule("donjon.encumbrance")
def test_cards_over_the_limit_are_taken_at_random_after_a_warning(table):
    hero = table.hero(capacity=2)
    player = table.join("Inès", hero)
    _, _, gem = (table.give(hero, name, "item") for name in ("Rope", "Lamp", "Gem"))
    with refused("no-room"):
        table.do("card.move", card=gem, character=hero, by=player)
    table.do("card.move", card=gem, character=hero, overflow=True, by=player)
    table.do("card.edit", card=gem, history="My aunt's", by=player)
    table.act("shed", hero, 2)
    assert table.cards(hero) == ["Rope", "Gem"]
    assert table.campaign.cards[gem].history == "My aunt's"
    with refused("donjon.within-limit"):
        table.act("shed", hero)
