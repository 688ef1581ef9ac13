"""Who sits at the table, whom they play, and the campaign's settings."""

from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.entity import Id, Title
from app.world.journal.entry import Kind
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Forbidden, Missing
from app.world.seats.seat import Role, Seat
from app.world.text import Text


class RemoveSeat(Command):
    """Removes a seat. Its links stop working at once, and its characters go back to the GM.

    Whoever sat there knows the invite, so it is renewed, and waiting requests for a seat are
    cancelled.
    """

    type = "seat.remove"
    kind = Kind.SEAT

    seat: Id

    def run(self, draft: Draft) -> None:
        seat = _seated(draft, self.seat)
        if seat.is_gm:
            raise Conflict("gm-stays")
        draft.put(seat.but(removed=True))
        claims = draft.campaign.claims.values()
        draft.remove(*(claim for claim in claims if claim.seat == seat.id or not claim.approved))
        draft.note(Text("seat.removed", seat=seat.name), icon="user")
        draft.note(Text("links.invite-renewed"), icon="key")


class EndLinks(Command):
    """Revokes the links of another seat. Its player asks for it back, by the invite.

    For one's own seat there is a route, which replies with the new link.
    """

    type = "seat.end-links"
    kind = Kind.SEAT

    seat: Id

    def run(self, draft: Draft) -> None:
        seat = _seated(draft, self.seat)
        if seat.is_gm:
            raise Conflict("own-links", field="seat")
        _end_links(draft, seat)
        draft.note(Text("links.ended", seat=seat.name), icon="key")


class RenewLinks(Command):
    """Ends the sender's own. It is not in `SHARED`: only a room can give them the new one."""

    type = "seat.renew"
    kind = Kind.SEAT
    access = Access.ANYONE

    def run(self, draft: Draft) -> None:
        _end_links(draft, seat := draft.seat)
        draft.say(Line(Text("links.renewed", seat=seat.name), icon="key", audience=(seat.id, GM)))


class JudgeClaim(Command):
    """Gives a seat back to whoever asked for it, or refuses."""

    type = "seat.approve"
    kind = Kind.SEAT

    claim: Id
    approve: bool = True

    def run(self, draft: Draft) -> None:
        claim = draft.find(draft.campaign.claims, self.claim)
        name = draft.campaign.seats[claim.seat].name
        if self.approve:
            draft.put(claim.but(approved=True))
            draft.note(Text("seat.given-back", seat=name), icon="user")
        else:
            draft.remove(claim)
            draft.note(Text("seat.not-given-back", seat=name), icon="user", secret=True)


class SetPreferences(Command):
    """Changes the fields given of the sender's own seat."""

    type = "seat.edit"
    kind = Kind.SEAT
    access = Access.ANYONE

    name: Title | None = None
    own_dice: bool | None = None
    """Asks for physical dice to be typed in."""
    quiet: bool | None = None
    """Lets a win or a tie stand without asking."""

    def run(self, draft: Draft) -> None:
        seat = draft.seat
        if self.own_dice and not draft.campaign.setup.physical_dice:
            raise Forbidden("no-physical-dice", field="own_dice")
        draft.put(seat.but(**self.model_dump(exclude={"override"}, exclude_none=True)))
        if self.name and self.name != seat.name:
            draft.note(Text("seat.renamed", before=seat.name, seat=self.name), icon="user")
        else:
            draft.say(Line(Text("seat.edited", seat=seat.name), Style.QUIET, audience=(seat.id,)))


class PickCharacter(Command):
    """A player takes a hero that nobody plays."""

    type = "character.pick"
    kind = Kind.CASTING
    access = Access.PLAYER

    character: Id

    def run(self, draft: Draft) -> None:
        hero = draft.character(self.character)
        if not hero.is_hero:
            raise Forbidden("not-yours", name=hero.named)
        if taken := draft.campaign.seated(hero.player):
            raise Conflict("hero-taken", name=hero.named, seat=taken.name)
        draft.put(hero.but(player=draft.seat.id))
        draft.note(Text("seat.plays", seat=draft.seat.name, name=hero.named), icon="user")


class AssignCharacter(Command):
    """Gives a character to a seat. A spectator becomes a player."""

    type = "character.assign"
    kind = Kind.CASTING

    character: Id
    seat: Id | None = None
    """Without one, the character goes back to the GM."""

    def run(self, draft: Draft) -> None:
        character = draft.character(self.character)
        seat = _seated(draft, self.seat) if self.seat else draft.campaign.gm
        if seat.screen:
            raise Forbidden("screen", field="seat")
        if seat.role is Role.SPECTATOR:
            draft.put(seat.but(role=Role.PLAYER))
        draft.put(character.but(player=None if seat.is_gm else seat.id))
        draft.note(Text("seat.plays", seat=seat.name, name=character.named), icon="user")


class EditCampaign(Command):
    """Changes the fields given of the campaign."""

    type = "campaign.edit"

    name: Title | None = None
    physical_dice: bool | None = None
    locked: bool | None = None
    """A locked table seats nobody new. Locking or unlocking cannot be undone."""

    def run(self, draft: Draft) -> None:
        before = draft.campaign.setup
        after = draft.put(before.but(**self.model_dump(exclude={"override"}, exclude_none=True)))
        if after.physical_dice != before.physical_dice:
            allowed = "allowed" if after.physical_dice else "barred"
            draft.note(Text(f"campaign.physical-dice.{allowed}"), icon="die")
        if after.locked != before.locked:
            draft.kind = Kind.SEAT  # Or the next undo would unlock it again.
            draft.note(
                Text("campaign.locked" if after.locked else "campaign.unlocked"), icon="lock"
            )
        draft.say(Line(Text("campaign.edited", name=after.name), Style.QUIET, audience=(GM,)))


def shut_out(before: Campaign, after: Campaign) -> list[Seat]:
    """The people whom a change has removed, or whose links it has ended."""
    if after.seats is before.seats:
        return []
    pairs = ((was, after.seats[was.id]) for was in before.people)
    return [now for was, now in pairs if now.removed or now.renewals != was.renewals]


def _seated(draft: Draft, id: str) -> Seat:
    if seat := draft.campaign.seated(id):
        return seat
    raise Missing("not-found", field="seat")


def _end_links(draft: Draft, seat: Seat) -> None:
    draft.put(seat.but(renewals=seat.renewals + 1))
    draft.remove(*(claim for claim in draft.campaign.claims.values() if claim.seat == seat.id))


COMMANDS = (
    RemoveSeat, EndLinks, JudgeClaim, SetPreferences, PickCharacter, AssignCharacter, EditCampaign,
)  # fmt: skip
