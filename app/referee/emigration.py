"""A whole campaign as it leaves a server in its GM's hands, and as another takes it in."""

from dataclasses import replace

from app.games import GAMES
from app.referee.capacity import check_capacity
from app.referee.view import View, view
from app.world.campaign import Campaign, contents_of
from app.world.character import Character
from app.world.entity import parsed
from app.world.entry import Entry
from app.world.note import Note
from app.world.references import dangles
from app.world.scrap import Scrap
from app.world.text import Translate


def as_told_to(gm: View, entry: Entry) -> Entry:
    """Less the players' whispers and notes. No undo reaches a note, so none misses its changes."""
    lines = tuple(gm.lines(entry.lines))
    private = {Note.collection, *([Scrap.collection] if entry.kind.is_final else [])}
    changes = tuple(change for change in entry.changes if change.collection not in private)
    is_unheard = entry.lines and not lines
    return entry.but(lines=lines, changes=changes, answers={} if is_unheard else entry.answers)


def as_a_copy(campaign: Campaign) -> Campaign:
    """The original may still be in play, and nobody is waiting at this one's door."""
    return replace(
        campaign,
        claims={id: claim for id, claim in campaign.claims.items() if claim.approved},
        characters={id: _copied(one) for id, one in campaign.characters.items()},
    )


def _copied(one: Character) -> Character:
    return one.but(passport=one.passport.but(is_copy=True)) if one.passport else one


def check_sound(campaign: Campaign, translate: Translate) -> None:
    """Does what a table would do with it. A campaign that no command could have made raises."""
    game, [gm] = GAMES[campaign.setup.game], [seat for seat in campaign.people if seat.is_gm]
    check_capacity(Campaign(campaign.id), campaign)
    if loose := [each.id for each in campaign.entities() if dangles(campaign, each)]:
        raise LookupError(loose)
    for scrap in campaign.scraps.values():
        contents_of(scrap)
    for one in campaign.characters.values():
        parsed(game.sheet(one.side), one.sheet)
    for one in campaign.cast:
        game.status(campaign, one)
    for seat in campaign.people:
        view(campaign, seat)
    for _, question in view(campaign, gm).questions:
        translate(question.prompt.title)


def check_readable(entry: Entry, translate: Translate) -> None:
    for line in entry.lines:
        translate(line.text)
        if line.detail:
            translate(line.detail)
