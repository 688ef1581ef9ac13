"""An offer as a button, with the options that the person has set."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from app.referee.command_registry import parse_command
from app.referee.offers import Offer, OfferKind, for_seat, proposals_for, try_proposal
from app.referee.view.seat_view import View
from app.rules.proposal import Input, Proposal, Rank, Widget
from app.rules.rolls.faces import Faces
from app.web.page.focus import Filled
from app.web.page.forms import overlay
from app.world.character import Character
from app.world.journal.change import value_at
from app.world.refusal import AgainstRule, NoRoom, Refusal
from app.world.text import Text


@dataclass(frozen=True)
class Button:
    offer: Offer
    inputs: tuple[Input, ...] = ()
    """The fields of its form that go with it."""
    overridable: bool = False

    @property
    def proposal(self) -> Proposal:
        return self.offer.proposal

    @property
    def usable(self) -> bool:
        """A refusal that can be passed, as the GM can pass a rule, asks whether to go on anyway."""
        return self.offer.refusal is None or self.overridable

    @property
    def command(self) -> dict[str, Any]:
        return {**self.proposal.command.to_json(), "only": [input.name for input in self.inputs]}

    @property
    def cost(self) -> Text | None:
        proposal = self.proposal
        return proposal.cost(proposal.command) if proposal.cost else None

    @property
    def options(self) -> list[Input]:
        """The inputs that the action bar tucks away."""
        return [input for input in self.inputs if not input.is_on_show]

    @property
    def dice(self) -> tuple[Faces, ...]:
        tried = self.offer.rehearsed
        return tried.view.game.dice.faces(tried.inputs) if tried and not tried.is_veiled else ()

    def value(self, input: Input) -> Any:
        fields = self.proposal.command.model_dump(mode="json")
        return value_at(fields, tuple(input.name.split(".")))


def panel_buttons(view: View, character: Character | None) -> list[Button]:
    gms = view.game.book.gm_proposals(view.campaign) if view.seat.is_gm else ()
    proposals = proposals_for(view, character) if character else gms
    return [button(view, proposal) for proposal in proposals if proposal.rank is Rank.PANEL]


def fitted(view: View, proposal: Proposal, filled: Filled) -> Button:
    """A form's button, with the proposal that fits what is filled in."""
    if proposal.refit:
        # What cannot be read is left to `button`, which shows the refusal.
        with suppress(Refusal):
            command = parse_command(view.game, overlay(proposal.command.to_json(), filled))
            proposal, filled = for_seat(view, proposal.refit(command)), ()
    return button(view, proposal, filled, proposal.inputs)


def button(
    view: View, proposal: Proposal, filled: Filled = (), inputs: Iterable[Input] = ()
) -> Button:
    inputs = tuple(inputs)
    try:
        body = overlay(proposal.command.to_json(), filled, [input.name for input in inputs])
        offer = try_proposal(view, replace(proposal, command=parse_command(view.game, body)))
    except Refusal as refusal:
        offer = Offer(proposal, OfferKind.ACTION, refusal)
    passable = (AgainstRule, NoRoom) if view.seat.is_gm else (NoRoom,)
    found = Button(offer, inputs, isinstance(offer.refusal, passable))
    return replace(found, offer=replace(offer, refusal=None)) if _awaits_words(found) else found


def _awaits_words(button: Button) -> bool:
    """Typing does not redraw a form, so a text that is still empty must not disable its button."""
    field = button.offer.refusal.field if button.offer.refusal else None
    texts = (each for each in button.inputs if each.widget is Widget.TEXT)
    return any(each.name == field and not button.value(each) for each in texts)
