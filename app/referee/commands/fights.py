"""Starting and ending a fight, who is in it, and passing the turn."""

from typing import Annotated

from pydantic import Field

from app.rules import turns
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.shared.meeting import default_fighters
from app.world import limits
from app.world.character import Side
from app.world.entity import Count, Id
from app.world.journal.entry import Kind
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

Fighters = Annotated[tuple[Id, ...], Field(max_length=limits.CAST)]


class StartFight(Command):
    """Starts a fight."""

    type = "fight.start"
    kind = Kind.TURN

    fighters: Fighters | None = None
    """By default all who are on the map, or everyone if nobody is. Under fog, the heroes and the
    standing adversaries whom they see.
    """
    ambush: Side | None = None
    """The side that springs one."""

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        if campaign.fight:
            raise Conflict("fight-under-way")
        present = (one.id for one in default_fighters(game_of(draft), campaign))
        chosen = present if self.fighters is None else dict.fromkeys(self.fighters)
        fighters = [draft.character(id).id for id in chosen]
        if not fighters:
            raise Invalid("no-fighters", field="fighters")
        if self.ambush:
            draft.note(Text(f"fight.ambush.{self.ambush}"), icon="eye")
        turns.start_fight(draft, fighters, self.ambush)


class NextTurn(Command):
    """Ends the turn. While a question is open, it needs `override`.

    It is refused if `round` or `turn` is given and is not the current one, so that two clicks end
    only one turn.
    """

    type = "fight.next"
    kind = Kind.TURN

    round: Count | None = None
    turn: Id | None = None

    def run(self, draft: Draft) -> None:
        fight = turns.current_fight(draft)
        if self.round not in (None, fight.round) or self.turn not in (None, fight.turn):
            raise Conflict("turn-passed")
        _wait_for_answers(draft)
        turns.advance(draft)


class EndFight(Command):
    """Ends the fight. While a question is open, it needs `override`."""

    type = "fight.end"
    kind = Kind.TURN

    def run(self, draft: Draft) -> None:
        _wait_for_answers(draft)
        turns.end_fight(draft)


class AddFighter(Command):
    """Adds a character to the fight. It counts no effect down."""

    type = "fight.add"

    character: Id

    def run(self, draft: Draft) -> None:
        character = draft.character(self.character)
        turns.join_fight(draft, character.id)
        draft.note(Text("fight.joined", name=character.named), icon="plus")


class RemoveFighter(Command):
    """Takes a character out of the fight. It counts no effect down."""

    type = "fight.remove"

    character: Id

    def run(self, draft: Draft) -> None:
        character = draft.character(self.character)
        turns.current_fight(draft)
        turns.leave_fight(draft, character.id)
        draft.note(Text("fight.left", name=character.named), icon="dodge")


class ReorderFighters(Command):
    """Changes the fighters' order.

    The turn stays with whoever has it, and no effect counts down.
    """

    type = "fight.reorder"

    order: Fighters
    """Those named come first, in that order."""

    def run(self, draft: Draft) -> None:
        fight = turns.current_fight(draft)
        if not set(self.order) <= set(fight.order):
            raise Invalid("invalid.choice", field="order")
        draft.put(fight.but(order=tuple(dict.fromkeys((*self.order, *fight.order)))))
        draft.note(Text("fight.reordered"), secret=True)


def _wait_for_answers(draft: Draft) -> None:
    draft.require(not draft.campaign.pauses, "question-open", "")


COMMANDS = (StartFight, NextTurn, EndFight, AddFighter, RemoveFighter, ReorderFighters)
