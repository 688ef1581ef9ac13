"""A hero whose player is away sits the night out, or is played by a friend."""

from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.turns import join_fight, leave_fight
from app.world.entity import Id
from app.world.refusal import Invalid
from app.world.seats.seat import Role
from app.world.text import Text


class MarkAbsent(Command):
    """Takes a character out of the fight, of called rolls and of meals, or brings it back."""

    type = "character.absent"

    character: Id
    absent: bool = True

    def run(self, draft: Draft) -> None:
        one = draft.put(draft.character(self.character).but(absent=self.absent))
        if self.absent:
            leave_fight(draft, one.id)
            draft.remove(*(c for c in draft.campaign.calls.values() if c.character == one.id))
        elif draft.campaign.fight and one.id in draft.campaign.placed:
            join_fight(draft, one.id)
        told = "character.absent" if self.absent else "character.present"
        draft.note(Text(told, name=one.named), icon="user")


class Lend(Command):
    """Another seat plays the character until the next game night."""

    type = "character.lend"

    character: Id
    seat: Id | None = None
    """Without one, the character goes back to its own player."""

    def run(self, draft: Draft) -> None:
        one, seat = draft.character(self.character), draft.campaign.seated(self.seat)
        if self.seat and (seat is None or seat.role is Role.SPECTATOR):
            raise Invalid("invalid.choice", field="seat")
        draft.put(one.but(lent_to=seat.id if seat else None))
        holder = draft.campaign.controller(one.id).name
        told = "character.lent" if seat else "seat.plays"
        draft.note(Text(told, name=one.named, seat=holder), icon="user")
        if seat and one.absent:
            draft.then(MarkAbsent(character=one.id, absent=False))


COMMANDS = (MarkAbsent, Lend)
