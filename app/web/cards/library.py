"""The card library: the game's ready designs beside the campaign's own."""

from dataclasses import dataclass
from heapq import nlargest

from app.games import GAMES
from app.i18n.language import language
from app.referee.view.seat_view import View
from app.rules.book.library import Library, ReadyPile
from app.rules.cards.ready_copies import next_names
from app.web.cards.search import words_on_cards
from app.web.rendering.searchable import Searchable
from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.entity import Json
from app.world.user_input.search import alphabetical

READY = "design-"
NEWEST = 5


@dataclass(frozen=True, slots=True)
class LibraryEntry:
    """An entry of the card library. `subject` opens its drawer."""

    subject: str
    design: Design
    is_own: bool = False

    @property
    def fields(self) -> Json:
        return self.design.model_dump(mode="json", exclude={"id", "listed"}, exclude_defaults=True)

    @property
    def source(self) -> Json:
        """The field by which `card.give` names it."""
        return {"source": self.design.id} if self.is_own else {"design": self.fields}

    def duplicate(self, view: View) -> Json:
        """Numbered, so that it sorts next to this one and can be told from it."""
        taken = (each.name for each in view.campaign.designs.values() if each.listed)
        return {**self.fields, "name": next_names(self.design.name, taken)[0]}


def patterns(view: View, lang: str, query: str = "", kind: str = "") -> list[LibraryEntry]:
    """In alphabetical order, but for the GM's newest. A player gets only the ready ones."""
    if not query:
        return _newest_first(view.campaign, view.seat.is_gm, lang, kind)
    return _of_kind(_shelved(view.campaign, view.seat.is_gm, lang).found(query), kind)


def kinds_among(found: list[LibraryEntry]) -> set[str]:
    return {each.design.kind for each in found}


def pattern(view: View, lang: str, subject: str) -> LibraryEntry | None:
    if (own := view.campaign.designs.get(subject)) and own.listed:
        return LibraryEntry(subject, own, is_own=True)
    design = ready(view, lang).designs.get(subject.removeprefix(READY))
    return LibraryEntry(subject, design) if design else None


def ready_piles(view: View, lang: str) -> list[tuple[ReadyPile, Json]]:
    """Each with its fields for `pile.create`."""
    piles = ready(view, lang).piles.values()
    dumped = ((pile, pile.model_dump(mode="json", exclude_defaults=True)) for pile in piles)
    return [(pile, {"pile_kind": body.pop("kind", pile.kind), **body}) for pile, body in dumped]


def ready(view: View, lang: str) -> Library:
    return view.game.library(language(lang))


@derived
def _shelved(campaign: Campaign, is_gm: bool, lang: str) -> Searchable[LibraryEntry]:
    game = GAMES[_game_of(campaign)]
    library, words_on = game.library(language(lang)), words_on_cards(game, lang)
    shipped = library.designs if _offers_ready_cards(campaign) else {}
    found = [LibraryEntry(READY + key, design) for key, design in shipped.items()]
    own = campaign.designs.values() if is_gm else ()
    found += (LibraryEntry(each.id, each, is_own=True) for each in own if each.listed)
    found.sort(key=lambda each: alphabetical(each.design.name))
    return Searchable(found, lambda each: words_on(each.design))


@derived_value
def _game_of(campaign: Campaign) -> str:
    """So that a new day or another scene does not have the library sorted again."""
    return campaign.setup.game


@derived_value
def _offers_ready_cards(campaign: Campaign) -> bool:
    return GAMES[campaign.setup.game].cards.offers_ready_cards(campaign)


@derived
def _newest_first(campaign: Campaign, is_gm: bool, lang: str, kind: str) -> list[LibraryEntry]:
    """A card that was just made must not vanish onto some other page."""
    found = _of_kind(_shelved(campaign, is_gm, lang).found(""), kind)
    newest = nlargest(NEWEST, (each.subject for each in found if each.is_own))
    return sorted(found, key=lambda each: each.subject not in newest)


def _of_kind(found: list[LibraryEntry], kind: str) -> list[LibraryEntry]:
    return [each for each in found if each.design.kind == kind] if kind else found
