"""The GM asks for a roll; each character makes it in their own time."""

from typing import Annotated

from pydantic import Field

from app.referee.actions.steps import begin
from app.referee.validation import read_command
from app.rules.command import Access, Command, Deed, Doer, SeparateStep
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.rolls.calls import audience_of, call_for
from app.rules.shared.doers import require_doable
from app.rules.shared.unseen import unseen_last, witnesses_of
from app.world import limits
from app.world.entity import Amount, Id, Json
from app.world.line import GM, Line
from app.world.refusal import Conflict, Invalid, Missing
from app.world.seats.saved_roll import Secrecy
from app.world.text import Text


class CallForRoll(Command):
    """Asks characters for a roll.

    A call blocks nothing: it is one more offer for its character, until it is made or withdrawn.
    """

    type = "roll.call"

    roll: Json
    """One of the game's commands, without its `character`."""
    characters: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] | None = None
    """By default, every hero who is not absent."""
    secret: bool = False
    """Only the GM and each roller know of the call, and only the GM reads the result."""
    at_once: bool = False
    """The GM's own characters, heroes aside, make the roll now, with no options."""

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        callable = [each.command.type for each in game_of(draft).book.callable_rolls(campaign)]
        if self.roll.get("type") not in callable:
            raise Invalid("invalid.choice", field="roll.type")
        ids = dict.fromkeys(self.characters or ())
        named = campaign.party if self.characters is None else map(draft.character, ids)
        asked = [one for one in named if not (one.absent or one.shelf)]
        if not asked:
            raise Invalid("nobody-called", field="characters")
        for one in unseen_last(campaign, asked):
            roll = _deed(draft, {**self.roll, "character": one.id})
            if self.at_once and not one.is_hero and campaign.controller(one.id).is_gm:
                roll.summary(campaign)  # It refuses what names nothing of the game.
                draft.then(RollAtOnce(character=one.id, roll=roll.to_json(), secret=self.secret))
            else:
                call_for(draft, roll, self.secret)


class RollAtOnce(SeparateStep):
    """One of the GM's characters makes the roll that is called for."""

    type = "roll.at-once"

    roll: Json

    def run(self, draft: Draft) -> None:
        roll = _deed(draft, self.roll).as_called()
        if not roll.open_to_the_fallen:
            require_doable(draft, Doer(self.character, takes_turn=False))
        draft.then(roll)


class AnswerCall(Deed):
    """Makes the roll that was called for."""

    type = "roll.make"
    gm_fields = ("modifier",)

    call: Id
    options: Json = Field(default_factory=dict)
    """The fields of the roll that are the roller's to choose."""
    modifier: Amount = 0

    def meaning(self, draft: Draft) -> Command:
        call = draft.campaign.calls.get(self.call)
        if call is None:
            return self
        if call.secret:
            return self.but(heard_by=Secrecy.BLIND)
        # Not every line of a roll names who makes it.
        is_kept = witnesses_of(draft.campaign, [draft.character(call.character)]) == (GM,)
        return self.but(heard_by=Secrecy.GM) if is_kept else self

    def doers(self, draft: Draft) -> list[Doer]:
        """A roll that only the rules can ask for, such as an injury's, is owed in any state."""
        roll = self.roll(draft)
        owed = roll.open_to_the_fallen or roll.access is Access.REFEREE
        return [] if owed else [Doer(self.character, takes_turn=False, binds_gm=True)]

    def roll(self, draft: Draft) -> Deed:
        call = draft.campaign.calls.get(self.call)
        if call is None:
            raise Conflict("stale-question")
        if call.character != self.character:
            raise Missing("not-found", field="call")
        character = draft.character(call.character)
        options = game_of(draft).book.call_options(draft.campaign, character, call.command)
        own, chosen = {input.name for input in options}, dict(self.options)
        groups = {name.partition(".")[0] for name in own if "." in name}
        names = set(chosen)
        for group in groups & names:
            some, called = chosen[group], call.command.get(group, {})
            if isinstance(some, dict) and isinstance(called, dict):
                names = names - {group} | {f"{group}.{name}" for name in some}
                chosen[group] = called | some
        for unknown in sorted(names - own):
            raise Invalid("invalid.unknown-field", field=f"options.{unknown}")
        modifier = int(str(call.command.get("modifier", 0))) + self.modifier
        modified = {"modifier": modifier} if modifier else {}
        kept = {name: value for name, value in call.command.items() if name != "modifier"}
        return _deed(draft, {**kept, **chosen, **modified}, "options").as_called()

    def run(self, draft: Draft) -> None:
        roll, call = self.roll(draft).but(override=self.override), draft.campaign.calls[self.call]
        before, told = draft.campaign, len(draft.lines)
        begin(draft, roll)  # Tried first, so that a refusal leaves the call standing.
        draft.campaign, draft.lines = before, draft.lines[:told]
        draft.remove(call)
        draft.then(roll)


class WithdrawCall(Command):
    """Withdraws a call that has not been answered."""

    type = "roll.withdraw"

    call: Id

    def run(self, draft: Draft) -> None:
        call = draft.find(draft.campaign.calls, self.call)
        told = Text("call.withdrawn", name=draft.character(call.character).named, roll=call.label)
        draft.say(Line(told, icon="bell", audience=audience_of(draft.campaign, call)))
        draft.remove(call)


def _deed(draft: Draft, body: Json, within: str = "roll") -> Deed:
    try:
        command = read_command(draft.command_types, body)
    except Invalid as refusal:
        refusal.field = f"{within}.{refusal.field}"
        raise
    if not isinstance(command, Deed):
        raise Invalid("invalid.choice", field="roll.type")
    return command


COMMANDS = (CallForRoll, RollAtOnce, AnswerCall, WithdrawCall)
