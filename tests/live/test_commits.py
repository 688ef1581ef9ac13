"""Nothing shows before it is synced, and the commands that wait together share a sync."""

import asyncio
import threading
from contextlib import asynccontextmanager, closing

import pytest
from sqlalchemy import event

from app.live.rooms import Rooms
from app.referee.commands.chat.messages import Say
from app.store.connections.database import Database
from app.store.rows import campaigns, entries
from app.world.refusal import Missing, Unknown
from app.world.text import untranslated
from tests.live.test_room import HELLO, has_news, until

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def slow_disk(database):
    """Each commit waits for the end of the block. Gives the list of those begun."""
    begun, is_done = [], threading.Event()

    def commit(connection):
        begun.append(threading.current_thread())
        assert is_done.wait(60)

    event.listen(database._engine, "commit", commit)
    try:
        yield begun
    finally:
        is_done.set()


def say(room, text="Hello", key=None):
    return asyncio.ensure_future(room.submit(room.campaign.gm, Say(text=text), key))


async def tables(rooms, count):
    return [(await rooms.create(f"T{n}", "libre", False, untranslated))[0] for n in range(count)]


@pytest.mark.both_stores
async def test_nothing_is_answered_pushed_or_read_before_the_commit(room, database):
    before = room.campaign
    with room.presence.watch("a") as watch:
        await watch.changed()
        async with slow_disk(database) as begun:
            said = say(room)
            await until(lambda: begun)
            await room.catch_up()
            assert (said.done(), await has_news(watch), room.campaign) == (False, False, before)
        assert await said == room.campaign.seq == before.seq + 1
        assert await has_news(watch)


async def test_commands_that_wait_together_share_one_commit(rooms, database):
    first, *others = await tables(rooms, 9)
    async with slow_disk(database) as begun:
        said = [say(first)]
        await until(lambda: begun)
        said += map(say, others)
        await until(lambda: len(database._group._waiting) == len(others))
    assert await asyncio.gather(*said) == [2] * 9
    assert len(begun) == 2 and threading.current_thread() not in begun


async def test_a_write_that_fails_takes_no_other_of_its_group_with_it(rooms, database, dice):
    first, before, after = await tables(rooms, 3)

    def half_done(writer):
        campaigns.create(writer, "half")
        raise Missing("not-found")

    async with slow_disk(database) as begun:
        writes = [say(first)]
        await until(lambda: begun)
        for write in (
            say(before),
            database.write(half_done),
            after.submit(after.campaign.gm, HELLO),
        ):
            writes.append(asyncio.ensure_future(write))
            await until(lambda: len(database._group._waiting) == len(writes) - 1)
    outcomes = await asyncio.gather(*writes, return_exceptions=True)
    assert [getattr(each, "code", each) for each in outcomes] == [2, 2, "not-found", 2]
    assert await database.read(lambda reader: campaigns.head_of(reader, "half")) is None
    for room in (before, after):
        assert (await Rooms(database, dice).room(room.id)).campaign == room.campaign


@pytest.mark.both_stores
async def test_a_campaigns_commands_keep_their_order_and_a_repeat_waits_for_the_first(
    room, database
):
    start, texts = room.campaign.seq, [f"Line {n}" for n in range(12)]
    replies = await asyncio.gather(*(say(room, text, text) for text in texts for _ in "ab"))
    assert replies == [start + 1 + n for n in range(12) for _ in "ab"]
    stored = await database.read(lambda reader: entries.between(reader, room.id, start + 1, 999))
    assert all(f'"{text}"' in entry.to_text() for text, entry in zip(texts, stored, strict=True))


@pytest.mark.both_stores
async def test_what_waited_behind_the_end_of_its_link_is_refused(room):
    seat, _ = await room.join("Inès")
    queued = room.renew_links(seat), room.new_token(seat), room.submit(seat, HELLO)
    token, *stolen = await asyncio.gather(*queued, return_exceptions=True)
    assert isinstance(token, str) and [type(each) for each in stolen] == [Unknown, Unknown]


async def test_those_who_ask_together_get_one_copy_of_a_campaign(room, database, dice):
    rooms = Rooms(database, dice)
    assert len(set(await asyncio.gather(*(rooms.room(room.id) for _ in range(5))))) == 1


async def test_a_servers_event_loop_may_not_wait_for_the_database(database):
    with closing(Database(database.url, serving=True)) as served:
        for block in (served.reading, served.snapshot, served.writing):
            with pytest.raises(AssertionError, match="Every table would wait"), block():
                pass
