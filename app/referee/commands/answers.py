"""Answering an open question, or giving up on the action that asked it."""

from pydantic import Field

from app.referee.actions.real_play import price_of
from app.referee.actions.steps import cancel, resume
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.narration import wording
from app.world.entity import Count, Id
from app.world.journal.entry import Kind
from app.world.refusal import Conflict, Forbidden, Invalid
from app.world.text import Text
from app.world.waiting.question import Answer, Option, PausedAction, Question


class AnswerQuestion(Command):
    """Answers a question put to one of the sender's characters. The GM may answer for anyone.

    A question that is already settled gets `stale-question`.
    """

    type = "question.answer"
    kind = Kind.ANSWER
    access = Access.PLAYER

    question: Id
    option: Id
    shares: dict[Id, Count] = Field(default_factory=dict)
    """The numbers that go with an option, such as points of gear."""

    def run(self, draft: Draft) -> None:
        pause, question = _open_question(draft, self.question)
        owner = draft.campaign.controller(question.prompt.character)
        if owner.id != draft.seat.id:
            if not draft.seat.is_gm:
                raise Forbidden("not-your-question")
            name = draft.character(question.prompt.character).named
            draft.note(Text("question.answered-for", name=name), icon="key")
        option = next((o for o in question.prompt.options if o.id == self.option), None)
        if option is None:
            raise Invalid("invalid.choice", field="option")
        shares = self._shares_of(option)
        costs = price_of(option, shares)
        draft.pay(*costs)
        draft.answers[question.key] = Answer(option.id, question.digest, shares)
        resume(draft, pause.but(paid={**pause.paid, question.key: costs}))

    def _shares_of(self, option: Option) -> dict[str, int]:
        shares = {share.id: self.shares.get(share.id, share.default) for share in option.shares}
        for unknown in self.shares.keys() - shares.keys():
            raise Invalid("invalid.unknown-field", field=f"shares.{unknown}")
        for share in option.shares:
            if shares[share.id] > share.most:
                raise Invalid("invalid.too-big", field=f"shares.{share.id}", limit=share.most)
        given = sum(shares.values())
        if option.at_least is not None and given < option.at_least:
            raise Invalid("shares-short", field="shares", given=given, limit=option.at_least)
        if option.at_most is not None and given > option.at_most:
            raise Invalid("shares-over", field="shares", given=given, limit=option.at_most)
        return shares


class CancelQuestion(Command):
    """Stops the action where it is. Unlike an undo, it never conflicts.

    The step under way is refunded and taken back. Earlier steps stay.
    """

    type = "question.cancel"
    kind = Kind.ANSWER

    question: Id

    def run(self, draft: Draft) -> None:
        pause, _ = _open_question(draft, self.question)
        cancel(draft, pause)
        names = tuple(draft.character(id).named for id in pause.cast)
        draft.note(Text(wording(draft.game, "question.cancelled"), names=names), icon="undo")


def _open_question(draft: Draft, id: str) -> tuple[PausedAction, Question]:
    """Finds it, and makes the entry one more of its action."""
    for pause in draft.campaign.pauses.values():
        for question in pause.questions:
            if question.id == id:
                draft.action, draft.audience = pause.action, pause.audience
                return pause, question
    raise Conflict("stale-question")


COMMANDS = (AnswerQuestion, CancelQuestion)
