"""An area strikes those whom the party does not see, and the players learn nothing of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from app.dice.die import Die, F
from app.rules.draft import Draft
from app.rules.odds import default_answer
from app.rules.play import Intent, Landed, Legend, P, Play, Pooled, Verdict
from app.world.campaign import Campaign
from app.world.line import Audience, Line
from app.world.waiting.question import Answer, Prompt


def witnessed_by(play: Play, audience: Audience) -> Play:
    """The `Play` for one victim's part of a rule, from that `Caught.audience`."""
    return play if audience is None else _Unseen(play, audience)


def told_to(draft: Draft, audience: Audience, intent: Intent[...], *args: Any, **kw: Any) -> None:
    """Applies an intent, of which only that audience reads the lines."""
    told = len(draft.lines)
    intent(draft, *args, **kw)
    draft.lines[told:] = [_narrowed(line, audience) for line in draft.lines[told:]]


@dataclass
class _Unseen(Play):
    """It never waits, for that would show: the server rolls, and a question takes its default."""

    play: Play
    audience: Audience
    spending = False

    def roll(self, key: str, die: Die[F], by: str = "", legend: Legend | None = None) -> Landed[F]:
        return self.play.roll(key, die, "", legend)

    def pool(self, key: str, count: int, sides: int, by: str = "") -> Pooled:
        return self.play.pool(key, count, sides)

    def ask(self, key: str, prompt: Prompt) -> Answer:
        return default_answer(prompt)

    def look(self, key: str, read: Callable[[Campaign], int | None]) -> int | None:
        return self.play.look(key, read)

    def say(self, *lines: Line) -> None:
        self.play.say(*(_narrowed(line, self.audience) for line in lines))

    def at_once(self, key: str, intent: Intent[P], *args: P.args, **kwargs: P.kwargs) -> None:
        self.play.at_once(key, told_to, self.audience, intent, *args, **kwargs)

    def at_end(self, intent: Intent[P], *args: P.args, **kwargs: P.kwargs) -> None:
        self.play.at_end(told_to, self.audience, intent, *args, **kwargs)

    def conclude(self, verdict: Verdict) -> None:
        self.play.conclude(verdict)


def _narrowed(line: Line, audience: Audience) -> Line:
    return replace(line, audience=line.audience or audience)
