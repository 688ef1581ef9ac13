"""What proves that someone holds a seat. Only a token's digest is ever stored."""

import hashlib
import secrets
from dataclasses import dataclass

from sqlalchemy import Connection, bindparam, func, select

from app.store.rows.schema import CREDENTIALS
from app.world import limits
from app.world.refusal import Conflict

RANDOM_BYTES, RANDOM_LENGTH = 24, 32

_FIND = select(CREDENTIALS.c.campaign, CREDENTIALS.c.seat, CREDENTIALS.c.claim).where(
    CREDENTIALS.c.digest == bindparam("digest")
)


@dataclass(frozen=True, slots=True)
class Credential:
    campaign: str
    seat: str
    claim: str | None = None
    """It works only while this claim stands approved."""
    renewals: int = 0
    """The seat's count at issue. It is the token's suffix, so the digest covers it."""


def issue(connection: Connection, credential: Credential) -> str:
    """Returns the new token, which cannot be had again. Raises `Conflict` for one too many."""
    row = {"campaign": credential.campaign, "seat": credential.seat, "claim": credential.claim}
    held = select(func.count()).select_from(CREDENTIALS).filter_by(**row)
    if connection.execute(held).scalar_one() >= limits.LINKS:
        raise Conflict("too-many-links", limit=limits.LINKS)
    token = f"{secrets.token_urlsafe(RANDOM_BYTES)}{credential.renewals or ''}"
    connection.execute(CREDENTIALS.insert(), {"digest": digest(token), **row})
    return token


def forget_links(connection: Connection, campaign: str, seat: str) -> None:
    """They have ended, and count no more. A claim's stays, so that whoever waits is told."""
    connection.execute(CREDENTIALS.delete().filter_by(campaign=campaign, seat=seat, claim=None))


def find(connection: Connection, token: str) -> Credential | None:
    row = connection.execute(_FIND, {"digest": digest(token)}).first()
    if row is None:
        return None
    return Credential(row.campaign, row.seat, row.claim, int(token[RANDOM_LENGTH:] or 0))


def digest(token: str) -> str:
    """A fast hash is enough: a token is random, so there is no likelier one to try first."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
