import asyncio
import gc
import secrets
import weakref
from unittest.mock import Mock

import pytest

from app.live.chance import SecretChance
from app.live.rooms import Rooms
from app.live.workers.pool import in_worker
from app.referee.commands.chat.messages import Say
from app.referee.commands.journal import Correct
from app.referee.commands.seats.seating import EditCampaign, JudgeClaim, RemoveSeat
from app.referee.offers import offers
from app.referee.view.seat_view import view
from app.store.rows import entries
from app.store.rows.schema import METADATA
from app.world.refusal import DiskFull, Forbidden, Missing, Unknown
from app.world.text import untranslated

pytestmark = [pytest.mark.anyio, pytest.mark.both_stores]

HELLO = Say(text="Hello")


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.005)


async def has_news(watch):
    waiting = asyncio.ensure_future(watch.changed())
    await asyncio.sleep(0)
    return not waiting.cancel()


async def test_what_is_loaded_again_is_what_was_played(room, database, dice):
    gm = room.campaign.gm
    for step in range(25):
        offered = offers(view(room.campaign, gm))
        await room.submit(gm, offered[step * 7 % len(offered)].proposal.command)
        again = await Rooms(database, dice).room(room.id)
        assert again.campaign == room.campaign
    assert await in_worker(again.journal.after, 0) == await in_worker(room.journal.after, 0)


async def test_a_refusal_changes_nothing_and_does_not_use_up_its_key(room):
    seat, _ = await room.join("Inès")
    before = room.campaign
    with pytest.raises(Forbidden):
        await room.submit(seat, EditCampaign(name="Mine"), "key")
    assert room.campaign is before
    assert await room.submit(seat, HELLO, "key") == before.seq + 1


async def test_a_key_belongs_to_its_seat_and_outlives_the_process(room, database, dice):
    seat, _ = await room.join("Inès")
    first = await room.submit(seat, HELLO, "key")
    assert await room.submit(room.campaign.gm, HELLO, "key") == first + 1
    again = await Rooms(database, dice).room(room.id)
    assert await again.submit(seat, HELLO, "key") == first
    assert again.campaign.seq == first + 1


async def test_a_correction_commits_two_entries_under_one_key(room):
    gm = room.campaign.gm
    commands = (offer.proposal.command for offer in offers(view(room.campaign, gm)))
    seq = await room.submit(gm, next(filter(Correct.fits, commands)))
    replies = [await room.submit(gm, Correct(seq=seq, modifier=2), "key") for _ in range(2)]
    assert replies == [seq + 2, seq + 2]
    assert [entry.undoes for entry in room.journal.after(seq)] == [(seq,), ()]


async def test_a_failed_commit_leaves_memory_and_rows_as_they_were(
    room, database, dice, monkeypatch
):
    gm, before = room.campaign.gm, room.campaign
    monkeypatch.setattr(entries.NewEntries, "write", Mock(side_effect=DiskFull("disk-full")))
    with room.presence.watch(gm.id) as watch:
        await watch.changed()
        with pytest.raises(DiskFull):
            await room.submit(gm, EditCampaign(name="Lost"))
        assert not await has_news(watch)
    again = await Rooms(database, dice).room(room.id)
    assert room.campaign is before and again.campaign == before
    assert await in_worker(again.journal.after, 0) == await in_worker(room.journal.after, 0)


async def test_a_room_that_was_outrun_catches_up_and_decides_again(room, database, dice):
    gm, stale = room.campaign.gm, await Rooms(database, dice).room(room.id)
    first = await room.submit(gm, EditCampaign(name="First"))
    assert await stale.submit(gm, EditCampaign(physical_dice=True)) == first + 1
    await room.catch_up()
    assert room.campaign == stale.campaign
    assert (room.campaign.setup.name, room.head) == ("First", stale.head)


async def test_a_removed_seat_is_refused_even_a_repeat(room, rooms):
    seat, token = await room.join("Inès")
    await room.submit(seat, HELLO, "key")
    await room.submit(room.campaign.gm, RemoveSeat(seat=seat.id))
    with pytest.raises(Unknown):
        await room.submit(seat, HELLO, "key")
    with pytest.raises(Unknown):
        await rooms.by_token(token)


async def test_a_seat_has_several_tokens_and_none_is_stored(room, rooms, database):
    seat, first = await room.join("Inès")
    second = await room.new_token(seat)
    assert await rooms.by_token(first) == await rooms.by_token(second) == (room, seat)

    def read_all(reader):
        return {
            name: repr([tuple(row) for row in reader.execute(table.select())])
            for name, table in METADATA.tables.items()
        }

    dump = await database.read(read_all)
    assert not [name for name, rows in dump.items() if first in rows or second in rows]
    assert [name for name, rows in dump.items() if room.invite in rows] == ["campaigns"]


async def test_a_claim_opens_the_seat_only_once_approved(room, rooms):
    seat, _ = await room.join("Inès")
    approved, ignored = await room.claim(seat.id), await room.claim(seat.id)
    with pytest.raises(Unknown):
        await rooms.by_token(approved)
    await room.submit(room.campaign.gm, JudgeClaim(claim=next(iter(room.campaign.claims))))
    assert await rooms.by_token(approved) == (room, seat)
    with pytest.raises(Unknown):
        await rooms.by_token(ignored)


async def test_renewing_the_invite_voids_the_old_one(room, rooms):
    old = room.invite
    await room.renew_invite()
    assert await rooms.by_invite(room.invite) is room
    with pytest.raises(Missing):
        await rooms.by_invite(old)


async def test_a_seat_is_online_until_its_last_watch_ends(room):
    with room.presence.watch("a") as watch:
        await watch.changed()
        with room.presence.watch("a"):
            assert not await has_news(watch)
        with room.presence.watch("b"):
            assert room.presence.online == {"a", "b"}
            assert await has_news(watch)
        assert room.presence.online == {"a"}
        assert await has_news(watch)
    assert room.presence.online == frozenset()


async def test_many_commits_wake_a_slow_watcher_once(room):
    with room.presence.watch("a") as watch:
        await watch.changed()
        for _ in range(3):
            await room.submit(room.campaign.gm, HELLO)
        assert [await has_news(watch), await has_news(watch)] == [True, False]


async def test_an_idle_campaign_leaves_memory_unless_something_holds_it(rooms):
    held, _ = await rooms.create("Held", "ruines", True, untranslated)
    idle, token = await rooms.create("Idle", "ruines", True, untranslated)
    await idle.submit(idle.campaign.gm, HELLO)
    seq, idle = idle.campaign.seq, weakref.ref(idle)
    gc.disable()  # A full collection can be hours away.
    try:
        rooms.unload_idle()
        assert idle() is not None
        rooms.unload_idle()
        await until(lambda: idle() is None)  # The thread that committed may not have let go yet.
        assert rooms.in_memory() == [held]
    finally:
        gc.enable()
    assert (
        await rooms.room(held.id) is held and (await rooms.by_token(token))[0].campaign.seq == seq
    )


def test_the_real_dice_show_every_face():
    assert {SecretChance().below(6) for _ in range(1000)} == set(range(6))


def test_many_ids_take_few_calls_to_the_system(monkeypatch):
    monkeypatch.setattr(secrets, "token_hex", asked := Mock(wraps=secrets.token_hex))
    chance = SecretChance()
    salts = [chance.salt() for _ in range(2500)]
    assert {len(salt) for salt in salts} == {6} and len(set(salts)) > 2490
    assert asked.call_count == 3
