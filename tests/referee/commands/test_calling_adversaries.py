"""The GM calls a roll of adversaries."""

import pytest

from tests.helpers.memory.table import Table

ROLL = {"type": "aqua-somnia.action", "free": True, "difficulty": "green"}


@pytest.fixture
def table():
    return Table("aqua-somnia", sample=True)


@pytest.fixture
def player(table):
    return table.join("Ana", table.id("Ondine"))


def rollers(entry):
    return [line.roll.by.name for line in entry.lines if line.roll and line.roll.by]


def test_adversaries_roll_at_once_and_heroes_in_their_own_time(table, player):
    before, names = table.state, ["Ondine", "Lock keeper", "Lantern crab"]
    entry = table.do("roll.call", roll=ROLL, characters=[*map(table.id, names)], at_once=True)
    assert rollers(entry) == names[1:]
    assert [call.character for call in table.campaign.calls.values()] == [table.id("Ondine")]
    assert "Lock keeper" in table.told(seat=player)
    table.do("journal.undo")
    assert table.state == before


def test_a_secret_call_is_read_by_the_gm_alone(table, player):
    eel = table.id("Lock keeper")
    entry = table.do("roll.call", roll=ROLL, characters=[eel], at_once=True, secret=True)
    assert rollers(entry) == ["Lock keeper"]
    assert not table.told(seat=player)


@pytest.mark.parametrize("at_once", [True, False])
def test_players_read_nothing_of_a_hidden_roller(table, player, at_once):
    eel = table.id("Lock keeper")
    table.do("character.hide", character=eel)
    entry = table.do("roll.call", roll=ROLL, characters=[eel], at_once=at_once)
    for call in list(table.campaign.calls):
        assert not table.told(seat=player) and not table.view(player).campaign.calls
        entry = table.do("roll.make", character=eel, call=call)
    assert rollers(entry) == ["Lock keeper"]
    assert not table.told(seat=player)


def test_players_read_no_score_of_a_veiled_roller():
    told = []
    for force in (7, 15):
        table = Table("donjon", sample=True)
        player, goblin = table.join("Ana", table.id("Nilo")), table.id("Goblin")
        table.do("character.veil", character=goblin)
        table.do("character.edit", character=goblin, field="sheet.force", value=force)
        roll = {"type": "donjon.check", "free": True}
        table.do("roll.call", roll=roll, characters=[goblin], at_once=True, dice=[1, 2, 3])
        told.append(table.view(player).lines(table.journal[-1].lines))
    assert told[0] == told[1] != []
