"""A tab costs what it shows, however much the campaign holds."""

import re
from contextlib import contextmanager

import pytest

from app.web.rendering.markdown import markdown
from tests.helpers.data.large_campaigns import (
    SLOW_TABLES,
    adventure,
    bestiary,
    notes,
    roll_tables,
    store_entities,
)
from tests.helpers.data.long_journal import served
from tests.helpers.server.driver import Caller
from tests.helpers.server.large_map import page_socket, pending
from tests.web.journal.test_journal_column import page_of


@contextmanager
def table_with(settings, *makers):
    with served(settings) as client:
        gm = Caller.open_campaign(client)
        replies = gm.reply, gm.invite("Inès").reply
    store_entities(settings, gm.reply["id"], *makers)
    with served(settings) as client:
        yield [Caller(client, reply) for reply in replies]


def marks(markup):
    """The notes whose text is there."""
    return {int(n) for n in re.findall(r"mark-(\d+)\.", markup)}


def listed(markup, prefix):
    return [int(n) for n in re.findall(rf'id="{prefix}(\d+)"', markup)]


def test_the_notes_tab_has_every_title_a_page_at_a_time_and_no_text(settings):
    with table_with(settings, notes(120, 20_000, everyone=True)) as (gm, player):
        for seat, leaf in ((gm, "lower_leaf"), (player, "upper_leaf")):
            pages = [page_of(seat, tab="notes", **{leaf: n}) for n in (1, 2, 3)]
            assert [n for page in pages for n in listed(page, "note-n")] == list(range(120))[::-1]
            assert marks("".join(pages)) == set()
            assert listed(page_of(seat, tab="notes", search="GUE mark-7."), "note-n") == [7]


def test_a_note_is_sent_when_it_is_opened_and_then_follows_its_edits(settings):
    with table_with(settings, notes(9, everyone=True)) as (gm, player), page_socket(player) as page:
        page.send_json({"tab": "notes", "opened": "n00003"})
        assert marks("".join(pending(page))) == {3}
        page.send_json({"tab": "notes", "opened": "n00005 n00003"})
        assert marks("".join(pending(page))) == {5}
        for n in (3, 4):
            gm.do("note.edit", note=f"n0000{n}", field="text", value=f"mark-{n}0.")
        assert marks("".join(pending(page))) == {30}


def test_secret_leak_asking_for_a_private_note_by_its_id_opens_nothing(settings):
    with table_with(settings, notes(1)) as (gm, player):
        assert marks(page_of(gm, tab="notes", opened="n00000")) == {0}
        assert marks(page_of(player, tab="notes", opened="n00000")) == set()
        assert marks(page_of(gm, tab="notes", opened="n00000", preview=player.seat)) == set()


def test_the_offline_copy_has_every_note_in_full(settings):
    with table_with(settings, notes(60)) as (gm, _):
        path = gm.client.get(gm.reply["seat_url"]).headers["location"]
        gm.do("note.create", title='<div class="writing"><i>', text="</div><i> **a**")
        copy = gm.client.get(f"{path}/download").text
    assert marks(copy) == set(range(60)) and "<i>" not in copy
    assert '<div class="writing"><p>&lt;/div&gt;&lt;i&gt; <strong>a</strong></p>\n</div>' in copy


@pytest.mark.parametrize(
    ("prefix", "focus", "leaf"),
    [
        ("tile-e", {"tab": "prepare"}, "upper_leaf"),
        ("tile-s", {"tab": "prepare"}, "lower_leaf"),
        ("grid-t", {"tab": "campaign"}, "lower_leaf"),
    ],
)
def test_encounters_scenes_and_tables_come_a_page_at_a_time(settings, prefix, focus, leaf):
    with table_with(settings, adventure(70), roll_tables(70, 2)) as (gm, _):
        pages = [listed(page_of(gm, **focus, **{leaf: n}), prefix) for n in (1, 2, 3)]
    assert max(map(len, pages)) <= 60
    assert {n for page in pages for n in page} == set(range(70))


def test_attendance_comes_a_page_at_a_time(gm):
    for n in range(30):
        gm.do("character.create", name=f"Hero {n}", side="hero")
    pages = [page_of(gm, tab="campaign", upper_leaf=n) for n in (1, 2)]
    first, second = (re.findall(r'id="absent-([^"]+)"', page) for page in pages)
    assert len(first) == 30 and first + second == [hero["id"] for hero in gm.heroes()]


def test_a_drawer_offers_the_first_of_a_big_bestiary_and_a_search_finds_the_rest(settings):
    encounter = {"drawer": "prepare", "subject": "e00000"}
    with table_with(settings, adventure(1), bestiary(1000)) as (gm, _):

        def offered(side, **focus):
            return list(map(int, re.findall(rf"bestiary-{side}-(\d+)&#34;", page_of(gm, **focus))))

        assert offered("adversary", **encounter) == list(range(200))
        assert offered("adversary", **encounter, pick="ogre 899") == [899]
        assert offered("hero", drawer="hero") == list(range(60))
        assert offered("hero", drawer="hero", pick="ogre 99") == [99]


def test_short_rows_cannot_make_more_cells_than_a_note_has_letters_and_none_is_lost():
    drawn = markdown(SLOW_TABLES)
    assert drawn.count("<td>") <= len(SLOW_TABLES) + 1000
    assert re.sub(r"<[^>]+>", "", drawn).count("a") == SLOW_TABLES.count("a")


@pytest.mark.parametrize("indent", ["", "> "])
def test_an_ordinary_table_is_whole_with_its_short_rows_padded(indent):
    rows = ["Loot:", "| a | b | c |", "|:--|---|--:|", *["1|2|3", "4"] * 1000]
    drawn = markdown("\n".join(indent + row for row in rows))
    assert (drawn.count("<th>"), drawn.count("<td>")) == (3, 6000)
