"""The offers of the selected character, with the options that the person has set."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import compress
from typing import Any

from app.referee.command_registry import parse_command
from app.referee.commands.calls import AnswerCall
from app.referee.offers import buttons_for, calls_on, for_seat, proposals_for, try_proposal
from app.referee.view.seat_view import View
from app.rules.proposal import Input, Presentation, Proposal, Rank
from app.web.page.buttons import Button, button, fitted
from app.web.page.focus import Filled
from app.web.page.forms import overlay
from app.web.page.page import Page
from app.world.character import Character
from app.world.journal.change import value_at
from app.world.text import Text

MOST_OPENERS = 4
"""Of the forms that have a key. A drawer lists them all."""


@dataclass(frozen=True)
class ActionBar:
    called: list[Button]
    """The rolls that the GM has asked for. They share the options of the first."""
    own: list[Button]
    """The first is the likeliest. Its options are the ones on show."""
    quick: list[Button]
    minor: list[Button]
    forms: list[Proposal]
    keyed: int = 0
    """How many of the proposals have a key."""

    @property
    def main(self) -> list[Button]:
        return [*self.called, *self.own]

    @property
    def leads(self) -> list[Button]:
        """The buttons whose options can be set, each with those that no earlier one has."""
        return [*_bringing(self.called), *_bringing([*self.own, *self.quick] if self.own else [])]

    @property
    def can_aim(self) -> bool:
        """Not when the actions that have a key are spent, and all that is left is small."""
        has_large = any(each.proposal.key or not self.keyed for each in self.own)
        return has_large or (bool(self.own) and any(each.proposal.target for each in self.quick))

    @property
    def impasse(self) -> Text | None:
        """The one reason for which all its own large buttons are refused, if there is just one."""
        reasons = {each.offer.refusal.text if each.offer.refusal else None for each in self.own}
        return reasons.pop() if len(reasons) == 1 else None


def bar_for(
    view: View, character: Character, target: Character | None, filled: Filled
) -> ActionBar:
    proposals = list(buttons_for(view, character, target))

    def ranked(*ranks: Rank) -> list[Proposal]:
        return [proposal for rank in ranks for proposal in proposals if proposal.rank is rank]

    calls = [each for call in calls_on(view, character) for each in _fanned_out(view, call)]
    main, minor = ranked(Rank.MAIN), (button(view, proposal) for proposal in ranked(Rank.MINOR))
    own = _sharing(view, ranked(Rank.MAIN, Rank.QUICK), filled, has_lead=bool(main))
    keyed_forms = [form for form in ranked(Rank.FORM) if form.key]
    bar = ActionBar(
        called=_sharing(view, calls, filled),
        own=own[: len(main)],
        quick=own[len(main) :],
        minor=[each for each in minor if each.offer.refusal is None],
        forms=[*keyed_forms[:MOST_OPENERS], *(form for form in ranked(Rank.FORM) if not form.key)],
        keyed=sum(bool(each.key) for each in proposals),
    )
    if view.seat.is_gm or bar.keyed or not (impasse := bar.impasse):
        return bar
    # A form that is refused for the same reason would only say so again.
    refused = (try_proposal(view, form).refusal for form in bar.forms)
    still_open = (not refusal or refusal.text != impasse for refusal in refused)
    return replace(bar, forms=list(compress(bar.forms, still_open)))


def _sharing(
    view: View, proposals: list[Proposal], filled: Filled, has_lead: bool = True
) -> list[Button]:
    """All follow the options of the first. Those that a GM has designed also bring their own.

    One form holds them all, so of two options that share a name but differ, only the first is set.
    """
    shown: dict[str, tuple[Input, Any]] = {}
    is_designed = any(each.key or isinstance(each.command, AnswerCall) for each in proposals)
    buttons: list[Button] = []
    for proposal in proposals:
        values = proposal.command.model_dump(mode="json") if is_designed else {}
        own = [(each, value_at(values, tuple(each.name.split(".")))) for each in proposal.inputs]
        if has_lead and (is_designed or not buttons):
            shown = {pair[0].name: pair for pair in own} | shown
        followed = (pair[0] for pair in own if shown.get(pair[0].name) == pair)
        buttons.append(button(view, proposal, filled, followed))
    return buttons


def _bringing(buttons: list[Button]) -> Iterator[Button]:
    seen: set[str] = set()
    for each in buttons:
        if new := tuple(input for input in each.inputs if input.name not in seen):
            seen.update(input.name for input in new)
            yield replace(each, inputs=new)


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


def form_for(
    view: View,
    character: Character | None,
    subject: str,
    filled: Filled,
    target: Character | None = None,
) -> Button | None:
    """The offer that a drawer is open on: one of the character's, or of the GM's own."""
    if character and (keyed := view.game.form(view.campaign, character, target, subject)):
        return fitted(view, for_seat(view, keyed), filled)
    proposals = [
        *(proposals_for(view, character) if character else ()),
        *(view.game.book.gm_proposals(view.campaign) if view.seat.is_gm else ()),
    ]
    found = next((proposal for proposal in proposals if proposal.command.type == subject), None)
    return fitted(view, found, filled) if found else None


def action_bar(page: Page) -> ActionBar | None:
    one = page.selected
    return bar_for(page.view, one, page.target, page.focus.bar) if one else None
