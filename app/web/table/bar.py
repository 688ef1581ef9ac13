"""The offers of the selected character, with the options that the person has set."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import compress

from app.referee.command_registry import parse_command
from app.referee.offers import calls_on, proposals_for, try_proposal
from app.referee.view.seat_view import View
from app.rules.proposal import Presentation, Proposal, Rank
from app.web.page.buttons import Button, button, fitted
from app.web.page.focus import Filled
from app.web.page.forms import overlay
from app.web.page.page import Page
from app.world.character import Character
from app.world.text import Text


@dataclass(frozen=True)
class ActionBar:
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


def bar_for(
    view: View, character: Character, target: Character | None, filled: Filled
) -> ActionBar:
    aimed = ("", target.id if target else "")
    proposals = [each for each in proposals_for(view, character) if each.target in aimed]

    def ranked(rank: Rank) -> list[Proposal]:
        return [proposal for proposal in proposals if proposal.rank is rank]

    def sharing(some: list[Proposal], lead: list[Proposal]) -> list[Button]:
        shown = lead[0].inputs if lead else ()
        return [button(view, p, filled, (i for i in p.inputs if i in shown)) for p in some]

    calls = [each for call in calls_on(view, character) for each in _fanned_out(view, call)]
    main, minor = ranked(Rank.MAIN), (button(view, proposal) for proposal in ranked(Rank.MINOR))
    bar = ActionBar(
        called=sharing(calls, calls),
        own=sharing(main, main),
        quick=sharing(ranked(Rank.QUICK), main),
        minor=[each for each in minor if each.offer.refusal is None],
        forms=ranked(Rank.FORM),
    )
    if view.seat.is_gm or not (impasse := bar.impasse):
        return bar
    # A form that is refused for the same reason would only say so again.
    refused = (try_proposal(view, form).refusal for form in bar.forms)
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


def form_for(view: View, character: Character | None, type: str, filled: Filled) -> Button | None:
    """The offer that a drawer is open on: one of the character's, or of the GM's own."""
    proposals = [
        *(proposals_for(view, character) if character else ()),
        *(view.game.book.gm_proposals(view.campaign) if view.seat.is_gm else ()),
    ]
    found = next((proposal for proposal in proposals if proposal.command.type == type), None)
    return fitted(view, found, filled) if found else None


def action_bar(page: Page) -> ActionBar | None:
    one = page.selected
    return bar_for(page.view, one, page.target, page.focus.bar) if one else None
