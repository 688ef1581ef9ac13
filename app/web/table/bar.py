"""The offers of the selected character, with the options that the person has set."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

from app.referee.catalogue import parse_command
from app.referee.offers import Offer, OfferKind, calls_on, for_seat, proposals_for, vet
from app.referee.view.seat_view import View
from app.rules.proposal import Input, Presentation, Proposal, Rank, Widget
from app.rules.rolls.faces import Faces
from app.web.table.focus import Filled
from app.web.table.forms import overlay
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


@dataclass(frozen=True)
class Bar:
    called: list[Button]
    """The rolls that the GM has asked for. They share the options of the first."""
    own: list[Button]
    """The first is the likeliest. Its options are the ones on show."""
    quick: list[Button]
    minor: list[Button]
    forms: list[Proposal]

    @property
    def main(self) -> list[Button]:
        return [*self.called, *self.own]

    @property
    def leads(self) -> list[Button]:
        """The buttons whose options can be set."""
        return [*self.called[:1], *self.own[:1]]

    @property
    def impasse(self) -> Text | None:
        """The one reason for which all its own large buttons are refused, if there is just one."""
        reasons = {each.offer.refusal.text if each.offer.refusal else None for each in self.own}
        return reasons.pop() if len(reasons) == 1 else None


def bar_for(view: View, character: Character, target: Character | None, filled: Filled) -> Bar:
    aimed = ("", target.id if target else "")
    proposals = [each for each in proposals_for(view, character) if each.target in aimed]

    def ranked(rank: Rank) -> list[Proposal]:
        return [proposal for proposal in proposals if proposal.rank is rank]

    def sharing(some: list[Proposal], lead: list[Proposal]) -> list[Button]:
        shown = lead[0].inputs if lead else ()
        return [button(view, p, filled, (i for i in p.inputs if i in shown)) for p in some]

    calls = [each for call in calls_on(view, character) for each in _fanned_out(view, call)]
    main, minor = ranked(Rank.MAIN), (button(view, proposal) for proposal in ranked(Rank.MINOR))
    bar = Bar(
        called=sharing(calls, calls),
        own=sharing(main, main),
        quick=sharing(ranked(Rank.QUICK), main),
        minor=[each for each in minor if each.offer.refusal is None],
        forms=ranked(Rank.FORM),
    )
    if view.seat.is_gm or not (impasse := bar.impasse):
        return bar
    # A form that is refused for the same reason would only say so again.
    refused = (vet(view, form).refusal for form in bar.forms)
    still_open = (not refusal or refusal.text != impasse for refusal in refused)
    return replace(bar, forms=list(compress(bar.forms, still_open)))


def _fanned_out(view: View, proposal: Proposal) -> Iterator[Proposal]:
    """One for each choice of the input that is drawn as buttons, or else the proposal itself."""
    fan = next(
        (input for input in proposal.inputs if input.presentation is Presentation.BUTTONS), None
    )
    if fan is None:
        yield proposal
        return
    others = tuple(input for input in proposal.inputs if input is not fan)
    for choice in fan.choices:
        body = overlay(proposal.command.to_json(), [(fan.name, str(choice.value))])
        command, label = parse_command(view.game, body), Text("plain", text=choice.label)
        yield replace(proposal, command=command, label=label, inputs=others, heading=proposal.label)


def panel_buttons(view: View, character: Character | None) -> list[Button]:
    gms = view.game.book.gm_proposals(view.campaign) if view.seat.is_gm else ()
    proposals = proposals_for(view, character) if character else gms
    return [button(view, proposal) for proposal in proposals if proposal.rank is Rank.PANEL]


def form_for(view: View, character: Character | None, type: str, filled: Filled) -> Button | None:
    """The offer that a drawer is open on: one of the character's, or of the GM's own."""
    proposals = [
        *(proposals_for(view, character) if character else ()),
        *(view.game.book.gm_proposals(view.campaign) if view.seat.is_gm else ()),
    ]
    found = next((proposal for proposal in proposals if proposal.command.type == type), None)
    return fitted(view, found, filled) if found else None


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
        offer = vet(view, replace(proposal, command=parse_command(view.game, body)))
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
