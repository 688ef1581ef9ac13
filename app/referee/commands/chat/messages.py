"""Chat, whispers and dice that no rule asked for."""

from dataclasses import replace
from typing import Annotated

from pydantic import StringConstraints

from app.dice.bounds import check_size
from app.dice.notation import MAX_LENGTH
from app.dice.rolling import roll
from app.dice.spelling import Vocabulary
from app.dice.tree import Node, Sum
from app.referee.commands.chat.chat_dice import (
    ACTION,
    MOST_INLINE,
    WHISPER,
    TypedRoll,
    inline_rolls,
    slash_roll,
)
from app.referee.commands.chat.whispers import hearer
from app.referee.view.fog import in_the_fog
from app.referee.view.seat_view import cast_of
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.rolls.expressions import explained, shown
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id, Prose
from app.world.journal.entry import Kind
from app.world.line import GM, Line, Style
from app.world.refusal import Forbidden, Invalid, Missing
from app.world.seats.saved_roll import Secrecy
from app.world.seats.seat import Seat
from app.world.text import Name, Param, Text, Veiled, figures

Message = Annotated[Prose, StringConstraints(strip_whitespace=True, min_length=1)]


class Talk(Command):
    access = Access.ANYONE

    to: Id | None = None
    """`gm` or a seat, for a whisper that only its two ends can read; or `blind`, for a roll whose
    result only the GM reads.
    """
    character: Id = ""
    """One that the sender plays, and speaks as."""

    def roll_alone(self, draft: Draft, typed: TypedRoll, field: str, to: str | None) -> None:
        to = typed.secrecy.value or to
        draft.kind = Kind.ROLL
        title = Text("chat.rolls", seat=self.speaker(draft), expr=typed.expression.strip())
        draft.say(Line(title, Style.TITLE, _address(draft, to)))
        self.roll_each(draft, [typed], field, to)

    def speaker(self, draft: Draft) -> Param:
        if not self.character:
            return draft.seat.name
        one = played(draft, self.character)
        if _is_unseen(draft.campaign, one):
            # A line about a hidden character alone is dropped, and this one is meant to be heard.
            return Veiled(Text("plain", text=one.name), Text("chat.someone"))
        return one.named

    def roll_each(self, draft: Draft, rolls: list[TypedRoll], field: str, to: str | None) -> None:
        """Rolls each, and says how it fell."""
        campaign = draft.campaign
        sheet = self.character or only_character(campaign, draft.seat)
        nodes = _parsed(rolls, field, game_of(draft).dice.vocabulary(campaign, sheet))
        # Named as their title is, so that both go together if the character is hidden later.
        speaker = self.speaker(draft)
        by = replace(speaker, veiled=False) if isinstance(speaker, Name) else None
        for typed, node in zip(rolls, nodes, strict=True):
            with explained(field):
                line, draft.revealing = shown(node, roll(node, draft.chance), by), True
            if sheet and "@" in typed.expression:
                line = _total_only(campaign, line, campaign.characters[sheet])
            draft.say(replace(line, audience=(GM,)) if to == Secrecy.BLIND else line)


class Say(Talk):
    """Says something in chat."""

    type = "chat.say"
    kind = Kind.CHAT

    text: Message
    """`/w` whispers, `/me` acts, and `/r` rolls dice, as `[[2d6]]` does within a text."""

    def run(self, draft: Draft) -> None:
        text, to, start = self.text, self.to, 0
        if whisper := WHISPER.match(text):
            to, length = hearer(draft.campaign, text[whisper.end() :])
            start = whisper.end() + length
        if action := ACTION.match(text, start):
            start = action.end()
        elif typed := slash_roll(text, start):
            return self.roll_alone(draft, typed, "text", to)
        if not (words := text[start:]):
            raise Invalid("chat.action.empty", field="text")
        if len(inline := inline_rolls(text, start)) > MOST_INLINE:
            raise Invalid("chat.too-many-rolls", field="text", limit=MOST_INLINE)
        to = GM if to == Secrecy.BLIND and not inline else to
        said = Text("chat.acted" if action else "chat.said", seat=self.speaker(draft), words=words)
        draft.say(Line(said, Style.SPEECH, _address(draft, to)))
        return self.roll_each(draft, inline, "text", to) if inline else None


class RollDice(Talk):
    """Rolls dice."""

    type = "dice.roll"
    kind = Kind.ROLL

    expr: Prose
    """Such as `2d6+3`."""

    def run(self, draft: Draft) -> None:
        self.roll_alone(draft, TypedRoll(self.expr), "expr", self.to)


def played(draft: Draft, character: str) -> Character:
    """Raises a `Refusal` unless the sender may speak for it."""
    one = draft.character(character)
    if not draft.seat.is_gm and draft.campaign.controller(one.id).id != draft.seat.id:
        raise Forbidden("not-yours", field="character", name=one.named)
    return one


def only_character(campaign: Campaign, seat: Seat) -> str:
    """Whose `@values` a seat means when it speaks in its own name."""
    own = cast_of(campaign, seat.id)
    return own[0].id if len(own) == 1 else ""


def _parsed(rolls: list[TypedRoll], field: str, names: Vocabulary) -> list[Node]:
    """The rolls of one message share the limits of a single one."""
    if sum(len(typed.expression) for typed in rolls) > MAX_LENGTH:
        raise Invalid("dice.too-long", field=field, limit=MAX_LENGTH)
    nodes = [typed.parsed(field, names) for typed in rolls]
    with explained(field):
        check_size(Sum(tuple(nodes)))
    return nodes


def _address(draft: Draft, to: str | None) -> Text | None:
    """Narrows the entry to its two ends, and gives the words that say so."""
    if not to:
        return None
    for_the_gm = to in (Secrecy.GM, Secrecy.BLIND)
    seat = draft.campaign.gm if for_the_gm else draft.campaign.seated(to)
    if seat is None or seat.screen:
        raise Missing("not-found", field="to")
    draft.audience = draft.seat.id, GM if for_the_gm else to
    if to == Secrecy.BLIND:
        return Text("chat.blind")
    if seat == draft.seat:
        return Text("chat.kept")
    if seat.is_gm and not draft.game.solo:
        return Text("chat.whispered.gm")
    return Text("chat.whispered", seat=seat.name)


def _is_unseen(campaign: Campaign, one: Character) -> bool:
    return one.named.secret or one.id in in_the_fog(campaign)


def _total_only(campaign: Campaign, line: Line, read: Character) -> Line:
    """Of a roll that read a sheet which players may not, they get only the total."""
    if line.roll is None or not (read.veiled or _is_unseen(campaign, read)):
        return line
    by, total = replace(read.named, veiled=True), Text("plain", text=line.roll.total or 0)
    return Line(figures(line.text, [by], total), line.style, roll=replace(line.roll, by=by))


COMMANDS = (Say, RollDice)
