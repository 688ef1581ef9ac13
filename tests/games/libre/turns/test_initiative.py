"""A game's initiative, rolled as a fight starts."""

import pytest

from tests.games.libre.game_table import GameTable
from tests.helpers.memory.table import refused


@pytest.fixture
def table():
    """Aude and the ogre have a speed of 4, and the imp of 8."""
    table = GameTable()
    table.do("libre.edit-game", initiative={"base": "1d20", "first": "@speed"})
    return table


def order(table):
    fight = table.campaign.fight
    assert fight.turn == fight.order[0]
    return [table.campaign.characters[id].name for id in fight.order]


def all_told(table, seat, since):
    return "\n".join(table.told(entry, seat) for entry in table.journal[since:])


def test_the_highest_plays_first_and_it_is_rolled_only_once(table):
    table.do("fight.start", dice=[5, 12, 3])
    assert order(table) == ["Ogre", "Imp", "Aude"]
    for one in table.campaign.fight.order:
        table.do("libre.end-turn", character=one)
    assert table.campaign.fight.round == 2 and order(table) == ["Ogre", "Imp", "Aude"]


def test_a_number_needs_no_dice_and_counts_conditions(table):
    table.do("libre.edit-game", initiative="@speed")
    impact = {"kind": "afflict", "condition": "dazed"}
    table.do("character.affect", characters=[table.aude], impact=impact)
    table.do("fight.start")
    assert order(table) == ["Imp", "Ogre", "Aude"]


@pytest.mark.parametrize(
    ("side", "dice", "expected"),
    [
        ("hero", [1, 20, 20], ["Aude", "Imp", "Ogre"]),
        ("adversary", [20, 9, 1], ["Ogre", "Imp", "Aude"]),
    ],
)
def test_a_side_in_ambush_stays_ahead(table, side, dice, expected):
    table.do("fight.start", ambush=side, dice=dice)
    assert order(table) == expected


def test_one_undo_takes_back_the_fight_and_its_rolls(table):
    before = table.state
    table.do("fight.start", dice=[5, 12, 3])
    table.do("journal.undo")
    assert table.state == before


def test_a_player_types_in_a_physical_die(table):
    ines = table.join("Inès", plays=table.aude)
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True, by=ines)
    table.do("fight.start", dice=[12, 3])
    assert [question.prompt.character for question in table.questions] == [table.aude]
    table.answer("10", by=ines)
    assert order(table) == ["Ogre", "Aude", "Imp"]


def test_deleting_a_fighter_while_a_die_is_awaited_leaves_the_order_as_it_was(table):
    ines = table.join("Inès", plays=table.aude)
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True, by=ines)
    table.do("fight.start", dice=[12, 3])
    table.do("character.delete", character=table.ogre)
    assert not table.questions and order(table) == ["Aude", "Imp"]


def test_players_learn_nothing_of_a_hidden_fighter_nor_a_veiled_ones_numbers(table):
    ines = table.join("Inès", plays=table.aude)
    table.set(table.ogre, speed=77)
    table.do("character.hide", character=table.imp)
    table.do("character.veil", character=table.ogre)
    since = len(table.journal)
    table.do("fight.start", fighters=[table.aude, table.ogre, table.imp], dice=[5, 1, 20])
    assert order(table) == ["Ogre", "Imp", "Aude"]
    heard = all_told(table, ines, since)
    assert "Aude" in heard and "77" in all_told(table, None, since)
    assert not [secret for secret in ("Imp", "28", "77", "78") if secret in heard]
    assert table.imp not in table.view(ines).campaign.fight.order


def test_a_formula_that_fails_for_one_fighter_puts_it_last(table):
    table.do("libre.edit-game", initiative="1d20 + 8 / @speed")
    table.set(table.aude, speed=0)
    table.do("fight.start", dice=[3, 9])
    assert order(table) == ["Imp", "Ogre", "Aude"]


def test_its_names_are_checked_and_kept(table):
    with refused("libre.unknown-name"):
        table.do("libre.edit-game", initiative="1d20 + @haste")
    table.field("Haste")
    table.do("libre.edit-game", initiative="1d20 + @haste")
    with refused("libre.in-use"):
        table.do("libre.delete-field", name="haste")
