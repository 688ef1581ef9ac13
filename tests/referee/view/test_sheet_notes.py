"""A sheet's notes are for whoever plays the character, and the GM."""

import pytest

from app.games import GAMES
from app.world.seats.seat import Role
from tests.helpers.memory.table import Table

WORDS = "I poisoned the well"


def reads_them(table, seat):
    return any(WORDS in entity.to_text() for entity in table.view(seat).campaign.entities())


@pytest.mark.parametrize("game", GAMES)
def test_only_its_player_and_the_gm_read_them(game):
    table = Table(game)
    table.do("character.create", name="Aude")
    aude, other = table.id("Aude"), table.join("Noé")
    watcher = table.join("Zoé", role=Role.SPECTATOR)
    owner = table.gm if GAMES[game].solo else table.join("Inès", aude)
    field = "sheet.texts.notes" if game == "libre" else "sheet.notes"
    table.do("character.edit", character=aude, field=field, value=WORDS, by=owner)
    readers = [seat for seat in (table.gm, owner, other, watcher) if reads_them(table, seat)]
    assert readers == [table.gm, owner]
    assert WORDS not in table.told(seat=other)
