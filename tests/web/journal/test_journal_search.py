"""The search, which goes by keywords, against a plain one that reads every item."""

import random
import re
from collections import defaultdict
from datetime import UTC, datetime
from string import Formatter

import pytest

from app.live.journal import ActionRecord, Journal
from app.referee.view.seat_view import view
from app.store.erasing import erase
from app.store.rows import campaigns, entries
from app.web.journal import feed
from app.web.journal.feed import PAGE, items_of, stretch
from app.web.journal.filter import JournalFilter
from app.world.journal.entry import Entry, Kind
from app.world.journal.keywords import FILTERS
from app.world.line import GM, Line, Roll, Style
from app.world.text import Name, Percent, Term, Text, Veiled
from tests.games.aqua_somnia.test_bot import AquaBot
from tests.games.donjon.bot import DonjonBot
from tests.games.escarmouche.bot import EscarmoucheBot
from tests.games.libre.bot import LibreBot
from tests.games.xhoromag.bot import GamebookBot
from tests.helpers.memory.bot import RuinesBot
from tests.helpers.memory.table import ENGLISH, FRENCH, Table

WORDS = ("L’Épée", "CŒUR  brisé", "Straße…", "a\0b", "100%_", "TALK", "ﬁn\n!x y", "{n}", "", "½")


def stored(database, table):
    with database.writing() as writer:
        campaigns.create(writer, "test")
        entries.append(writer, "test", table.journal)
    return Journal(database, "test").plus(table.journal)


def append(table, *lines, action=None):
    seq, at = len(table.journal) + 1, datetime(2030, 1, 1, tzinfo=UTC)
    table.journal.append(Entry(seq=seq, action=action or seq, kind=Kind.CHAT, at=at, lines=lines))
    table.campaign = table.campaign.but(seq=seq)


def every_card(seen, table):
    actions = defaultdict(list)
    for entry in table.journal:
        actions[entry.action].append(entry)
    return items_of(seen, (ActionRecord(id, tuple(each), False) for id, each in actions.items()))


def searched(seen, journal, journal_filter):
    """The actions of each stretch in turn, with where it says to go on from."""
    found = [stretch(seen, journal, journal_filter)]
    while found[-1].earlier:
        found.append(stretch(seen, journal, journal_filter, found[-1].earlier))
    return [([item.action for item in each.items], each.earlier) for each in found]


def check_against_plain_search(database, table, players, pick, searches):
    """Words are cut from what anybody reads, so a seat also looks for what is kept from it."""
    journal, campaign = stored(database, table), table.campaign
    views = [table.view(seat) for seat in (table.gm, *players)]
    views.append(view(campaign, campaign.seats[players[0]], whispers=False))
    readers = [(seen, every_card(seen, table)) for seen in views]
    fruitful = 0
    for _ in range(searches):
        tongue, (seen, items) = pick.choice((ENGLISH, FRENCH)), pick.choice(readers)
        lines = pick.choice(pick.choice(readers)[1]).lines
        said = " ".join(tongue(text) for one in lines for text in (one.text, one.detail) if text)
        words = pick.choices(said.split() or ["x"], k=pick.choice((0, 1, 1, 1, 2, 3)))
        cut = (w[pick.randrange(len(w)) :][: pick.randint(1, 9)] for w in words)
        query = " ".join(pick.choice((words, cut)))
        only = pick.choice(list(FILTERS)[1:]) if not query or pick.random() < 0.2 else ""
        journal_filter = JournalFilter(tongue, pick.choice((query, query.upper())), only)
        expected = [item.action for item in items if journal_filter.keeps(item.lines)]
        found = [
            id for actions, _ in searched(seen, journal, journal_filter)[::-1] for id in actions
        ]
        assert found == expected, journal_filter
        fruitful += bool(found)
    assert searches / 3 < fruitful


@pytest.mark.parametrize(
    "player", [RuinesBot, AquaBot, DonjonBot, EscarmoucheBot, LibreBot, GamebookBot]
)
def test_it_finds_what_a_plain_search_does_in_each_game(database, player):
    bot = player(seed=3)
    for turn in range(16):
        bot.play()
        if turn % 4 == 0:
            bot.meddle()
    check_against_plain_search(database, bot.table, bot.players, random.Random(3), 50)


@pytest.mark.both_stores
def test_it_finds_what_a_plain_search_does_with_any_message(database, monkeypatch):
    monkeypatch.setattr(feed, "SEARCHED_AT_ONCE", 37)
    monkeypatch.setattr(feed, "MOST_SEARCHED", 100)
    pick, table = random.Random(7), Table(sample=True)
    players = [table.join("Inès", table.id("Milava")), table.join("Malo")]
    characters = list(table.campaign.characters.values())
    # Those in which a word runs across a parameter's edge, and a few without parameters.
    keys = [k for k, forms in FRENCH.messages.items() if re.search(r"\S{|}\S", forms[0])]
    glued = [key for key in keys if re.search(r"\w{|}\w", FRENCH.messages[key][0])]
    keys += [*glued * 20, *["plain", "veiled", "someone"] * 20]

    def number():
        return pick.choice((pick.randint(-12, 12), pick.randint(-2000, 2000)))

    def name():
        one = pick.choice(characters)
        return Name(one.id, one.name, secret=pick.random() < 0.3)

    def param(depth):
        plain = [number, name, lambda: pick.choice(WORDS), lambda: Percent(number() / 97)]
        nested = [
            lambda: text(depth - 1),
            lambda: Veiled(text(depth - 1), text(0)),
            lambda: Term(text(0), number()),
            lambda: (Term("fatigue", number()), Term(text(0), number())),
            lambda: (name(), "Zoé", text(0), name())[: pick.randint(0, 4)],
        ]
        return pick.choice(plain + nested if depth else plain)()

    def text(depth):
        forms = (*FRENCH.messages[key := pick.choice(keys)], *ENGLISH.messages[key])
        fields = sorted({(n, s) for form in forms for _, n, s, _ in Formatter().parse(form) if n})
        return Text(key, **{n: number() if spec else param(depth) for n, spec in fields})

    def line():
        return Line(
            text(2),
            pick.choice(list(Style)),
            detail=pick.choice((None, text(1))),
            roll=pick.choice((None, None, Roll(()))),
            slot=pick.choice(("", "", "", "again")),
            audience=pick.choice((None, None, None, (), (GM,), (players[0], GM), (players[1],))),
        )

    for _ in range(120):
        earlier = pick.choice(table.journal).action if pick.random() < 0.2 else None
        append(table, *(line() for _ in range(pick.randint(1, 2))), action=earlier)
    check_against_plain_search(database, table, players, pick, 400)


def test_no_message_formats_a_parameter_in_a_way_that_keywords_do_not_know():
    forms = (form for each in (ENGLISH, FRENCH) for all in each.messages.values() for form in all)
    ways = {(spec, how) for form in forms for _, n, spec, how in Formatter().parse(form) if n}
    assert ways == {("", None), ("+", None)}


def said(words, by="GM", **more):
    return Line(Text("chat.said", seat=by, words=words), Style.SPEECH, **more)


@pytest.mark.parametrize(
    ("words", "only"),
    [
        ("dragon", ""),
        ("loup gandalf", ""),
        ("loup, 4242", ""),
        ("d20", ""),
        ("treason", ""),
        ("lookout", ""),
        ("halt", ""),
        ("armour", ""),
        ("", "rolls"),
        ("", "private"),
    ],
)
def test_a_search_that_finds_nothing_reads_no_entry(database, monkeypatch, words, only):
    table = Table()
    player, lookout = table.join("Inès"), Name("gone", "Lookout", secret=True)
    figures = Veiled(Text("plain", text="armour 3"), Text("veiled"))
    for n in range(50):
        append(table, said(f"Un loup, puis {n}."), said("treason", audience=(GM,)))
        append(table, said("Halt", by=lookout), Line(Text("plain", text=figures)))
        append(table, Line(Text("plain", text=(lookout, Name("hero", "Milava")))))
    journal, read = stored(database, table), []
    monkeypatch.setattr(Journal, "actions", lambda _, actions: read.extend(actions) or [])
    assert searched(table.view(player), journal, JournalFilter(FRENCH, words, only)) == [([], None)]
    assert read == []


def test_secret_leak_where_a_search_stops_says_nothing_of_what_the_seat_may_not_read(
    database, monkeypatch
):
    monkeypatch.setattr(feed, "MOST_SEARCHED", 100)
    table = Table()
    player = table.join("Inès")
    for n in range(150):
        append(table, said("goat treason", audience=(GM,)))
        if n < PAGE + 5:
            append(table, said("goat wolf"))
    journal, seen = stored(database, table), table.view(player)

    def stops(words):
        return searched(seen, journal, JournalFilter(ENGLISH, words))

    assert stops("treason") == stops("dragon") == [([], 88), ([], None)]
    assert stops("goat") == stops("wolf")
    assert [len(actions) for actions, _ in stops("goat")] == [0, PAGE, 5]


@pytest.mark.both_stores
def test_erasing_a_campaign_erases_its_keywords(database):
    journal = stored(database, Table())
    assert journal.keywords(1, 1)
    erase(database, "test")
    assert journal.keywords(1, 1) == []
