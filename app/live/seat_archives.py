"""Reads a seat's archive out of a room, and puts one back in."""

from collections.abc import Mapping

from anyio import to_thread

from app.live.room import Room
from app.referee.seat_archive import archive_of, what_is_missing, whispers_in
from app.referee.view import view
from app.world.refusal import Forbidden
from app.world.seat import Role, Seat
from app.world.seat_archive import SeatArchive, Whisper
from app.world.text import Translate


async def take_out(room: Room, seat: Seat, translate: Translate) -> SeatArchive:
    return archive_of(room.campaign, seat, await _whispers(room, seat, translate))


async def put_back(
    room: Room,
    seat: Seat,
    archive: SeatArchive,
    pictures: Mapping[str, Mapping[str, bytes]],
    translate: Translate,
) -> SeatArchive:
    """Returns what the campaign lacked."""
    read = room.campaign.seq
    earlier = await _whispers(room, seat, translate)

    def missing() -> SeatArchive:
        """As the campaign is now: a double tap may have brought it all back meanwhile."""
        campaign, since = room.campaign, room.private_entries(after=read)
        here = earlier + whispers_in(view(campaign, seat), since, translate)
        return what_is_missing(campaign, seat, archive, here)

    if wanted := {picture: pictures[picture] for picture in missing().pictures}:
        if seat.role is Role.SPECTATOR and not all(map(room.album.uploaders, wanted)):
            raise Forbidden("archive.spectator")
        await room.album.add_all(wanted, seat.id)
    return await room.bring_back(seat, missing)


async def _whispers(room: Room, seat: Seat, translate: Translate) -> list[Whisper]:
    """A long journal takes a while to read, and the tables need not wait for it."""
    entries = room.private_entries()
    return await to_thread.run_sync(whispers_in, view(room.campaign, seat), entries, translate)
