"""There are new collections and new fields, and the journal has keywords for its search.

What was stored reads under the new fields' defaults.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

from app.store.rows.keywords import NewKeywords
from app.world.journal.entry import Entry

revision = "0002"
down_revision = "0001"

COLLECTIONS = ("features", "sightings", "lights", "torches")
BATCH = 200
BODIES = sa.text("SELECT body FROM entries WHERE campaign = :id AND seq BETWEEN :first AND :last")


def upgrade() -> None:
    for collection in COLLECTIONS:
        campaign = sa.ForeignKey("campaigns.id", ondelete="CASCADE")
        op.create_table(
            collection,
            sa.Column("campaign", sa.String, campaign, primary_key=True),
            sa.Column("id", sa.String, primary_key=True),
            sa.Column("body", sa.String, nullable=False),
        )
    op.create_table(
        "keywords",
        sa.Column("campaign", sa.String, primary_key=True),
        sa.Column("action", sa.Integer, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("part", sa.Integer, primary_key=True),
        sa.Column("readers", sa.String, nullable=False),
        sa.Column("marks", sa.String, nullable=False),
        sa.Column("words", sa.String, nullable=False),
        sa.ForeignKeyConstraint(
            ["campaign", "action"], ["entries.campaign", "entries.seq"], ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    connection = op.get_bind()
    for id, seq in connection.execute(sa.text("SELECT id, seq FROM campaigns")).all():
        for first in range(1, seq + 1, BATCH):
            span = {"id": id, "first": first, "last": first + BATCH - 1}
            NewKeywords(id, _readable(connection.scalars(BODIES, span))).write(connection)


def _readable(bodies: Iterable[str]) -> Iterator[Entry]:
    """One bad entry must not keep every campaign of the server from opening."""
    for body in bodies:
        with suppress(ValueError):
            yield Entry.from_stored(body)
