"""What a campaign holds, and how that is edited and searched."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Self, TypeVar, get_args

from app.world.caching.indexes import EditedCollection, IndexedCollection
from app.world.caching.state import State, derived
from app.world.cards.card import Card, Design, Pile
from app.world.cards.purse import Purse
from app.world.character import Character
from app.world.effect import Effect
from app.world.entity import Entity
from app.world.feature import Feature, FeatureSighting
from app.world.fights.encounter import Encounter
from app.world.fights.fight import Fight
from app.world.roll_table import RollTable
from app.world.scene import Door, Drawing, Light, RevealedArea, Scene, Token, Walls, Zone
from app.world.seats.bin_item import BinItem
from app.world.seats.note import Note
from app.world.seats.pin import Pin
from app.world.seats.saved_roll import SavedRoll
from app.world.seats.seat import Claim, Seat
from app.world.setup import Setup
from app.world.torch import Torch
from app.world.waiting.call import Call
from app.world.waiting.question import PausedAction

E = TypeVar("E", bound=Entity)
EntityEdits = Mapping[tuple[str, str], Entity | None]
"""By collection and id."""


@dataclass(frozen=True)
class Contents(State):
    """Each collection is in the order of its ids, which is the order of creation.

    A change copies only the collection that it touches, so `is` tells what has not changed.
    """

    id: str
    seq: int = field(default_factory=int)
    setups: Mapping[str, Setup] = field(default_factory=dict)
    seats: Mapping[str, Seat] = field(default_factory=dict)
    claims: Mapping[str, Claim] = field(default_factory=dict)
    characters: Mapping[str, Character] = field(default_factory=dict)
    designs: Mapping[str, Design] = field(default_factory=dict)
    cards: Mapping[str, Card] = field(default_factory=dict)
    piles: Mapping[str, Pile] = field(default_factory=dict)
    purses: Mapping[str, Purse] = field(default_factory=dict)
    effects: Mapping[str, Effect] = field(default_factory=dict)
    scenes: Mapping[str, Scene] = field(default_factory=dict)
    zones: Mapping[str, Zone] = field(default_factory=dict)
    tokens: Mapping[str, Token] = field(default_factory=dict)
    walls: Mapping[str, Walls] = field(default_factory=dict)
    doors: Mapping[str, Door] = field(default_factory=dict)
    lights: Mapping[str, Light] = field(default_factory=dict)
    torches: Mapping[str, Torch] = field(default_factory=dict)
    fogs: Mapping[str, RevealedArea] = field(default_factory=dict)
    drawings: Mapping[str, Drawing] = field(default_factory=dict)
    features: Mapping[str, Feature] = field(default_factory=dict)
    sightings: Mapping[str, FeatureSighting] = field(default_factory=dict)
    fights: Mapping[str, Fight] = field(default_factory=dict)
    pauses: Mapping[str, PausedAction] = field(default_factory=dict)
    calls: Mapping[str, Call] = field(default_factory=dict)
    encounters: Mapping[str, Encounter] = field(default_factory=dict)
    roll_tables: Mapping[str, RollTable] = field(default_factory=dict)
    notes: Mapping[str, Note] = field(default_factory=dict)
    saved_rolls: Mapping[str, SavedRoll] = field(default_factory=dict)
    pins: Mapping[str, Pin] = field(default_factory=dict)
    scraps: Mapping[str, BinItem] = field(default_factory=dict)

    def collection(self, name: str) -> Mapping[str, Entity]:
        entities: Mapping[str, Entity] = getattr(self, name)
        return entities

    def with_entity(self, collection: str, id: str, entity: Entity | None) -> Self:
        """A copy in which the entity is set, or with None, gone."""
        return self.with_entities({(collection, id): entity})

    def with_entities(self, given: EntityEdits) -> Self:
        return self.edited(given).flattened() if given else self

    def edited(self, given: EntityEdits) -> Self:
        """The same, with no collection copied, for a draft that may make thousands of edits."""
        edits = _by_collection(given).items()
        changed = {name: self._searchable(name).edited(some) for name, some in edits}
        return self.but(**changed, _origin=self.origin) if given else self

    def flattened(self) -> Self:
        """With its edits merged in, which makes it quicker to read."""
        found = ((name, self.collection(name)) for name in _COLLECTIONS)
        flat = {name: each.flat for name, each in found if isinstance(each, EditedCollection)}
        return self.but(**flat, _origin=None)

    @property
    def origin(self) -> Self:
        """The campaign that a draft began from, and whose answers it may start from. Or itself."""
        origin: Self = vars(self).get("_origin") or self
        return origin

    def where(self, kind: type[E], field: str, value: str) -> Sequence[E]:
        """The entities whose field has that value, without going through the others."""
        return self._searchable(kind.collection).where(field, value)

    def _searchable(self, name: str) -> IndexedCollection[Any] | EditedCollection[Any]:
        entities = getattr(self, name)
        return (
            entities
            if type(entities) in (EditedCollection, IndexedCollection)
            else self._index(name)
        )

    @derived
    def _index(self, name: str) -> IndexedCollection[Entity]:
        return IndexedCollection(self.collection(name))

    @property
    def setup(self) -> Setup:
        return self.setups["setup"]

    @property
    def fight(self) -> Fight | None:
        return self.fights.get("fight")

    @property
    def scene(self) -> Scene | None:
        return self.scenes.get(self.setup.scene)


_COLLECTIONS = {each.name: each.type for each in fields(Contents) if each.name not in ("id", "seq")}


def entity_classes() -> dict[str, type[Entity]]:
    """By collection."""
    return {name: get_args(mapping)[1] for name, mapping in _COLLECTIONS.items()}


def _by_collection(given: EntityEdits) -> dict[str, dict[str, Entity | None]]:
    edits: dict[str, dict[str, Entity | None]] = defaultdict(dict)
    for (name, id), entity in given.items():
        edits[name][id] = entity
    return edits
