"""A campaign with a long journal, written straight to its database."""

from contextlib import closing, contextmanager
from datetime import UTC, datetime

from fastapi.testclient import TestClient

from app.store.connections.database import Database, database_url
from app.store.rows.entries import append
from app.store.rows.schema import CAMPAIGNS
from app.web.factory import create_app
from app.world.journal.entry import Entry, Kind
from app.world.line import Line, Style
from app.world.text import Text
from tests.helpers.dice import LoadedDice
from tests.helpers.server.driver import Caller


def campaign_with_journal(settings, entries):
    """What the GM and a player were given. Entry N says `Line N.`, after the first two."""
    with served(settings) as client:
        gm = Caller.open_campaign(client, sample=False)
        player = gm.invite("Inès")
    lengthen(settings, gm.reply, entries)
    return gm.reply, player.reply


def lengthen(settings, gm, entries):
    """The GM talks until the journal has that many entries. No server may be running."""
    is_ours = CAMPAIGNS.c.id == gm["campaign"]
    with closing(Database(database_url(settings))) as database, database.writing() as writer:
        last = writer.execute(CAMPAIGNS.select().where(is_ours)).one().seq
        if added := [_entry(gm["seat"], seq) for seq in range(last + 1, entries + 1)]:
            append(writer, gm["campaign"], added)
            writer.execute(CAMPAIGNS.update().where(is_ours).values(seq=entries))


@contextmanager
def served(settings):
    with TestClient(create_app(settings, LoadedDice()), follow_redirects=False) as client:
        yield client


def _entry(actor, seq):
    line = Line(Text("chat.said", seat="GM", words=f"Line {seq}."), Style.SPEECH)
    columns = {"seq": seq, "action": seq, "actor": actor}
    return Entry(kind=Kind.CHAT, at=datetime(2030, 1, 1, tzinfo=UTC), lines=(line,), **columns)
