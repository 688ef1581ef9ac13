"""An open question, laid out for the person who answers it."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from app.referee.offers import Offer, answer_offer
from app.referee.view.seat_view import View
from app.world.line import Line, Roll, Style, latest
from app.world.text import Text, Words
from app.world.waiting.question import Option, PausedAction, Question


@dataclass(frozen=True)
class OfferedOption:
    option: Option
    offer: Offer

    @property
    def price(self) -> list[tuple[Words, int]]:
        amounts = Counter[Words]()
        for cost in self.option.costs:
            amounts[cost.unit] += max(0, cost.amount)
        return [(unit, amount) for unit, amount in amounts.items() if amount]


@dataclass(frozen=True)
class Decision:
    view: View
    pause: PausedAction
    question: Question

    @property
    def groups(self) -> list[tuple[Text | None, list[OfferedOption]]]:
        options = self.question.prompt.options
        offered = (
            OfferedOption(option, answer_offer(self.view, self.question, option))
            for option in options
        )
        return [
            (group, list(some)) for group, some in groupby(offered, lambda each: each.option.group)
        ]

    @property
    def rolls(self) -> list[Roll]:
        """The decider's own first. Beside people's rolls, those of nobody are left out."""
        rolls = [line.roll for line in latest(list(self.pause.story)) if line.roll]
        return sorted(
            [roll for roll in rolls if roll.by or roll.label] or rolls,
            key=lambda roll: not self.is_own(roll),
        )

    @property
    def title(self) -> Line | None:
        return self._last(Style.TITLE)

    @property
    def verdict(self) -> Line | None:
        """Of several rolls side by side, no one verdict speaks for all."""
        verdicts = {line.slot for line in self.pause.story if line.style is Style.VERDICT}
        return self._last(Style.VERDICT) if len(verdicts) == 1 else None

    @property
    def gist(self) -> Text | None:
        """A lone roll has no rival beside it, so the verdict says what it was up against."""
        verdict = self.verdict
        if verdict and verdict.detail and len(self.rolls) == 1:
            return Text("table.gist", what=verdict.text, why=verdict.detail)
        return verdict.text if verdict else None

    @property
    def is_mine(self) -> bool:
        """False when the GM is answering in a player's place."""
        return self.view.campaign.controller(self.question.prompt.character) == self.view.seat

    def is_own(self, roll: Roll) -> bool:
        return getattr(roll.by, "character", None) == self.question.prompt.character

    def _last(self, style: Style) -> Line | None:
        return next((line for line in reversed(self.pause.story) if line.style is style), None)


def decision_for(view: View, selected: str) -> Decision | None:
    """The seat's own question first. The GM gets a player's by selecting that character."""
    asked = [
        Decision(view, pause, question)
        for pause, question in view.questions
        if view.controls(question.prompt.character)
    ]
    chosen = (each for each in asked if each.question.prompt.character == selected)
    return next((each for each in asked if each.is_mine), None) or next(chosen, None)
