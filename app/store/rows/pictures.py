"""Pictures as rows. Their bytes are kept once, however many campaigns have uploaded them."""

from collections import defaultdict
from importlib import import_module

from sqlalchemy import Connection, Table, func, select

from app.store.rows import campaigns
from app.store.rows.schema import BLOBS, UPLOADS
from app.world.refusal import Unavailable


def add_part(connection: Connection, picture: str, part: str, content: bytes) -> None:
    """Nothing leads to it until `record`, so a picture can be written in many transactions."""
    _insert_if_new(connection, BLOBS, picture=picture, part=part, content=content)


def record(connection: Connection, campaign: str, seat: str, picture: str, size: int) -> None:
    """From here on, the campaign has the picture."""
    stored = select(func.sum(func.length(BLOBS.c.content))).filter_by(picture=picture)
    if connection.scalar(stored.select_from(BLOBS)) != size:
        raise Unavailable("database-away")  # The clean-up deleted some of its parts as they came.
    _insert_if_new(connection, UPLOADS, campaign=campaign, picture=picture, seat=seat, size=size)
    _update_picture_bytes(connection, campaign)


def release(connection: Connection, campaign: str, picture: str) -> None:
    """Its bytes go too, unless another campaign has it."""
    connection.execute(UPLOADS.delete().filter_by(campaign=campaign, picture=picture))
    delete_if_orphan(connection, picture)
    _update_picture_bytes(connection, campaign)


def delete_if_orphan(connection: Connection, picture: str) -> None:
    if connection.scalar(select(UPLOADS.c.seat).filter_by(picture=picture).limit(1)) is None:
        connection.execute(BLOBS.delete().filter_by(picture=picture))


def orphans(connection: Connection) -> list[str]:
    """Those that no campaign has: an upload was cut short."""
    return list(connection.scalars(select(BLOBS.c.picture).except_(select(UPLOADS.c.picture))))


def sizes(connection: Connection, campaign: str) -> dict[str, int]:
    query = select(UPLOADS.c.picture, UPLOADS.c.size).filter_by(campaign=campaign)
    return {row.picture: row.size for row in connection.execute(query)}


def uploaders(connection: Connection, campaign: str, picture: str) -> set[str]:
    """The seats that sent it. There is none if the campaign does not have it."""
    query = select(UPLOADS.c.seat).filter_by(campaign=campaign, picture=picture)
    return set(connection.scalars(query))


def uploads(connection: Connection, campaign: str) -> dict[str, list[str]]:
    """Each of a campaign's pictures, with the seats that sent it."""
    query = select(UPLOADS.c.picture, UPLOADS.c.seat).filter_by(campaign=campaign)
    seats = defaultdict(list)
    for picture, seat in sorted(connection.execute(query)):
        seats[picture].append(seat)
    return dict(seats)


def part_of(connection: Connection, picture: str, part: str) -> bytes | None:
    query = select(BLOBS.c.content).filter_by(picture=picture, part=part)
    content: bytes | None = connection.scalar(query)
    return content


def parts_of(connection: Connection, picture: str) -> dict[str, bytes]:
    query = select(BLOBS.c.part, BLOBS.c.content).filter_by(picture=picture)
    return {row.part: row.content for row in connection.execute(query)}


def _update_picture_bytes(connection: Connection, campaign: str) -> None:
    campaigns.edit(connection, campaign, picture_bytes=sum(sizes(connection, campaign).values()))


def _insert_if_new(connection: Connection, table: Table, **row: object) -> None:
    dialect = import_module(f"sqlalchemy.dialects.{connection.dialect.name}")
    connection.execute(dialect.insert(table).on_conflict_do_nothing(), row)
