"""The tables. Changing one, or adding a collection to the world, takes a migration."""

from types import new_class

from sqlalchemy import BigInteger, ForeignKeyConstraint, Index, MetaData, Table
from sqlmodel import Field, SQLModel

from app.world.campaign import ENTITIES

METADATA = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


class BaseRow(SQLModel):
    metadata = METADATA


class CampaignRow(BaseRow, table=True):
    __tablename__ = "campaigns"

    id: str = Field(primary_key=True)
    seq: int
    """0 while it is being imported or erased: nothing leads to it then."""
    invite: str = Field(unique=True)
    guest: bool
    """Someone other than the host created it."""
    megabytes: int
    """The most that it may store."""
    journal_bytes: int = Field(sa_type=BigInteger)
    picture_bytes: int = Field(sa_type=BigInteger)
    binned_at: int | None = Field(sa_type=BigInteger)
    """In seconds since 1970."""


class OptionRow(BaseRow, table=True):
    """What the host has chosen in the browser."""

    __tablename__ = "options"

    name: str = Field(primary_key=True)
    body: str


class EntityRow(BaseRow):
    """The shape of each collection's table."""

    campaign: str = Field(primary_key=True, foreign_key="campaigns.id", ondelete="CASCADE")
    id: str = Field(primary_key=True)
    body: str
    """JSON. No query looks inside it, so it is plain text to either database."""


class EntryRow(BaseRow, table=True):
    __tablename__ = "entries"
    __table_args__ = (
        Index(None, "campaign", "action"),
        Index(None, "campaign", "actor", "idempotency_key", unique=True),
    )

    campaign: str = Field(primary_key=True, foreign_key="campaigns.id", ondelete="CASCADE")
    seq: int = Field(primary_key=True)
    action: int
    actor: str | None
    idempotency_key: str | None
    undone: bool
    body: str


class KeywordsRow(BaseRow, table=True):
    """Made from the entries, for a search to read in their place. Erasing them erases these."""

    __tablename__ = "keywords"
    __table_args__ = (
        ForeignKeyConstraint(
            ["campaign", "action"], ["entries.campaign", "entries.seq"], ondelete="CASCADE"
        ),
        {"sqlite_with_rowid": False},
    )

    campaign: str = Field(primary_key=True)
    action: int = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    part: int = Field(primary_key=True)
    readers: str
    marks: str
    words: str


class CredentialRow(BaseRow, table=True):
    __tablename__ = "credentials"

    digest: str = Field(primary_key=True)
    campaign: str = Field(index=True, foreign_key="campaigns.id", ondelete="CASCADE")
    seat: str
    claim: str | None


class BlobRow(BaseRow, table=True):
    __tablename__ = "blobs"

    picture: str = Field(primary_key=True)
    part: str = Field(primary_key=True)
    content: bytes


class UploadRow(BaseRow, table=True):
    __tablename__ = "uploads"

    campaign: str = Field(primary_key=True, foreign_key="campaigns.id", ondelete="CASCADE")
    picture: str = Field(primary_key=True, index=True)
    seat: str = Field(primary_key=True)
    size: int
    """Of all its parts, in bytes."""


def _table_for(collection: str) -> Table:
    new_class(
        f"{ENTITIES[collection].__name__}Row",
        (EntityRow,),
        {"table": True},
        lambda namespace: namespace.update(__tablename__=collection, __module__=__name__),
    )
    return METADATA.tables[collection]


# Statements are written against the tables: an ORM session would double the cost of a command.
CAMPAIGNS = METADATA.tables["campaigns"]
OPTIONS = METADATA.tables["options"]
ENTRIES = METADATA.tables["entries"]
KEYWORDS = METADATA.tables["keywords"]
CREDENTIALS = METADATA.tables["credentials"]
BLOBS = METADATA.tables["blobs"]
UPLOADS = METADATA.tables["uploads"]
COLLECTIONS = {collection: _table_for(collection) for collection in ENTITIES}
