"""What a seat can do now. Each offer is tried on a scratch copy, so none can contradict a rule."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain

from app.cached import cached_property
from app.referee.actions.real_play import price_of
from app.referee.areas import awaiting_aim, caught_by, is_veiled, odds_against, with_first_aim
from app.referee.commands.answers import AnswerQuestion
from app.referee.commands.calls import AnswerCall
from app.referee.commands.fights import NextTurn, StartFight
from app.referee.permissions import check_access
from app.referee.rehearsal import Rehearsal, rehearse, scratch_draft
from app.referee.view.seat_view import View
from app.rules.areas.aimed import Aimed
from app.rules.command import Access, Action, Command
from app.rules.odds import Odds
from app.rules.proposal import Input, Proposal, Rank, Widget
from app.rules.turns import turn_after
from app.world.cards.card import Card
from app.world.character import Character
from app.world.journal.change import with_value
from app.world.refusal import Refusal
from app.world.text import Text
from app.world.waiting.question import Option, Question


class OfferKind(StrEnum):
    ACTION = "action"
    ANSWER = "answer"
    TURN = "turn"


@dataclass(frozen=True)
class Offer:
    proposal: Proposal
    kind: OfferKind
    refusal: Refusal | None = None
    rehearsed: Rehearsal | None = None

    def __post_init__(self) -> None:
        """A traceback would keep every caller's variables, and this offer among them."""
        if refusal := self.refusal:
            refusal.__traceback__ = refusal.__context__ = refusal.__cause__ = None

    @cached_property
    def odds(self) -> Odds | None:
        """Worked out only when it is read."""
        if self.rehearsed and self.is_an_area:
            return odds_against(self.rehearsed, self.victim) if self.victim else None
        if self.rehearsed and self.proposal.odds:
            return None if self.is_veiled else self.proposal.odds(self.rehearsed.inputs)
        return self.rehearsed.odds if self.rehearsed else None

    @property
    def is_veiled(self) -> bool:
        if self.rehearsed and self.is_an_area:
            return self.victim is not None and is_veiled(self.rehearsed.view, self.victim)
        return self.rehearsed is not None and self.rehearsed.is_veiled

    @property
    def is_an_area(self) -> bool:
        tried = self.rehearsed.command if self.rehearsed else None
        return isinstance(tried, Aimed) and tried.aim is not None

    @cached_property
    def victim(self) -> Character | None:
        """The proposal's target, if its area catches it. The odds are then that one's."""
        target = self.proposal.target
        return caught_by(self.rehearsed, target) if self.rehearsed and target else None

    @property
    def postable(self) -> Command:
        """An area has the aim that it was tried with. A page posts it without, to aim it."""
        tried = self.rehearsed if self.is_an_area else None
        return (tried or self.proposal).command


def offers(view: View, character: str | None = None) -> list[Offer]:
    return list(each_offer(view, character))


def each_offer(view: View, character: str | None = None, actions: bool = True) -> Iterator[Offer]:
    """Every offer that can be posted as it is: answers, then actions, then the turn.

    They are made as they are read, and none is kept: a fight has some for each pair of enemies.
    """
    allowed = (offer for offer in _tried(view, character, actions) if offer.refusal is None)
    return (offer for offer in allowed if not _misses_its_target(offer))


def _misses_its_target(offer: Offer) -> bool:
    return offer.is_an_area and bool(offer.proposal.target) and offer.victim is None


def _tried(view: View, character: str | None, actions: bool) -> Iterator[Offer]:
    for _, question in view.questions:
        asked = question.prompt.character
        if view.controls(asked) and character in (None, asked):
            yield from (answer_offer(view, question, each) for each in question.prompt.options)
    for actor in view.mine if actions else ():
        if character in (None, actor.id):
            yield from _actions_of(view, actor)
    if view.seat.is_gm and character is None:
        yield from (
            try_proposal(view, proposal) for proposal in view.game.book.gm_proposals(view.campaign)
        )
        yield from [] if view.game.solo else [turn_offer(view)]


def _actions_of(view: View, actor: Character) -> Iterator[Offer]:
    held = (card for card, _ in view.campaign.held_by(actor.id))
    of_cards = (proposal for card in held for proposal in card_proposals(view, card))
    proposals = chain(calls_on(view, actor), proposals_for(view, actor), of_cards)
    return (try_proposal(view, each) for each in proposals)


def proposals_for(view: View, character: Character) -> Iterator[Proposal]:
    return _open_to(view, view.game.proposals(view.campaign, character))


def buttons_for(view: View, character: Character, target: Character | None) -> Iterator[Proposal]:
    return _open_to(view, view.game.buttons(view.campaign, character, target))


def card_proposals(view: View, card: Card) -> Iterator[Proposal]:
    """What the game lets its holder do with it, beyond moving it about."""
    if holder := view.campaign.characters.get(card.holder):
        yield from _open_to(view, view.game.cards.proposals(view.campaign, holder, card))


def _open_to(view: View, proposals: Iterable[Proposal]) -> Iterator[Proposal]:
    for proposal in proposals:
        if view.seat.is_gm or proposal.command.access is not Access.GM:
            yield for_seat(view, proposal)


def for_seat(view: View, proposal: Proposal) -> Proposal:
    """Less the inputs that only the GM may set."""
    if view.seat.is_gm:
        return proposal
    barred = proposal.command.gm_fields
    return replace(proposal, inputs=tuple(i for i in proposal.inputs if i.name not in barred))


def calls_on(view: View, character: Character) -> Iterator[Proposal]:
    """The rolls that the GM has asked of the character."""
    for call in view.campaign.calls.values():
        if call.character == character.id:
            rule = str(call.command["type"])
            options = view.game.book.call_options(view.campaign, character, call.command)
            inputs = tuple(replace(each, name=f"options.{each.name}") for each in options)
            command = AnswerCall(character=character.id, call=call.id)
            for each in (option for option in options if option.start is not None):
                preset = with_value(command.options, tuple(each.name.split(".")), each.start)
                command = command.but(options=preset)
            hint = Text("call.secret" if call.secret else "call.open")
            yield Proposal(command, call.label, rule, "bell", Rank.MAIN, hint, inputs=inputs)


def try_proposal(view: View, proposal: Proposal, kind: OfferKind = OfferKind.ACTION) -> Offer:
    command = proposal.command
    if area := awaiting_aim(view, command):
        command = with_first_aim(view, area, proposal.target)
    try:
        return Offer(proposal, kind, rehearsed=rehearse(view, command))
    except Refusal as refusal:
        return Offer(proposal, kind, refusal)


def odds_for(view: View, command: Command) -> Odds | None:
    """Raises the `Refusal` that posting the command would get. Changes nothing."""
    if not isinstance(command, Action | AnswerCall):
        check_access(view.campaign, view.seat, command)
        return None
    return rehearse(view, command).odds


def answer_offer(view: View, question: Question, option: Option) -> Offer:
    shares = {share.id: share.default for share in option.shares}
    command = AnswerQuestion(question=question.id, option=option.id, shares=shares)
    inputs = tuple(
        Input(f"shares.{share.id}", share.label, Widget.NUMBER, most=share.most)
        for share in option.shares
    )
    label = Text("plain", text=option.label)
    proposal = Proposal(command, label, question.prompt.rule, hint=option.detail, inputs=inputs)
    try:
        scratch_draft(view).pay(*price_of(option, shares))
    except Refusal as refusal:
        return Offer(proposal, OfferKind.ANSWER, refusal)
    return Offer(proposal, OfferKind.ANSWER)


def turn_offer(view: View) -> Offer:
    fight = view.campaign.fight
    if fight is None:
        return try_proposal(view, Proposal(StartFight(), Text("fight.start")), OfferKind.TURN)
    turn = turn_after(view.game.turns.order(fight), fight.turn)
    label = view.game.turns.label(view.campaign, turn) if turn else Text("fight.next-round")
    return try_proposal(
        view, Proposal(NextTurn(round=fight.round, turn=fight.turn), label), OfferKind.TURN
    )
