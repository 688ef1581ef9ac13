"""What proves that someone holds a seat. Only a token's digest is ever stored."""

import hashlib
import secrets
from dataclasses import asdict, dataclass

from sqlalchemy import Connection, bindparam, func, select

from app.store.rows import CREDENTIALS
from app.world import limits
from app.world.refusal import Conflict

_FIND = select(CREDENTIALS.c.campaign, CREDENTIALS.c.seat, CREDENTIALS.c.claim).where(
    CREDENTIALS.c.digest == bindparam("digest")
)


@dataclass(frozen=True, slots=True)
class Credential:
    campaign: str
    seat: str
    claim: str | None = None
    """It works only while this claim stands approved."""


def issue(connection: Connection, credential: Credential) -> str:
    """Returns the new token, which cannot be had again. Raises `Conflict` for one too many."""
    held = select(func.count()).select_from(CREDENTIALS).filter_by(**asdict(credential))
    if connection.execute(held).scalar_one() >= limits.LINKS:
        raise Conflict("too-many-links", limit=limits.LINKS)
    token = secrets.token_urlsafe(24)
    connection.execute(CREDENTIALS.insert(), {"digest": digest(token), **asdict(credential)})
    return token


def find(connection: Connection, token: str) -> Credential | None:
    row = connection.execute(_FIND, {"digest": digest(token)}).first()
    return Credential(*row) if row else None


def digest(token: str) -> str:
    """A fast hash is enough: a token is random, so there is no likelier one to try first."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
