"""A rewind of many entries reads each once, and says so in a few lines."""

from dataclasses import replace

from app.referee.commands.journal import Undo
from app.referee.decide import decide
from tests.helpers.memory.large_libraries import counted_calls
from tests.helpers.memory.table import FRENCH, Table


def edited(count):
    """A hero's name and icon are changed in turn. Returns the table, and the first renaming."""
    table = Table(sample=True)
    hero, first = table.campaign.party[0].id, table.campaign.seq + 1
    for n in range(count):
        table.do("character.edit", character=hero, field="name", value=f"Aude {n}")
        table.do("character.edit", character=hero, field="icon", value=("wolf", "key")[n % 2])
    return table, first


def test_the_work_grows_no_faster_than_the_entries():
    def work(count):
        table, first = edited(count)
        with counted_calls() as calls:
            assert len(table.do("journal.undo", seq=first, rewind=True).undoes) == count
        return calls.total()

    assert work(300) < 11 * work(30)


def test_each_entry_is_read_once():
    (table, first), read = edited(10), []

    def history():
        for entry in reversed(table.journal):
            read.append(entry.seq)
            yield entry

    context = replace(table._context(), history=history)
    decide(table.campaign, table.campaign.gm, Undo(seq=first, rewind=True), context)
    assert read == list(range(table.campaign.seq, first - 2, -1))


def test_it_names_the_first_twenty_and_restores_them_all():
    table, first = edited(30)
    hero, player = table.campaign.party[0].id, table.join("Inès")
    table.do("journal.undo", seq=first, rewind=True)
    assert table.campaign.characters[hero].name == table.journal[first - 1].changes[0].before
    *named, rest = table.told(seat=player, tongue=FRENCH).splitlines()
    assert len(named) == 20
    assert rest.endswith("annule aussi les actions suivantes qui en dépendaient.")


def test_players_hear_nothing_of_a_long_secret_rewind():
    table = Table(sample=True)
    hero, player = table.campaign.party[0].id, table.join("Inès")
    first = table.campaign.seq + 1
    for n in range(30):
        table.do("character.edit", character=hero, field="secret", value=f"Traître {n}")
    table.do("journal.undo", seq=first, rewind=True)
    assert len(table.told().splitlines()) == 21
    assert table.told(seat=player) == ""
