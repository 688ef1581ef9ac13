"""The notes that a seat may read. Being the GM gives no right to one."""

from app.referee.view.viewer import Viewer
from app.world.campaign import Campaign
from app.world.seats.note import Note


def known_notes(campaign: Campaign, viewer: Viewer) -> dict[str, Note]:
    """Viewing as a player, the GM reads only what both of them may."""
    seat, whispers = viewer.seat, viewer.whispers
    return {
        id: note if whispers and note.author == seat.id else note.as_read_by(seat)
        for id, note in campaign.notes.items()
        if note.is_for(seat) and (whispers or note.is_for(campaign.gm))
    }
