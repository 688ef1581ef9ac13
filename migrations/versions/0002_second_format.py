"""Entities and entries have new fields, which the first release could not read.

The tables are the same, and what was stored reads under the new fields' defaults.
"""

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    pass
