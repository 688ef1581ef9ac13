"""The card library: the game's ready designs beside the campaign's own."""

from collections.abc import Mapping
from dataclasses import dataclass
from heapq import nlargest

from app.referee.view import View
from app.rules.library import next_names
from app.rules.ready import Library, ReadyPile
from app.web.cards.finding import finder
from app.web.language import language
from app.world.card import Design
from app.world.entity import Json
from app.world.memo import by_identity
from app.world.search import alphabetical

READY = "design-"
NEWEST = 5
NONE_OF_ITS_OWN: Mapping[str, Design] = {}


@dataclass(frozen=True, slots=True)
class Pattern:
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


def patterns(view: View, lang: str, query: str = "", kind: str = "") -> list[Pattern]:
    """In alphabetical order, but for the GM's newest. A player gets only the ready ones."""
    own = view.campaign.designs if view.seat.is_gm else NONE_OF_ITS_OWN
    shelved, is_found = _shelved(ready(view, lang), own), finder(view, lang, query)
    found = [each for each in shelved if kind in ("", each.design.kind) and is_found(each.design)]
    # A card that was just made must not vanish onto some other page.
    newest = () if query else nlargest(NEWEST, (each.subject for each in found if each.is_own))
    return sorted(found, key=lambda each: each.subject not in newest)


def pattern(view: View, lang: str, subject: str) -> Pattern | None:
    if (own := view.campaign.designs.get(subject)) and own.listed:
        return Pattern(subject, own, is_own=True)
    design = ready(view, lang).designs.get(subject.removeprefix(READY))
    return Pattern(subject, design) if design else None


def ready_piles(view: View, lang: str) -> list[tuple[ReadyPile, Json]]:
    """Each with its fields for `pile.create`."""
    piles = ready(view, lang).piles.values()
    dumped = ((pile, pile.model_dump(mode="json", exclude_defaults=True)) for pile in piles)
    return [(pile, {"pile_kind": body.pop("kind", pile.kind), **body}) for pile, body in dumped]


def ready(view: View, lang: str) -> Library:
    return view.game.library(language(lang))


@by_identity(8)
def _shelved(library: Library, designs: Mapping[str, Design]) -> list[Pattern]:
    found = [Pattern(READY + key, design) for key, design in library.designs.items()]
    found += (Pattern(each.id, each, is_own=True) for each in designs.values() if each.listed)
    return sorted(found, key=lambda each: alphabetical(each.design.name))
