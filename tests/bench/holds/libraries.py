"""The largest import, all that follows from it, and a long rewind."""

from contextlib import closing

from app.store.connections.database import Database, database_url
from app.store.rows import campaigns, entries
from tests.bench.holds.stage import played
from tests.bench.spreadsheets import bestiary, cards
from tests.helpers.memory.table import Table

ROWS, REWOUND = 20_000, 6_000


def library(stage, file, things):
    gm, kind, content = stage.campaign(), file.__name__, file(ROWS)
    player, hero = gm.invite("Inès"), gm.heroes()[0]["id"]
    gm.do("character.assign", character=hero, seat=player.seat)
    stage.client.timeout = 120
    page, _ = stage.open(gm), stage.open(player)
    with stage.timed(f"A preview of {ROWS:,} {things}"):
        gm.send("/imports", content, kind=kind, preview=True).raise_for_status()
    with stage.timed("Importing them"):
        seq = gm.send("/imports", content, kind=kind).json()["seq"]
    with stage.timed("The GM's page that lists them"):
        page.look(tab="prepare", section=kind)
    with stage.timed("Ten edits of a hero, with that page open"):
        for n in range(10):
            gm.do("character.edit", character=hero, field="name", value=f"Aude {n}")
            page.settle()
    with stage.timed("The GM's state"):
        gm.fetch("").raise_for_status()
    with stage.timed("Their spreadsheet"):
        gm.fetch(f"/spreadsheets/{kind}").raise_for_status()
    with stage.stopped():
        pass
    stage.campaign().get("/journal")  # A route's first request is slow, whatever the campaign.
    with stage.timed("Loading that campaign, and its journal"):
        gm.get("/journal")
    with stage.timed("Its archive"):
        gm.fetch("/export").raise_for_status()
    with stage.timed("Undoing the import"):
        gm.do("journal.undo", seq=seq)


def creatures(stage):
    library(stage, bestiary, "creatures")


def designs(stage):
    library(stage, cards, "cards")


def rewind(stage):
    gm = stage.campaign()
    player, hero = gm.invite("Inès"), gm.heroes()[0]["id"]
    with stage.stopped() as settings, closing(Database(database_url(settings))) as database:
        first = _rename(database, gm.reply["campaign"], hero)
    stage.open(gm)
    stage.open(player)
    with stage.timed(f"Rewinding {REWOUND:,} entries"):
        gm.do("journal.undo", seq=first, rewind=True)


def _rename(database, id, hero):
    """Again and again, straight into the database. Returns the first of those entries."""
    table = Table()
    with database.writing() as writer:
        before = table.campaign = campaigns.load(writer, id)
        renamed = [
            table.do("character.edit", character=hero, field="name", value=f"Aude {n}")
            for n in range(REWOUND)
        ]
        campaigns.save(writer, before, table.campaign, entries.append(writer, id, renamed))
    return renamed[0].seq


def measure():
    return played(creatures, designs, rewind)
