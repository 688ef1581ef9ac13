"""Chat, whispers and dice that no rule asked for."""

import re
from typing import Annotated

from pydantic import StringConstraints

from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.expressions import rolled
from app.world.entity import Id, Prose
from app.world.entry import Kind
from app.world.line import GM, Audience, Line, Style
from app.world.refusal import Missing
from app.world.text import Text

Message = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=4000)]
ROLL_PREFIX = re.compile(r"/(?:roll|r)?", re.IGNORECASE)


class Say(Command):
    """`to` whispers to the GM or to a seat. A text that starts with `/` is rolled."""

    type = "chat.say"
    kind = Kind.CHAT
    access = Access.ANYONE

    text: Message
    to: Id | None = None

    def run(self, draft: Draft) -> None:
        if prefix := ROLL_PREFIX.match(self.text):
            # Blanked rather than cut, so that an error's position is the one that was typed.
            return _roll(draft, " " * prefix.end() + self.text[prefix.end() :], self.to, "text")
        said = Text("chat.said", seat=draft.seat.name, words=self.text)
        audience = _audience(draft, self.to)
        return draft.say(Line(said, Style.SPEECH, _aside(draft, self.to), audience=audience))


class RollDice(Command):
    type = "dice.roll"
    kind = Kind.ROLL
    access = Access.ANYONE

    expr: Prose
    to: Id | None = None

    def run(self, draft: Draft) -> None:
        _roll(draft, self.expr, self.to, "expr")


def _roll(draft: Draft, expression: str, to: str | None, field: str) -> None:
    draft.audience, draft.kind = _audience(draft, to), Kind.ROLL
    title = Text("chat.rolls", seat=draft.seat.name, expr=expression.strip())
    draft.say(Line(title, Style.TITLE, _aside(draft, to)))
    draft.say(rolled(draft, expression, field)[1])


def _audience(draft: Draft, to: str | None) -> Audience:
    if not to:
        return None
    if to != GM and not draft.campaign.seated(to):
        raise Missing("not-found", field="to")
    return draft.seat.id, to


def _aside(draft: Draft, to: str | None) -> Text | None:
    seat = draft.campaign.gm if to == GM else draft.campaign.seated(to)
    return Text("chat.whispered", seat=seat.name) if seat else None


COMMANDS = (Say, RollDice)
