"""A campaign's state as rows: read whole, written where it changed."""

import secrets
from typing import Any

from sqlalchemy import Connection, Table, bindparam, select

from app.store.rows import CAMPAIGNS, COLLECTIONS
from app.world.campaign import ENTITIES, Campaign
from app.world.entity import Entity


class _Statements:
    """Built once: building a statement costs more than running it."""

    def __init__(self, table: Table) -> None:
        in_campaign = table.c.campaign == bindparam("in_campaign")
        this_row = in_campaign & (table.c.id == bindparam("with_id"))
        self.select = select(table.c.id, table.c.body).where(in_campaign)
        self.insert = table.insert()
        self.update = table.update().where(this_row)
        self.delete = table.delete().where(this_row)


_STATEMENTS = {collection: _Statements(table) for collection, table in COLLECTIONS.items()}
_UPDATE = CAMPAIGNS.update().where(CAMPAIGNS.c.id == bindparam("with_id"))


def create(connection: Connection, id: str) -> None:
    connection.execute(CAMPAIGNS.insert(), {"id": id, "seq": 0, "invite": _new_invite()})


def load(connection: Connection, id: str) -> Campaign:
    seq = connection.execute(select(CAMPAIGNS.c.seq).where(CAMPAIGNS.c.id == id)).scalar_one()
    collections: dict[str, Any] = {name: _load(connection, id, name) for name in ENTITIES}
    return Campaign(id, seq, **collections)


def save(connection: Connection, before: Campaign, after: Campaign) -> None:
    connection.execute(_UPDATE, {"with_id": after.id, "seq": after.seq})
    for collection, statements in _STATEMENTS.items():
        old, new = before.collection(collection), after.collection(collection)
        if old is new:
            continue
        gone = [{"in_campaign": after.id, "with_id": id} for id in old.keys() - new.keys()]
        made, edited = [], []
        for id, entity in new.items():
            if id not in old:
                made.append({"campaign": after.id, "id": id, "body": entity.to_json()})
            elif entity is not old[id]:
                edited.append({"in_campaign": after.id, "with_id": id, "body": entity.to_json()})
        work = (statements.delete, gone), (statements.insert, made), (statements.update, edited)
        for statement, rows in work:
            if rows:
                connection.execute(statement, rows)


def invite_of(connection: Connection, id: str) -> str:
    query = select(CAMPAIGNS.c.invite).where(CAMPAIGNS.c.id == id)
    return str(connection.execute(query).scalar_one())


def renew_invite(connection: Connection, id: str) -> str:
    invite = _new_invite()
    connection.execute(_UPDATE, {"with_id": id, "invite": invite})
    return invite


def invited_to(connection: Connection, invite: str) -> str | None:
    """The id of the campaign that the code opens."""
    id: str | None = connection.scalar(select(CAMPAIGNS.c.id).where(CAMPAIGNS.c.invite == invite))
    return id


def _load(connection: Connection, campaign: str, collection: str) -> dict[str, Entity]:
    rows = connection.execute(_STATEMENTS[collection].select, {"in_campaign": campaign})
    # Sorted here, because a database's collation need not be Python's.
    bodies = sorted(rows, key=lambda row: row.id)
    return {id: ENTITIES[collection].model_validate(body) for id, body in bodies}


def _new_invite() -> str:
    return secrets.token_urlsafe(12)
