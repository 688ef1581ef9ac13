import pytest
from sqlalchemy import func, select

from app.formats.pictures.encoding import Picture
from app.i18n.language import language
from app.live.workers.pool import in_worker
from app.referee.commands.maps.scenes import CreateScene
from app.store.rows import pictures
from app.store.rows.schema import BLOBS
from app.world.refusal import Missing, Unavailable

pytestmark = [pytest.mark.anyio, pytest.mark.both_stores]

MAP = f"map-{'a' * 32}-600x500"
PICTURE = Picture(MAP, (600, 500), (600, 500), {"0-0": b"left", "1-0": b"right"})


async def create_scene_with_map(room):
    return await room.submit(room.campaign.gm, CreateScene(name="Cellar", picture=MAP))


async def test_a_picture_is_stored_once_and_belongs_to_those_who_sent_it(database, rooms, room):
    other, _ = await rooms.create("Elsewhere", "ruines", False, language("en"))
    await room.picture_store.add(PICTURE, "ana")
    await room.picture_store.add(PICTURE, "ana")
    with pytest.raises(Missing, match=r"picture\.missing"):
        await create_scene_with_map(other)
    await other.picture_store.add(PICTURE, "bob")
    await create_scene_with_map(other)

    senders = [await in_worker(each.picture_store.uploaders, MAP) for each in (room, other)]
    assert senders == [{"ana"}, {"bob"}]
    count = select(func.count()).select_from(BLOBS)
    assert await database.read(lambda reader: reader.scalar(count)) == 2


async def test_a_picture_cut_off_halfway_is_unknown_until_it_is_sent_again(database, room):
    await database.write(lambda writer: pictures.add_part(writer, MAP, "0-0", b"left"))
    with pytest.raises(Unavailable):
        await database.write(lambda to: pictures.record(to, room.id, "ana", MAP, len(b"leftright")))
    with pytest.raises(Missing):
        await create_scene_with_map(room)

    await room.picture_store.add(PICTURE, "ana")
    await create_scene_with_map(room)
    parts = [await in_worker(room.picture_store.read, MAP, part) for part in ("0-0", "1-0")]
    assert parts == [b"left", b"right"]
