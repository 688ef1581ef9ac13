"""Acting on several characters, without telling the players of those whom they do not see."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from app.rules.draft import Draft
from app.rules.shared.sight import is_unseen
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.line import GM, Audience


def unseen_last(campaign: Campaign, characters: Iterable[Character]) -> list[Character]:
    """So that the numbers of the others' steps, and their ids, do not count the unseen."""
    return sorted(characters, key=lambda one: is_unseen(campaign, one))


def witnesses_of(campaign: Campaign, characters: Sequence[Character]) -> Audience:
    """Everyone, unless none of them is seen: then the GM, and those who play them."""
    if not all(is_unseen(campaign, one) for one in characters):
        return None
    seats = (campaign.controller(one.id) for one in characters)
    return GM, *sorted({seat.id for seat in seats if not seat.is_gm})


@contextmanager
def narrowed(draft: Draft, audience: Audience) -> Iterator[None]:
    """Only that audience reads what is said meanwhile, and hears the questions that are asked."""
    before, told = draft.audience, len(draft.lines)
    if audience is None:
        yield
        return
    draft.audience = only = tuple(it for it in audience if it == GM or it in (before or audience))
    try:
        yield
    finally:
        draft.audience = before
    draft.lines[told:] = [replace(it, audience=it.audience or only) for it in draft.lines[told:]]
