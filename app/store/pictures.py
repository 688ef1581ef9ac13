"""Pictures as rows. Their bytes are kept once, however many campaigns have uploaded them."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from app.store.rows import BLOBS, UPLOADS


def add_part(connection: Connection, picture: str, part: str, content: bytes) -> None:
    """Nothing leads to it until `record`, so a picture can be written in many transactions."""
    key = {"picture": picture, "part": part}
    if connection.scalar(select(BLOBS.c.part).filter_by(**key)) is None:
        connection.execute(BLOBS.insert(), {**key, "content": content})


def record(connection: Connection, campaign: str, seat: str, picture: str, size: int) -> None:
    """From here on, the campaign has the picture."""
    if seat not in uploaders(connection, campaign, picture):
        row = {"campaign": campaign, "picture": picture, "seat": seat, "size": size}
        connection.execute(UPLOADS.insert(), row)


def share(
    connection: Connection, wanted: Collection[str], source: str, target: str, seat: str
) -> None:
    """Gives one campaign some of another's pictures, as if that seat had uploaded them."""
    query = select(UPLOADS.c.picture, UPLOADS.c.size).filter_by(campaign=source)
    for picture, size in connection.execute(query.where(UPLOADS.c.picture.in_(wanted))).all():
        record(connection, target, seat, picture, size)


def uploaders(connection: Connection, campaign: str, picture: str) -> set[str]:
    """The seats that sent it. There is none if the campaign does not have it."""
    query = select(UPLOADS.c.seat).filter_by(campaign=campaign, picture=picture)
    return set(connection.scalars(query))


def part_of(connection: Connection, picture: str, part: str) -> bytes | None:
    query = select(BLOBS.c.content).filter_by(picture=picture, part=part)
    content: bytes | None = connection.scalar(query)
    return content
