"""Passing time: days in the story, and game nights around the table."""

from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.shared.time import expire, pass_day
from app.world.effect import Until
from app.world.entity import Count
from app.world.journal.entry import Kind
from app.world.line import Line, Style
from app.world.refusal import Conflict
from app.world.text import Text


class NextDay(Command):
    """Ends the effects that last a day, and applies the game's recoveries."""

    type = "time.next-day"
    kind = Kind.TURN

    day: Count | None = None
    """The day that is being ended. Any other is refused, so that two clicks end only one."""

    def run(self, draft: Draft) -> None:
        setup = draft.campaign.setup
        if self.day not in (None, setup.day):
            raise Conflict("turn-passed")
        draft.require(not draft.campaign.fight, "fight-under-way", "")
        draft.require(not draft.campaign.pauses, "question-open", "")
        pass_day(draft)


class NewNight(Command):
    """Ends loans, absences, called rolls and the effects that last a game night."""

    type = "time.new-night"
    kind = Kind.TURN

    night: Count | None = None
    """The night that is being ended. Any other is refused."""

    def run(self, draft: Draft) -> None:
        setup = draft.campaign.setup
        if self.night not in (None, setup.night):
            raise Conflict("turn-passed")
        draft.put(setup.but(night=setup.night + 1))
        draft.say(Line(Text("time.night", n=setup.night + 1), Style.HEADING))
        for one in draft.campaign.cast:
            if one.lent_to or one.absent:
                draft.put(one.but(lent_to=None, absent=False))
                told = Text(
                    "seat.plays", name=one.named, seat=draft.campaign.controller(one.id).name
                )
                draft.note(told, icon="user")
        draft.remove(*draft.campaign.calls.values())
        expire(draft, Until.NIGHT)
        game_of(draft).book.begin_night(draft)


COMMANDS = (NextDay, NewNight)
