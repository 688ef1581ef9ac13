"""Whatever the reader is given, it refuses it in words, or gives a game that works."""

import tomllib
from contextlib import suppress
from datetime import date

from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

from app.formats.game_files.reading import read_game_file
from app.formats.game_files.writing import write_game_file
from app.games.libre.blueprint.blueprint import blueprint_of
from app.world.refusal import Refusal
from tests.games.libre.files.games import TIDES, exported, opened
from tests.helpers.memory import invariants
from tests.helpers.memory.table import FRENCH, read_game
from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import fetch


def places(value, path=()):
    """Of every value in a document, each with that value."""
    pairs = value.items() if isinstance(value, dict) else ()
    for key, each in enumerate(value) if isinstance(value, list) else pairs:
        yield (*path, key), each
        yield from places(each, (*path, key))


PLACES = list(places(tomllib.loads(TIDES)))
KEYS = sorted({path[-1] for path, _ in PLACES if isinstance(path[-1], str)})
ODD = [
    *(0, -1, 1, 7, 10**6, 2.5, True, date(2020, 1, 1), [], {}, [[]], [{}], {"en": 1}, {"fr": "é"}),
    *("", " ", "é", "a b", "_", "{0}", "<b>", "x" * 81, "1/0", "1/@sworn", "@", "999d1000!", "-1"),
    *("1d(@sworn)", "(@might)d6", "@field", "@target.field", "@modifier", "@gear.weight", "ß"),
]  # fmt: skip
FOCUSES = ({"tab": "table"}, {"tab": "sheets"}, {"tab": "cards"}, {"window": "game"})
VALUES = st.sampled_from(ODD) | st.sampled_from([value for _, value in PLACES])
EDITS = st.tuples(
    st.sampled_from([path for path, _ in PLACES]),
    st.none() | VALUES,
    st.none() | st.sampled_from(KEYS),
)


def edited(value, path, new, other_key):
    """A value is replaced or removed, or else a key is added beside it."""
    step, *rest = path
    copy, old = value.copy(), value[step]
    if rest:
        copy[step] = edited(old, rest, new, other_key)
    elif new is None:
        del copy[step]
    else:
        copy[other_key if other_key and isinstance(copy, dict) else step] = new
    return copy


def check(content):
    try:
        file = read_game_file("libre", "en", content)
    except Refusal as refusal:
        invariants.check_wording(refusal.text)
        return
    table = opened("format = 1\nname = 'Empty'")
    invariants.check_wording(table.view().game.files.preview(table.campaign, file))
    table = opened(file, sample=True)
    play(table)
    again = read_game(exported(table)).blueprint
    assert again.but(translations={}) == blueprint_of(table.campaign).but(
        translations={}, edition=0
    )


def play(table):
    for one in table.campaign.cast:
        invariants.check_wording(table.view().game.status(table.campaign, one))
    for offer in table.offers():
        invariants.check_wording(offer.proposal)
        fork, body = table.fork(), offer.proposal.command.to_json()
        with suppress(Refusal):
            fork.do(body.pop("type"), **body)
            assert fork.told()


def with_edits(edits):
    document = tomllib.loads(TIDES)
    for edit in edits:
        with suppress(LookupError, TypeError, AttributeError):  # An earlier edit took its place.
            document = edited(document, *edit)
    return write_game_file(document)


FILES = st.lists(EDITS, min_size=1, max_size=2).map(with_edits)


@settings(max_examples=300)
@given(FILES)
def test_a_file_with_some_values_changed(content):
    check(content)


def test_a_file_that_is_accepted_is_drawn(client):
    rooms = client.app.state.site.rooms

    @settings(max_examples=15, suppress_health_check=[HealthCheck.filter_too_much])
    @given(FILES)
    def drawn(content):
        try:
            file = read_game_file("libre", "fr", content)
        except Refusal:
            reject()
        room, token = client.portal.call(rooms.create, "Fuzz", "libre", True, FRENCH, False, file)
        reply = {"campaign": room.id, "seat": room.campaign.gm.id, "token": token}
        gm = Caller(client, reply | {"seat_url": f"/seat/{token}"})
        for focus in FOCUSES:
            assert fetch(gm, language="fr", **focus).status_code == 200

    drawn()


@settings(max_examples=150)
@given(st.integers(0, len(TIDES)), st.integers(0, 12), st.binary(max_size=4))
def test_a_file_with_some_bytes_changed(start, length, noise):
    content = TIDES.encode()
    check(content[:start] + noise + content[start + length :])


@given(st.binary() | st.text().map(lambda text: f"format = 1\n{text}".encode()))
def test_any_bytes(content):
    check(content)
