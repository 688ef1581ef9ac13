"""Cards on paper, nine to a page."""

from collections.abc import Iterator
from itertools import islice, repeat

from fastapi import APIRouter, Request, Response

from app.referee.view.seat_view import View
from app.web.cards.faces import Face, face_of
from app.web.cards.groups import group_named
from app.web.cards.library import patterns
from app.web.http import site
from app.web.http.signin import seated
from app.web.page.focus import Focus
from app.web.page.live import Live
from app.web.page.page import Page
from app.world import limits
from app.world.cards.card import Place
from app.world.refusal import Missing

router = APIRouter(prefix="/t/{campaign}/{seat}")

MOST_PRINTED = 9 * 250


@router.get("/cards")
async def printed_cards(request: Request) -> Response:
    """Those of a `heap`, or of a `character`, or else what `search` and `kind` find."""
    room, seat = await seated(request, limits.FILES)
    page = Page(Live(request, room, room.now, seat), Focus.read(dict(request.query_params)))
    return await room.read(lambda: _printed(request, page))


def _printed(request: Request, page: Page) -> Response:
    faces = _faces(page.view, page.focus, site.language_of(request).code)
    printed, is_cut = list(islice(faces, MOST_PRINTED)), next(faces, None) is not None
    return site.page(request, "cards/print.html", page=page, faces=printed, is_cut=is_cut)


def _faces(view: View, focus: Focus, lang: str) -> Iterator[Face]:
    if group := group_named(view, focus.heap):
        held = group.matching(focus.search, lang)
    elif focus.character in view.campaign.characters:
        held = view.campaign.held_by(focus.character)
    elif focus.heap or focus.character:
        raise Missing("not-found")
    else:
        found = patterns(view, lang, focus.search, focus.kind)
        yield from (face_of(view, each.design) for each in found)
        return
    for card, design in held:
        # A deck is to be shuffled, so each copy gets a card. Any other stack shows its count.
        copies = card.quantity if card.place is Place.DECK else 1
        yield from repeat(
            face_of(view, design, card.but(quantity=1) if copies > 1 else card), copies
        )
