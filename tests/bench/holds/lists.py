"""The tabs and drawers that list what a campaign holds, each at its limit."""

from tests.bench.helpers.figure import Figure
from tests.bench.holds.stage import played
from tests.helpers.data.large_campaigns import (
    SLOW_TABLES,
    adventure,
    bestiary,
    full_bin,
    notes,
    roll_tables,
    store_entities,
)
from tests.helpers.data.long_journal import lengthen


def furnished(stage, *makers):
    """The GM, and a page whose templates have been compiled."""
    gm = stage.campaign()
    with stage.stopped() as settings:
        store_entities(settings, gm.reply["id"], *makers)
    page = stage.open(gm)
    page.load()
    return gm, page


def looked_at(stage, page, what, **focus):
    with stage.timed(what):
        pushes = page.look(**focus)
    stage.figures.append(Figure("    sent", len("".join(pushes).encode()) / 1000, "kB"))


def ordinary_notes(stage):
    gm, page = furnished(stage, notes(299))
    looked_at(stage, page, "The Notes tab, with 299 ordinary notes", tab="notes")
    gm.do("note.edit", note="n00298", field="text", value=SLOW_TABLES)
    gm.do("note.edit", note="n00297", field="text", value="[*" * 10_000)
    looked_at(stage, page, "Opening a note of padded tables", tab="notes", opened="n00298")
    looked_at(stage, page, "Opening a note of 10,000 brackets", tab="notes", opened="n00297")


def long_notes(stage):
    _, page = furnished(stage, notes(300, 20_000), full_bin)
    looked_at(stage, page, "The Notes tab, with 300 long notes", tab="notes")
    looked_at(stage, page, "Opening one", tab="notes", opened="n00299")
    looked_at(stage, page, "A first search among them", tab="notes", search="dragon")
    looked_at(stage, page, "A bin of 100 long notes", drawer="bin")


def preparation(stage):
    _, page = furnished(stage, adventure(990), bestiary(20_000), roll_tables(1000, 200))
    for what, focus in (
        ("Prepare, with 990 scenes and 990 encounters", {"tab": "prepare"}),
        ("A bestiary of 20,000", {"tab": "prepare", "section": "bestiary"}),
        ("A search of both", {"tab": "prepare", "search": "dragon"}),
        ("An encounter's drawer", {"drawer": "prepare", "subject": "e00001"}),
        ("Adding one of 2,000 ready heroes", {"drawer": "hero"}),
        ("The scene's drawer", {"drawer": "scene"}),
        ("The Campaign tab, with 1,000 tables", {"tab": "campaign"}),
        ("A table of 200 rows", {"tab": "campaign", "grid": "t00001"}),
    ):
        looked_at(stage, page, what, **focus)


def journal_search(stage):
    gm = stage.campaign()
    with stage.stopped() as settings:
        lengthen(settings, gm.reply, 100_000)
    looked_at(stage, stage.open(gm), "Finding nothing in 100,000 entries", find="dragon")


def measure():
    return played(ordinary_notes, long_notes, preparation, journal_search)
