"""Taking an action back, or playing it again with another modifier."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.referee.actions.corrections import FIRST_STEP
from app.referee.actions.private_rolls import NOTICES
from app.referee.actions.undo import action_of, entries_of, last_change_of_state, take_back
from app.referee.validation import read_command
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.entity import Amount, Id
from app.world.journal.entry import Kind
from app.world.line import Audience, Line
from app.world.refusal import Conflict
from app.world.waiting.question import Answer

Seq = Annotated[int, Field(ge=1, le=2**31)]


class Undo(Command):
    """Takes back an action with all its answers, by restoring the fields that it changed.

    If later actions changed the same fields, or use what it created, it gets `undo-conflict`. That
    refusal's text names the first 20 for each audience, and its `rewinds` lists them all.

    A player can undo only their own last action, and only if it rolled no dice, revealed nothing
    and has nothing resting on it. Undos and changes of seats are final.
    """

    type = "journal.undo"
    kind = Kind.UNDO
    access = Access.PLAYER
    gm_fields = ("rewind", "state")

    seq: Seq | None = None
    """An entry of the action. By default, the last action that still stands and that the sender can
    see, chat and casting aside.
    """
    rewind: bool = False
    """Also takes back the later actions that are in the way."""
    state: Id = ""
    """In place of `seq`: the last action that changed this key of the campaign's `state`."""

    def run(self, draft: Draft) -> None:
        seq = last_change_of_state(draft.history, self.state) if self.state else self.seq
        take_back(draft, seq, self.rewind)


@dataclass(frozen=True, slots=True)
class Replay:
    """A command to play again, with what it keeps of the first time."""

    command: Command
    answers: dict[str, Answer]
    as_of: dict[str, int]
    audience: Audience
    notices: tuple[Line, ...]
    """The lines that said who heard it."""


class Correct(Command):
    """Undoes a roll, and plays it again with other modifiers.

    It keeps the dice, and each answer whose question is unchanged; the others are asked again. It
    reads the campaign as it was when the roll was made: whose turn it was, who stood where, and
    every modifier. Its wounds and other results land on the campaign as it is.
    """

    type = "journal.correct"

    seq: Seq
    modifier: Amount | None = None
    target_modifier: Amount | None = None
    rewind: bool = False
    """As in `journal.undo`."""

    @staticmethod
    def fits(command: Command) -> bool:
        return command.kind is Kind.ACTION and "modifier" in type(command).model_fields

    def run(self, draft: Draft) -> Replay:
        entries = entries_of(draft.history, action_of(draft.history, self.seq))
        if entries[0].command is None:
            raise Conflict("not-a-roll")
        changed = self.model_dump(exclude={"seq", "rewind"}, exclude_defaults=True)
        return Replay(
            read_command(draft.command_types, {**entries[0].command, **changed}),
            {key: answer for entry in entries for key, answer in entry.answers.items()},
            {FIRST_STEP: entries[0].seq, **entries[-1].as_of},
            entries[0].audience,
            tuple(line for line in entries[0].lines if line.text.key in NOTICES),
        )


COMMANDS = (Undo, Correct)
