"""Whether a seat may send a command and a character can do it, before its own rule is asked."""

from copy import copy

from app.referee.view.viewer import hidden_from
from app.rules.command import Access, Command, Deed, Doer
from app.rules.draft import Draft
from app.rules.shared.doers import require_doable
from app.world.campaign import Campaign
from app.world.journal.change import strings_in
from app.world.refusal import AgainstRule, Conflict, Forbidden, Missing, Unknown
from app.world.seats.seat import Role, Seat


def check_access(campaign: Campaign, seat: Seat, command: Command) -> None:
    if command.access is Access.REFEREE:
        raise Forbidden("referee-only")
    if seat.is_gm:
        _check_in_play(campaign, command)
        return
    if seat.removed:
        raise Unknown("seat-removed")
    if seat.screen:
        raise Forbidden("screen")
    if command.access is Access.GM or command.override:
        raise Forbidden("gm-only")
    for name in command.gm_fields:
        if getattr(command, name) != type(command).model_fields[name].default:
            raise Forbidden("gm-only", field=name)
    if seat.role is Role.SPECTATOR and command.access is not Access.ANYONE:
        raise Forbidden("spectator")
    subject = command.subject(campaign)
    # The same answer as for an id that does not exist, so that guessing tells nothing.
    if hidden_from(campaign, seat) & {subject, *strings_in(command.to_json())}:
        raise Missing("not-found")
    if command.access is Access.OWNER:
        if subject not in campaign.characters:
            raise Missing("not-found")
        if campaign.controller(subject).id != seat.id:
            raise Forbidden("not-yours", name=campaign.characters[subject].named)


def _check_in_play(campaign: Campaign, command: Command) -> None:
    if not command.open_to_the_shelved:
        for word in strings_in(command.to_json()):
            if (named := campaign.characters.get(word)) and named.shelf:
                raise Conflict("shelved", name=named.named)


def check_free(campaign: Campaign, command: Command) -> None:
    """An open question holds up its own characters' deeds, and nothing else."""
    if isinstance(command, Deed) and command.character in campaign.characters:
        for pause in campaign.pauses.values():
            if command.character in pause.cast:
                raise Conflict("deciding", name=campaign.characters[command.character].named)


def check_doable(draft: Draft, command: Command) -> None:
    """Unless one of those who could do it can, the first one's obstacle is the refusal."""
    doers = [each for each in command.doers(draft) if each.binds_gm or not draft.seat.is_gm]
    if doers and not any(_is_possible(draft, each) for each in doers):
        require_doable(draft, doers[0])


def _is_possible(draft: Draft, doer: Doer) -> bool:
    strict = copy(draft)
    strict.override = False
    try:
        require_doable(strict, doer)
    except AgainstRule:
        return False
    return True
