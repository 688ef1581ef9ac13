"""Plays a command to its end on a campaign that is then thrown away."""

from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import blake2s
from itertools import count

from app.referee.commands.answers import AnswerQuestion
from app.referee.decide import Context, decide
from app.referee.rehearsal import rehearse
from app.referee.view.seat_view import view
from app.rules.command import Command
from app.world.campaign import Campaign
from app.world.line import Line, Style, latest
from app.world.refusal import Refusal
from app.world.text import Text, Translate
from app.world.waiting.question import Prompt, Question

NO_TIME = datetime.fromtimestamp(0, UTC)


@dataclass(frozen=True, slots=True)
class Trial:
    inputs: object = None
    """What its rule reads."""
    lines: tuple[Line, ...] = ()
    prompt: Prompt | None = None
    """The question at which it has stopped."""
    refusal: Text | None = None


def try_out(campaign: Campaign, command: Command, played: str, translate: Translate) -> Trial:
    """As its GM. `played` is a seed, then the place of each option taken, with spaces between.

    Without a seed, nothing is rolled.
    """
    inputs = None
    try:
        inputs = rehearse(view(campaign, campaign.gm), command).inputs
        if not played.split():
            return Trial(inputs)
        seed, *answers = played.split()
        context = Context(_SeededChance(seed), NO_TIME, translate=translate)
        return Trial(inputs, *_play(campaign, command, context, answers))
    except Refusal as refusal:
        return Trial(inputs, refusal=refusal.text)


def _play(
    campaign: Campaign, command: Command, context: Context, answers: list[str]
) -> tuple[tuple[Line, ...], Prompt | None]:
    lines: list[Line] = []
    for answer in (*answers, ""):
        outcome = decide(campaign, campaign.gm, command, context)
        campaign, question = outcome.campaign, _first_question(outcome.campaign)
        lines += (line for entry in outcome.entries for line in entry.lines)
        options = {str(n): it for n, it in enumerate(question.prompt.options)} if question else {}
        if not question or answer not in options:
            break
        command = AnswerQuestion(question=question.id, option=options[answer].id)
    shown = tuple(line for line in latest(lines) if line.style is not Style.QUIET)
    return shown, question.prompt if question else None


def _first_question(campaign: Campaign) -> Question | None:
    return next((each for pause in campaign.pauses.values() for each in pause.questions), None)


class _SeededChance:
    """The same seed throws the same dice, so a page can be drawn again and show the same roll."""

    def __init__(self, seed: str) -> None:
        self._seed, self._draws = seed, count()

    def below(self, size: int) -> int:
        drawn = blake2s(f"{self._seed} {next(self._draws)}".encode()).digest()
        return int.from_bytes(drawn) % size

    def salt(self) -> str:
        return ""
