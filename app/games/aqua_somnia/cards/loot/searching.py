"""Searching a creature's card for an object."""

from dataclasses import dataclass

from app.games.aqua_somnia.card_traits import GEAR, CardTraits
from app.games.aqua_somnia.cards.loot import narration
from app.games.aqua_somnia.cards.loot.creature_cards import WELL_EQUIPPED, spend_for_loot
from app.games.aqua_somnia.cards.qualities_and_prices import (
    COMMUN,
    INHABITUEL,
    MEDIOCRE,
    RARE,
    receive,
)
from app.games.aqua_somnia.terms import CardKind, Quality
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.play import Play
from app.world.cards.card import Design, Place
from app.world.entity import Id
from app.world.text import Name
from app.world.waiting.question import Option

FINDS = {"white": (MEDIOCRE,), "blue": (COMMUN,), "red": (RARE, INHABITUEL), "black": (RARE,)}
"""The best first, so that the GM's default is the least."""
MOST_NAMED = 6
"""Of the GM's own designs, offered for each quality."""


@dataclass(frozen=True, slots=True)
class Search:
    searcher: Name
    creature: str
    finds: tuple[Option, ...]
    """Each is one of the GM's designs, or a quality to draw from."""


def search(play: Play, case: Search) -> None:
    """Page 36. The card turns into an object, which the GM picks or leaves to chance."""
    play.say(narration.searches(case.searcher, case.creature))
    found = play.ask("find", narration.ask_find(case.creature, case.finds))
    play.at_end(_find, case.searcher.character, str(found.value))


def search_qualities(creature: CardTraits) -> tuple[Quality, ...]:
    """Page 36. By its rank, and better on a blue Tank, Assassin or Expert."""
    # Ruling: extras can be searched too.
    better = creature.die == "blue" and creature.archetype in WELL_EQUIPPED
    return (INHABITUEL, COMMUN) if better else FINDS[creature.die]


def _find(draft: Draft, character: str, choice: str) -> None:
    """The card turns into the object itself."""
    if choice in tuple(Quality):
        ready = game_of(draft).library(draft.translate).designs.values()
        pool = [*_own_gear(draft, choice), *(each for each in ready if _is_gear(each, choice))]
        design, draft.revealing = pool[draft.chance.below(len(pool))], True
    else:
        design = draft.find(draft.campaign.designs, choice)
    receive(draft, character, design, "aqua-somnia.loot", Place.BAG)


def _is_gear(design: Design, quality: str) -> bool:
    return design.kind in GEAR and design.quality == quality


def _own_gear(draft: Draft, quality: str) -> list[Design]:
    return [d for d in draft.campaign.designs.values() if d.listed and _is_gear(d, quality)]


class SearchCreature(Action[Search]):
    """Turns a creature's card into a real object, of a quality that goes with its rank."""

    type = "aqua-somnia.search"
    inputs = Search
    rule = staticmethod(search)

    card: Id

    def run(self, draft: Draft) -> Search:
        held = spend_for_loot(draft, self.character, self.card, CardKind.CREATURE)
        qualities = search_qualities(held.traits)
        own = [
            Option(each.id, each.name, quality.label, icon=each.icon)
            for quality in qualities
            for each in _own_gear(draft, quality)[-MOST_NAMED:]
        ]
        drawn = map(narration.any_object_of, qualities)
        return Search(draft.character(self.character).named, held.design.name, (*own, *drawn))
