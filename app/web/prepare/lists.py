"""What the Prepare tab lists: the game's ready content beside the campaign's own."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from app.i18n.language import language
from app.referee.view.seat_view import View
from app.rules.book.library import Figure, Library
from app.rules.cards.ready_copies import stem_of
from app.rules.proposal import Choice
from app.web.page.backstage import backstage
from app.web.rendering.searchable import Searchable
from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign
from app.world.character import BESTIARY, Character, Side
from app.world.entity import Json
from app.world.fights.encounter import Encounter
from app.world.scene import Layout, Scene, Zone, token_id
from app.world.text import Text
from app.world.user_input.search import alphabetical, matches

PAGE = 60
OFFERED = 200
LAYOUTS = tuple(Choice(layout, Text(f"board.layout.{layout}")) for layout in Layout)
"""How many creatures a drop-down list holds."""


@dataclass(frozen=True, slots=True)
class BestiaryEntry:
    """An entry of the bestiary. `subject` opens its drawer."""

    subject: str
    one: Figure | Character

    @property
    def name(self) -> str:
        return self.one.name

    @property
    def is_own(self) -> bool:
        return isinstance(self.one, Character)

    @property
    def source(self) -> Json:
        """The field by which `character.copy` names it."""
        if isinstance(self.one, Character):
            return {"character": self.one.id}
        return {"figure": self.one.model_dump(mode="json", exclude_defaults=True)}


Named = TypeVar("Named", BestiaryEntry, Scene, Character)


def creatures(view: View, lang: str, query: str = "") -> list[BestiaryEntry]:
    """The GM's own come first."""
    ready = Searchable(_ready(_library(view, lang).figures), _words_of)
    return [*_own(view.campaign).found(query), *ready.found(query)]


def adversaries(view: View, lang: str, query: str) -> list[BestiaryEntry]:
    return [each for each in creatures(view, lang, query) if each.one.side is not Side.HERO]


def ready_heroes(view: View, lang: str, query: str = "") -> list[BestiaryEntry]:
    """Those that the seat may bring in, and that are not in play yet."""
    playing = {one.name for one in view.campaign.cast}
    ready = view.game.ready_heroes(view.campaign, language(lang), view.seat.is_gm)
    found = _beside_own(view, ready)
    heroes = (each for each in found if each.one.side is Side.HERO and each.name not in playing)
    return [each for each in heroes if matches(query, each.name)]


def creature(view: View, lang: str, subject: str) -> BestiaryEntry | None:
    """An entry of the bestiary, or someone who waits in an encounter or on a scene."""
    if (one := view.campaign.characters.get(subject)) and one.shelf:
        return BestiaryEntry(subject, one)
    ready = _ready(_library(view, lang).figures)
    return next((each for each in ready if each.subject == subject), None)


def scenes(view: View, query: str = "") -> list[Scene]:
    return _sorted(
        scene
        for scene in view.campaign.scenes.values()
        if not query or matches(query, scene.name, *(zone.name for zone in zones(view, scene.id)))
    )


def encounters(view: View, query: str = "") -> list[Encounter]:
    """In the order of their making, which is usually the story's."""
    return [
        each
        for each in view.campaign.encounters.values()
        if not query
        or matches(query, each.name, each.notes, *(one.name for one in _on(view.campaign, each.id)))
    ]


def zones(view: View, scene: str) -> list[Zone]:
    return list(view.campaign.where(Zone, "scene", scene))


def waiting(view: View, on: Encounter | Scene) -> list[Character]:
    return _sorted(_on(view.campaign, on.id))


def packs(view: View, encounter: Encounter) -> dict[str, list[Character]]:
    """Its adversaries, grouped by their name without its number."""
    found: dict[str, list[Character]] = {}
    for one in waiting(view, encounter):
        found.setdefault(stem_of(one.name), []).append(one)
    return found


def post_of(view: View, scene: str, one: Character) -> Zone | None:
    """The zone where it will appear."""
    campaign = view.campaign
    token = campaign.tokens.get(token_id(scene, one.id))
    if token is None:
        return None
    return campaign.zone_map_of(campaign.scenes[token.scene]).zone_at(token.point)


def scene_in_front(view: View, scene: str) -> str:
    """Where the GM's newcomers go: the scene being drawn, or else the table's."""
    return scene if backstage(view, scene) else view.campaign.setup.scene


def _beside_own(view: View, figures: Mapping[str, Figure]) -> list[BestiaryEntry]:
    return [*_own(view.campaign).found(""), *_ready(figures)]


@derived
def _own(campaign: Campaign) -> Searchable[BestiaryEntry]:
    return Searchable(_sorted(BestiaryEntry(one.id, one) for one in _bestiary(campaign)), _words_of)


def _words_of(creature: BestiaryEntry) -> str:
    return f"{creature.name} {creature.one.secret}"


@derived_value
def _bestiary(campaign: Campaign) -> Sequence[Character]:
    """So that a wound in play does not have it sorted again."""
    return _on(campaign, BESTIARY)


def _on(campaign: Campaign, shelf: str) -> Sequence[Character]:
    return campaign.where(Character, "shelf", shelf)


def _ready(figures: Mapping[str, Figure]) -> list[BestiaryEntry]:
    return _sorted(BestiaryEntry(f"figure-{key}", one) for key, one in figures.items())


def _library(view: View, lang: str) -> Library:
    return view.game.library(language(lang))


def _sorted(entries: Iterable[Named]) -> list[Named]:
    return sorted(entries, key=lambda entry: alphabetical(entry.name))
