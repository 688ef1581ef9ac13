"""Taking an action back, or playing it again with another modifier."""

from typing import Annotated

from pydantic import Field

from app.referee.catalogue import parse_command
from app.referee.undo import action_of, entries_of, take_back
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.entity import Amount
from app.world.entry import Kind
from app.world.question import Answer
from app.world.refusal import Conflict

Seq = Annotated[int, Field(ge=1, le=2**31)]


class Undo(Command):
    """Takes back the action of entry `seq`, by default the last one that still stands."""

    type = "journal.undo"
    kind = Kind.UNDO
    access = Access.PLAYER
    gm_fields = ("rewind",)

    seq: Seq | None = None
    rewind: bool = False

    def run(self, draft: Draft) -> None:
        take_back(draft, self.seq, self.rewind)


class Correct(Command):
    """An undo, then the same action with the same dice and other modifiers."""

    type = "journal.correct"

    seq: Seq
    modifier: Amount | None = None
    target_modifier: Amount | None = None
    rewind: bool = False

    @staticmethod
    def fits(command: Command) -> bool:
        return command.kind is Kind.ACTION and "modifier" in type(command).model_fields

    def run(self, draft: Draft) -> tuple[Command, dict[str, Answer]]:
        """The command to play again, and the dice and choices that it keeps."""
        entries = entries_of(draft.history, action_of(draft, self.seq))
        if entries[0].command is None:
            raise Conflict("not-a-roll")
        changed = self.model_dump(exclude={"seq", "rewind"}, exclude_defaults=True)
        again = parse_command(draft.game, {**entries[0].command, **changed})
        return again, {key: answer for entry in entries for key, answer in entry.answers.items()}


COMMANDS = (Undo, Correct)
