import pytest

from app.referee.capacity import MOST, check_capacity
from app.world import limits
from app.world.character import BESTIARY
from tests.helpers.memory.table import ENGLISH, FRENCH, Table, refused


def test_so_many_people_and_no_more_until_one_leaves():
    table = Table()
    seats = [table.join(f"Guest {number}") for number in range(limits.PEOPLE - 1)]
    with refused("campaign-full") as refusal:
        table.join("One too many")
    assert ENGLISH(refusal.value.text) == "A campaign holds 100 people at most."
    table.do("seat.remove", seat=seats[0])
    table.join("Now there is room")


def test_the_bestiary_is_not_in_play():
    table = Table()
    table.do("character.create", name="Rat", side="adversary")
    [rat] = table.campaign.characters.values()
    rats = {("characters", f"r{n}"): rat.but(id=f"r{n}") for n in range(limits.CAST - 1)}
    table.campaign = table.campaign.with_entities(rats)
    with refused("campaign-full"):
        table.do("character.make", name="One too many")
    shelved = table.campaign.with_entity("characters", "z", rat.but(id="z", shelf=BESTIARY))
    check_capacity(table.campaign, shelved)
    assert len(shelved.characters) == limits.CAST + 1


@pytest.mark.parametrize("what", MOST)
def test_each_limit_has_its_name(what):
    assert ENGLISH.translate(f"limit.{what}") and FRENCH.translate(f"limit.{what}")


def test_a_locked_table_seats_nobody_new_and_no_undo_unlocks_it():
    table = Table()
    table.do("character.create", name="Ox")
    table.do("campaign.edit", locked=True)
    table.do("journal.undo")
    with refused("locked"):
        table.join("Eve")
    table.do("campaign.edit", locked=False)
    assert table.join("Inès") in table.campaign.seats
