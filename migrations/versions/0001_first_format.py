"""Campaigns, their collections, their journals, their credentials and their pictures."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

COLLECTIONS = (
    "setups", "seats", "claims", "characters", "designs", "cards", "piles", "purses",
    "effects", "scenes", "zones", "tokens", "walls", "doors", "fogs", "drawings",
    "fights", "pauses", "calls", "encounters", "roll_tables", "notes", "saved_rolls", "pins",
    "scraps",
)  # fmt: skip


def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("invite", sa.String, nullable=False, unique=True),
        sa.Column("guest", sa.Boolean, nullable=False),
        sa.Column("megabytes", sa.Integer, nullable=False),
        sa.Column("journal_bytes", sa.BigInteger, nullable=False),
        sa.Column("picture_bytes", sa.BigInteger, nullable=False),
        sa.Column("binned_at", sa.BigInteger),
    )
    op.create_table(
        "options",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("body", sa.String, nullable=False),
    )
    for collection in COLLECTIONS:
        op.create_table(
            collection,
            _campaign(primary_key=True),
            sa.Column("id", sa.String, primary_key=True),
            sa.Column("body", sa.String, nullable=False),
        )
    op.create_table(
        "entries",
        _campaign(primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("action", sa.Integer, nullable=False),
        sa.Column("actor", sa.String),
        sa.Column("idempotency_key", sa.String),
        sa.Column("undone", sa.Boolean, nullable=False),
        sa.Column("body", sa.String, nullable=False),
    )
    op.create_index(None, "entries", ["campaign", "action"])
    op.create_index(None, "entries", ["campaign", "actor", "idempotency_key"], unique=True)
    op.create_table(
        "credentials",
        sa.Column("digest", sa.String, primary_key=True),
        _campaign(primary_key=False),
        sa.Column("seat", sa.String, nullable=False),
        sa.Column("claim", sa.String),
    )
    op.create_index(None, "credentials", ["campaign"])
    op.create_table(
        "blobs",
        sa.Column("picture", sa.String, primary_key=True),
        sa.Column("part", sa.String, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "uploads",
        _campaign(primary_key=True),
        sa.Column("picture", sa.String, primary_key=True),
        sa.Column("seat", sa.String, primary_key=True),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_index(None, "uploads", ["picture"])


def _campaign(primary_key: bool) -> sa.Column[str]:
    parent = sa.ForeignKey("campaigns.id", ondelete="CASCADE")
    return sa.Column("campaign", sa.String, parent, primary_key=primary_key, nullable=False)
