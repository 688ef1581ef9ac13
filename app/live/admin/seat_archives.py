"""Reads a seat's archive out of a room, and puts one back in."""

from collections.abc import Mapping

from app.live.room import Room
from app.referee.transfer.seat_archive import archive_of, what_is_missing, whispers_in
from app.referee.view.seat_view import view
from app.world.refusal import Forbidden
from app.world.seats.archive import SeatArchive, Whisper
from app.world.seats.seat import Role, Seat
from app.world.text import Translate


async def export_archive(room: Room, seat: Seat, translate: Translate) -> SeatArchive:
    return await room.read(
        lambda: archive_of(room.campaign, seat, _whispers(room, seat, translate))
    )


async def import_archive(
    room: Room,
    seat: Seat,
    archive: SeatArchive,
    pictures: Mapping[str, Mapping[str, bytes]],
    translate: Translate,
) -> SeatArchive:
    """Returns what the campaign lacked."""
    read = room.campaign.seq
    earlier = await room.read(lambda: _whispers(room, seat, translate))

    def missing() -> SeatArchive:
        """As the campaign is now: a double tap may have brought it all back meanwhile."""
        campaign, since = room.campaign, room.private_entries(after=read)
        here = earlier + whispers_in(view(campaign, seat), since, translate)
        return what_is_missing(campaign, seat, archive, here)

    def missing_pictures() -> dict[str, Mapping[str, bytes]]:
        wanted = {picture: pictures[picture] for picture in missing().pictures}
        if seat.role is Role.SPECTATOR and not all(map(room.picture_store.uploaders, wanted)):
            raise Forbidden("archive.spectator")
        return wanted

    if wanted := await room.read(missing_pictures):
        await room.picture_store.add_all(wanted, seat.id)
    return await room.bring_back(seat, missing)


def _whispers(room: Room, seat: Seat, translate: Translate) -> list[Whisper]:
    entries = room.private_entries()
    return whispers_in(room.now.seen_by(seat), entries, translate)
