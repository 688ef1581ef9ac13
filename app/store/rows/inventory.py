"""All the campaigns of a database at a glance, without loading any."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import Connection, select

from app.store.rows.campaigns import CampaignHead
from app.store.rows.schema import CAMPAIGNS, COLLECTIONS, ENTRIES
from app.world.journal.entry import Entry
from app.world.setup import Setup


@dataclass(frozen=True, slots=True)
class CampaignSummary:
    head: CampaignHead
    setup: Setup
    played_at: datetime


def heads(connection: Connection) -> list[CampaignHead]:
    return [
        CampaignHead(*row) for row in connection.execute(select(CAMPAIGNS).order_by(CAMPAIGNS.c.id))
    ]


def summaries(connection: Connection) -> list[CampaignSummary]:
    """The last played first."""
    setups = COLLECTIONS["setups"]
    last = (ENTRIES.c.campaign == CAMPAIGNS.c.id) & (ENTRIES.c.seq == CAMPAIGNS.c.seq)
    query = select(CAMPAIGNS, setups.c.body, ENTRIES.c.body).join_from(CAMPAIGNS, setups)
    found = (
        CampaignSummary(CampaignHead(*head), Setup.from_text(setup), Entry.from_stored(entry).at)
        for *head, setup, entry in connection.execute(query.join(ENTRIES, last))
    )
    return sorted(found, key=lambda each: each.played_at, reverse=True)
