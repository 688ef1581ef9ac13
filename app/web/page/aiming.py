"""The choice of targets in a form, each with the odds against it."""

from dataclasses import dataclass, replace

from app.referee.offers import try_proposal
from app.referee.view.seat_view import View
from app.rules.odds import Odds
from app.rules.proposal import Choice, Input, Proposal


@dataclass(frozen=True, slots=True)
class TargetChoice:
    choice: Choice
    odds: Odds | None
    is_veiled: bool


def target_choices(view: View, proposal: Proposal, input: Input) -> list[TargetChoice]:
    """Each is tried as the only target."""
    found = []
    for choice in input.choices:
        alone = proposal.command.but(**{input.name: (choice.value,)})
        offer = try_proposal(view, replace(proposal, command=alone))
        found.append(TargetChoice(choice, offer.odds, offer.is_veiled))
    return found
