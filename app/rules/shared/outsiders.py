"""Whoever is left out of a fight has no turn in it, and so cannot act on its fighters."""

from collections.abc import Iterable

from app.rules.command import Access, Command, Deed
from app.rules.draft import Draft
from app.world.journal.change import strings_in


def refuse_outsiders(draft: Draft, command: Command) -> None:
    """Holds for every deed of every game, whichever of its fields names a fighter."""
    if not isinstance(command, Deed) or command.open_to_outsiders:
        return
    if command.access is not Access.REFEREE and _is_left_out(draft, command.character):
        require_in_the_fight(draft, command.character, strings_in(command.to_json()))


def require_in_the_fight(draft: Draft, character: str, targets: Iterable[str]) -> None:
    """Unless none of the targets is in it either."""
    if _is_left_out(draft, character):
        targets_no_fighter = not any(map(draft.campaign.is_fighting, targets))
        draft.require(
            targets_no_fighter, "outside-the-fight", "", name=draft.character(character).named
        )


def _is_left_out(draft: Draft, character: str) -> bool:
    fight = draft.campaign.fight
    return fight is not None and character not in fight.places
