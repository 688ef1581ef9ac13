import pytest

from app.games.donjon.characters.forbidden_cards import why_forbidden
from tests.helpers.memory.table import refused

rule = pytest.mark.rule
CARDS = {
    "dagger": ("weapon", {"edged": True, "simple": True}),
    "sword": ("weapon", {"edged": True}),
    "maul": ("weapon", {"two_handed": True}),
    "robe": ("armour", {"bulk": "cloth"}),
    "leather": ("armour", {"bulk": "light"}),
    "brigandine": ("armour", {"bulk": "medium"}),
    "plate": ("armour", {"bulk": "heavy"}),
    "cure": ("spell", {"healing": "1d8"}),
    "scroll": ("spell", {}),
    "cantrip": ("spell", {"permanent": True}),
}


@rule("donjon.classes")
@pytest.mark.parametrize(
    ("classes", "allowed"),
    [
        ({"warrior": 1}, "dagger sword maul robe leather brigandine plate"),
        ({"thief": 1}, "dagger sword robe leather brigandine"),
        ({"priest": 1}, "maul robe leather cure scroll"),
        ({"mage": 1}, "dagger robe cure scroll cantrip"),
        ({"warrior": 5, "mage": 1}, " ".join(CARDS)),
    ],
)
def test_what_each_class_may_use(table, classes, allowed):
    hero = table.hero(sagesse=13, **classes)
    for name, (kind, traits) in CARDS.items():
        table.give(hero, name, kind, **traits)
    one = table.profile(hero)
    assert [h.design.name for h in one.cards if not why_forbidden(one, h)] == allowed.split()


@rule("donjon.classes")
def test_a_stack_too_tall_to_remember_whole_can_still_be_cast(table):
    priest = table.hero(priest=1, sagesse=16)
    stack, other = table.give(priest, "A", "spell", quantity=3), table.give(priest, "B", "spell")
    table.act("cast", priest, card=stack)
    with refused("donjon.barred"):
        table.act("cast", priest, card=other)


@rule("donjon.classes")
def test_forbidden_armour_counts_once_the_gm_allows_it(table):
    mage = table.hero(mage=1)
    mail = table.give(mage, "Mail", "armour", armour_class=7, bulk="heavy")
    assert table.armour_class(mage) == 12
    table.act("allow", mage, card=mail)
    assert table.armour_class(mage) == 7
    table.act("allow", mage, card=mail, allowed=False)
    assert table.armour_class(mage) == 12
