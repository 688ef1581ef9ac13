"""Every heading and every choice has words in both languages, and is read in either."""

import json
from pathlib import Path

import pytest

from app.formats.spreadsheets import cell_values
from app.formats.spreadsheets.subjects import listing_of
from app.games import GAMES
from app.world.text import Text
from tests.formats.spreadsheets.test_spreadsheets import exported, take
from tests.helpers.memory.table import ENGLISH, FRENCH, Table

LISTS = [(game, kind) for game in GAMES for kind in ("cards", "bestiary")]
FORMER = json.loads(Path(__file__).with_name("former_headings.json").read_text("utf-8"))
"""For each list, the headings that exports have had, and the field of each."""


def listings(game):
    at = Table(game).view()
    for say in (ENGLISH, FRENCH):
        yield from (listing_of(at, say, kind) for kind in ("cards", "bestiary"))
        yield from (listing_of(at, say, "table", table.id) for table in GAMES[game].book.tables)


@pytest.mark.parametrize("game", GAMES)
def test_every_heading_is_a_label_that_means_its_column_alone(game):
    raw = [
        column.id
        for listing in listings(game)
        for column in listing.headings.columns
        if listing.heading(column) != listing.say(column.label)
    ]
    assert raw == []


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_is_written_in_words_and_read_back(game):
    raw = []
    for listing in listings(game):
        for column in listing.headings.columns:
            for value in {choice.value for choice in column.choices} - {""}:
                labels = (c.label for c in column.choices if c.value == value)
                keyed = (e for e in labels if isinstance(e, Text) and e.key in ENGLISH.messages)
                written = cell_values.write(column, value, listing.say)
                if written not in map(listing.say, keyed):
                    raw.append((column.id, written))
                assert cell_values.read(column, written, set()) in (value, [value])
    assert raw == []


@pytest.mark.parametrize("red", ["Rouge", "rouge", "Dé rouge", "Red", "Red die"])
@pytest.mark.parametrize("heading", ["Dé de combat", "Rang", "Rank"])
def test_a_rank_is_read_as_people_write_it(heading, red):
    file = f"Nom;{heading};Premier trait;Premier trait : dé;Icône\nSonneur;{red};Glas;Vert;Cloche"
    take(at := Table("aqua-somnia"), file, "bestiary")
    [one] = at.campaign.characters.values()
    trait = one.sheet["first_trait"]
    assert (one.sheet["die"], trait["name"], trait["die"]) == ("red", "Glas", "green")
    assert one.icon == "bell"
    assert "first_trait" not in exported(at, FRENCH, "bestiary")


@pytest.mark.parametrize(("game", "kind"), LISTS)
def test_the_headings_of_an_older_export_mean_what_they_meant(game, kind):
    headings, former = listing_of(Table(game).view(), FRENCH, kind).headings, FORMER[game][kind]
    meant = {name: [column.id for column in headings.meant_by(name)] for name in former}
    assert meant == {name: [field] for name, field in former.items()}


def test_an_older_export_has_values_for_words():
    take(at := Table(), 'Nom;Type;Icône;against;does\nÉclair;Sort;bolt;"""esquive""";wound')
    [made] = at.campaign.designs.values()
    spell = made.traits["spell"]
    assert (made.icon, spell["against"], spell["first"]["does"]) == ("bolt", "esquive", "wound")
