"""Whether anyone but the host may create campaigns, and under what quota."""

from typing import Annotated

from pydantic import Field
from sqlalchemy import Connection, func, select

from app.store.rows.schema import CAMPAIGNS, OPTIONS
from app.world import limits
from app.world.entity import Model
from app.world.refusal import Conflict, Unknown

_NAME = "policy"


class Policy(Model):
    open: bool = False
    campaigns: Annotated[int, Field(ge=0, le=10_000)] = 20
    """For all guests together: they have no account to count by."""
    megabytes: Annotated[int, Field(ge=1, le=limits.STORAGE_MEGABYTES)] = 200


def load(connection: Connection) -> Policy:
    body = connection.scalar(select(OPTIONS.c.body).filter_by(name=_NAME))
    return Policy.from_text(body) if body else Policy()


def save(connection: Connection, policy: Policy) -> None:
    connection.execute(OPTIONS.delete().filter_by(name=_NAME))
    connection.execute(OPTIONS.insert(), {"name": _NAME, "body": policy.to_text()})
    connection.execute(CAMPAIGNS.update().filter_by(guest=True), {"megabytes": policy.megabytes})


def allowance(connection: Connection, guest: bool) -> int:
    """The megabytes of one more campaign. Raises a `Refusal` if there can be none."""
    if not guest:
        return limits.STORAGE_MEGABYTES
    if not (policy := load(connection)).open:
        raise Unknown("host-only")
    guests = select(func.count()).select_from(CAMPAIGNS).filter_by(guest=True)
    if connection.execute(guests).scalar_one() >= policy.campaigns:
        raise Conflict("server-full")
    return policy.megabytes
