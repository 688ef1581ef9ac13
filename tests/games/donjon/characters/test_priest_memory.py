import pytest

from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("donjon.classes")


@pytest.mark.parametrize(("sagesse", "bonus"), [(13, 1), (16, 2), (18, 3)])
def test_a_priest_casts_as_many_spells_a_day_as_the_sagesse_bonus(table, sagesse, bonus):
    priest = table.hero(priest=1, sagesse=sagesse)
    spells = [table.give(priest, name, "spell") for name in "ABCD"]
    with refused("donjon.barred"):
        table.act("cast", priest, card=spells[bonus])
    for spell in spells[:bonus]:
        table.act("cast", priest, card=spell)
    with refused("donjon.barred"):
        table.act("cast", priest, card=spells[bonus])
    table.do("time.next-day")
    table.act("cast", priest, card=spells[bonus])
    assert len(table.cards(priest)) == 4 - bonus - 1


def test_each_copy_of_a_stack_counts(table):
    priest = table.hero(priest=1, sagesse=13)
    stack = table.give(priest, "A", "spell", quantity=4)
    table.act("cast", priest, card=stack)
    with refused("donjon.barred"):
        table.act("cast", priest, card=stack)


def test_healing_and_what_the_gm_allows_take_no_memory(table):
    priest = table.hero(priest=1, sagesse=13)
    cure = table.give(priest, "Cure", "spell", quantity=2, healing="1d4")
    kept, gift = (table.give(priest, name, "spell") for name in "AB")
    table.act("allow", priest, card=gift)
    for card in (cure, gift, kept, cure):
        table.act("cast", priest, card=card)
    assert table.cards(priest) == []


def test_a_mage_has_no_such_limit(table):
    mage = table.hero(priest=5, mage=1)
    stack = table.give(mage, "A", "spell", quantity=4)
    for _ in range(4):
        table.act("cast", mage, card=stack)
    assert table.cards(mage) == []


def test_undo_gives_the_spell_back_and_its_player_cannot(table):
    priest = table.hero(priest=1, sagesse=13)
    player, stack = table.join("Inès", priest), table.give(priest, "A", "spell", quantity=2)
    cast = table.act("cast", priest, card=stack)
    with refused("gm-only"):
        table.edit(priest, spells_cast=0, by=player)
    table.do("journal.undo", seq=cast.seq)
    table.act("cast", priest, card=stack)
    assert table.cards(priest) == ["A"]


def test_a_corrected_spell_counts_once(table):
    priest, orc = table.hero(priest=1, sagesse=16), table.adversary()
    stack = table.give(priest, "A", "spell", quantity=3, damage="1d4", resist=3)
    cast = table.act("cast", priest, card=stack, target=orc)
    table.do("journal.correct", seq=cast.seq, modifier=2)
    assert table.sheet(priest)["spells_cast"] == 1
