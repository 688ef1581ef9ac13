"""A whole campaign at one point of its journal."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal, TypeVar

from pydantic import Field

from app.world.caching.collections import Edited, Index, differences
from app.world.caching.state import State, derived, derived_value
from app.world.cards.card import Card, Design, Pile, Spot
from app.world.cards.purse import Purse, purse_id
from app.world.character import Character
from app.world.effect import Effect
from app.world.entity import Entity, Id, Json, Title
from app.world.fights.encounter import Encounter
from app.world.fights.fight import Fight
from app.world.geometry.fog import Canvas, FogMask
from app.world.geometry.layouts import LAYOUTS, Geometry
from app.world.geometry.obstacles import Obstacles
from app.world.geometry.placed import Placed, by_character
from app.world.geometry.zones import ZoneMap
from app.world.roll_table import RollTable
from app.world.scene import Door, Drawing, Fog, Point, Scene, Token, Walls, Zone
from app.world.seats.bin_item import BinItem
from app.world.seats.note import Note
from app.world.seats.pin import Pin
from app.world.seats.saved_roll import SavedRoll
from app.world.seats.seat import Claim, Seat
from app.world.waiting.call import Call
from app.world.waiting.question import Pause

E = TypeVar("E", bound=Entity)
Edits = Mapping[tuple[str, str], Entity | None]
"""By collection and id."""


class Setup(Entity):
    """The campaign's own fields."""

    collection = "setups"

    id: Literal["setup"] = "setup"
    name: Title
    game: Id
    scene: Id = ""
    """The scene that the table is looking at."""
    physical_dice: bool = False
    pause_card: bool = False
    """Somebody has asked for a pause. Nothing says who."""
    locked: bool = False
    """The invite seats nobody new."""
    day: int = 1
    night: int = 1
    """The day in the story, and the game night in the world."""
    house_rules: Json = Field(default_factory=dict)
    tables: Json = Field(default_factory=dict)
    """The campaign tables that the GM has changed, by id."""
    state: Json = Field(default_factory=dict)
    """What the game notes about the party as a whole, such as a journey.

    Everyone sees it, less the ids of the characters that are hidden from them.
    """


ENTITIES: dict[str, type[Entity]] = {
    kind.collection: kind
    for kind in (
        Setup, Seat, Claim, Character, Design, Card, Pile, Purse, Effect, Scene, Zone, Token,
        Walls, Door, Fog, Drawing, Fight, Pause, Call, Encounter, RollTable, Note, SavedRoll, Pin,
        BinItem,
    )
}  # fmt: skip

_OWNERS = {
    "characters": attrgetter("id"),
    "effects": attrgetter("character"),
    "tokens": attrgetter("character"),
    "cards": attrgetter("holder"),
    "purses": attrgetter("holder"),
}


@dataclass(frozen=True)
class Campaign(State):
    """Each collection is in the order of its ids, which is the order of creation.

    A change copies only the collection that it touches, so `is` tells what has not changed.
    """

    id: str
    seq: int = field(default_factory=int)
    setups: Mapping[str, Setup] = field(default_factory=dict)
    seats: Mapping[str, Seat] = field(default_factory=dict)
    saved_rolls: Mapping[str, SavedRoll] = field(default_factory=dict)
    pins: Mapping[str, Pin] = field(default_factory=dict)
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
    fogs: Mapping[str, Fog] = field(default_factory=dict)
    drawings: Mapping[str, Drawing] = field(default_factory=dict)
    fights: Mapping[str, Fight] = field(default_factory=dict)
    pauses: Mapping[str, Pause] = field(default_factory=dict)
    calls: Mapping[str, Call] = field(default_factory=dict)
    encounters: Mapping[str, Encounter] = field(default_factory=dict)
    roll_tables: Mapping[str, RollTable] = field(default_factory=dict)
    notes: Mapping[str, Note] = field(default_factory=dict)
    scraps: Mapping[str, BinItem] = field(default_factory=dict)

    def collection(self, name: str) -> Mapping[str, Entity]:
        entities: Mapping[str, Entity] = getattr(self, name)
        return entities

    def entities(self) -> Iterator[Entity]:
        for name in ENTITIES:
            yield from self.collection(name).values()

    def with_entity(self, collection: str, id: str, entity: Entity | None) -> "Campaign":
        """A copy in which the entity is set, or with None, gone."""
        return self.with_entities({(collection, id): entity})

    def with_entities(self, given: Edits) -> "Campaign":
        return self.edited(given).flattened() if given else self

    def edited(self, given: Edits) -> "Campaign":
        """The same, with no collection copied, for a draft that may make thousands of edits."""
        edits = _by_collection(given).items()
        changed = {name: self._searchable(name).edited(some) for name, some in edits}
        return self.but(**changed, _origin=self.origin) if given else self

    def flattened(self) -> "Campaign":
        """With its edits merged in, which makes it quicker to read."""
        found = ((name, self.collection(name)) for name in ENTITIES)
        flat = {name: each.flat for name, each in found if isinstance(each, Edited)}
        return self.but(**flat, _origin=None)

    @property
    def origin(self) -> "Campaign":
        """The campaign that a draft began from, and whose answers it may start from. Or itself."""
        origin: Campaign = vars(self).get("_origin") or self
        return origin

    def where(self, kind: type[E], field: str, value: str) -> Sequence[E]:
        """The entities whose field has that value, without going through the others."""
        return self._searchable(kind.collection).where(field, value)

    def _searchable(self, name: str) -> Index[Any] | Edited[Any]:
        entities = getattr(self, name)
        return entities if type(entities) in (Edited, Index) else self._index(name)

    @derived
    def _index(self, name: str) -> Index[Entity]:
        return Index(self.collection(name))

    @property
    def setup(self) -> Setup:
        return self.setups["setup"]

    @property
    def fight(self) -> Fight | None:
        return self.fights.get("fight")

    @property
    def scene(self) -> Scene | None:
        return self.scenes.get(self.setup.scene)

    @property
    @derived
    def gm(self) -> Seat:
        return next(seat for seat in self.seats.values() if seat.is_gm)

    @property
    def people(self) -> list[Seat]:
        """The seats that somebody sits in."""
        return [seat for seat in self.seats.values() if not (seat.removed or seat.screen)]

    @property
    def screen(self) -> Seat | None:
        return next((s for s in self.seats.values() if s.screen and not s.removed), None)

    @property
    @derived
    def cast(self) -> list[Character]:
        """The characters in play: all but those that wait in the bestiary or in an encounter."""
        return list(self.where(Character, "shelf", ""))

    @property
    def party(self) -> list[Character]:
        """The heroes who are here tonight."""
        return [one for one in self.cast if one.is_hero and not one.absent]

    @property
    def protagonists(self) -> list[Character]:
        """The party, without its followers."""
        return [hero for hero in self.party if not hero.master]

    @property
    @derived
    def at_hand(self) -> list[Character]:
        """The heroes, and whoever is on the scene or in the fight. With nobody placed, everyone."""
        present = {*self.placed, *(fighter.id for fighter in self.fighters)}
        return [one for one in self.cast if one.is_hero or not present or one.id in present]

    @property
    def free_heroes(self) -> list[Character]:
        """Those whom a newcomer can pick."""
        heroes = (one for one in self.cast if one.is_hero and not one.master)
        return [one for one in heroes if not self.seated(one.player)]

    def all_but(self, some: Iterable[Character]) -> list[Character]:
        left_out = {one.id for one in some}
        return [one for one in self.cast if one.id not in left_out]

    def company_of(self, one: Character) -> list[Character]:
        return [other for other in self.at_hand if other.id != one.id and not other.absent]

    @property
    def fighters(self) -> list[Character]:
        return [self.characters[id] for id in self.fight.order] if self.fight else []

    def is_fighting(self, character: str) -> bool:
        return self.fight is not None and character in self.fight.places

    @property
    @derived
    def geometry(self) -> Geometry | None:
        """Of the table's scene, unless that is only a picture to talk over."""
        return self.geometry_of(self.scene) if self.scene and not self.scene.talk else None

    def geometry_of(self, scene: Scene) -> Geometry:
        return self._geometry_of(scene.id)

    @derived
    def _geometry_of(self, id: str) -> Geometry:
        scene = self.scenes[id]
        return LAYOUTS[scene.layout](scene, self._zone_map_of(id), self._obstacles_of(id))

    @derived
    def _zone_map_of(self, id: str) -> ZoneMap:
        return ZoneMap(self.scenes[id], self.where(Zone, "scene", id))

    @derived
    def _obstacles_of(self, id: str) -> Obstacles:
        return Obstacles(self.walls_of(self.scenes[id]), tuple(self.where(Door, "scene", id)))

    @property
    def zone_map(self) -> ZoneMap | None:
        return self.geometry.zones if self.geometry else None

    def zone_map_of(self, scene: Scene) -> ZoneMap:
        return self._zone_map_of(scene.id)

    def walls_of(self, scene: Scene) -> Walls | None:
        return next(iter(self.where(Walls, "scene", scene.id)), None)

    def fog_of(self, scene: Scene) -> Fog | None:
        return next(iter(self.where(Fog, "scene", scene.id)), None)

    def fog_mask_of(self, scene: Scene) -> FogMask | None:
        """None while the scene's fog is off."""
        return self._fog_mask_of(scene.id) if scene.fog else None

    @derived
    def _fog_mask_of(self, id: str) -> FogMask:
        fog = self.fog_of(self.scenes[id])
        return FogMask(Canvas.of(self.scenes[id]), fog.revealed if fog else {})

    def is_fogged(self, scene: str, point: Point) -> bool:
        mask = self.fog_mask_of(self.scenes[scene])
        return mask is not None and mask.covers(point)

    @property
    @derived
    def placed(self) -> Mapping[str, Token]:
        """The tokens of the current scene, by character."""
        if self.scene is None:
            return {}
        if self._is_being_edited:
            return Placed(self.scene.id, self._searchable("tokens"), self.characters)
        return by_character(self.where(Token, "scene", self.scene.id), self.characters)

    @property
    @derived_value
    def _is_being_edited(self) -> bool:
        return isinstance(self.tokens, Edited) or isinstance(self.characters, Edited)

    def zone_of(self, character: str) -> Zone | None:
        return self.zones.get(self._zone_id_of(character))

    @derived_value
    def _zone_id_of(self, character: str) -> str:
        if not self._is_being_edited:
            return self._zone_ids.get(character, "")
        token = self.placed.get(character)
        zone = self.geometry.zone_at(token.point) if self.geometry and token else None
        return zone.id if zone else ""

    @property
    @derived_value
    def _zone_ids(self) -> dict[str, str]:
        geometry = self.geometry
        zones = ((id, geometry.zone_at(at.point)) for id, at in self.placed.items() if geometry)
        return {id: zone.id for id, zone in zones if zone}

    def seated(self, id: str | None) -> Seat | None:
        seat = self.seats.get(id or "")
        return seat if seat and not seat.removed else None

    def controller(self, character: str) -> Seat:
        """Who decides for a character: whoever it is lent to, its player, or else the GM."""
        known = self.characters.get(character)
        for one in filter(None, (known, known and self.characters.get(known.master))):
            if seat := self.seated(one.lent_to) or self.seated(one.player):
                return seat
        return self.gm

    @property
    @derived_value
    def controllers(self) -> dict[str, str]:
        """The id of the controller of each character in play."""
        return {one.id: self.controller(one.id).id for one in self.cast}

    def held_by(self, holder: str) -> list[tuple[Card, Design]]:
        return [(card, self.designs[card.design]) for card in self.where(Card, "holder", holder)]

    def lying_at(self, spot: Spot) -> list[tuple[Card, Design]]:
        """In any slot, unless the spot names one."""
        held = self.held_by(spot.holder)
        return [(c, d) for c, d in held if c.place is spot.place and spot.slot in ("", c.slot)]

    def touched_since(self, earlier: "Campaign") -> set[str] | None:
        """The ids of those whose sheet, effects, cards, coins or token have changed.

        None if something else has, which may concern anyone. What a fight notes of a turn does not.
        """
        touched: set[str] = set()
        for name in ENTITIES:
            before, after = earlier.collection(name), self.collection(name)
            if before is after:
                continue
            if name in _OWNERS:
                touched.update(map(_OWNERS[name], differences(before, after)))
            elif name != "fights" or _round(earlier) != _round(self):
                return None
        return touched

    def belongings(self, holder: str) -> list[Card | Purse]:
        return [*self.where(Card, "holder", holder), *self.where(Purse, "holder", holder)]

    def ties_of(self, character: str) -> list[Entity]:
        """What means nothing once the character is out of play."""
        return [
            *self.effects_about(character),
            *self.where(Call, "character", character),
            *self.where(Token, "character", character),
        ]

    def purse(self, holder: str, banked: bool = False) -> Purse:
        """An empty one, until something is put in it."""
        id = purse_id(holder, banked)
        return self.purses.get(id) or Purse(id=id, holder=holder, banked=banked)

    def effects_on(self, character: str) -> list[Effect]:
        return list(self.where(Effect, "character", character))

    def effects_of_kind(self, *conditions: str) -> list[Effect]:
        """Whoever bears them, in the order of their ids."""
        found = (one for each in conditions for one in self.where(Effect, "condition", each))
        return sorted(found, key=attrgetter("id"))

    def effects_about(self, character: str) -> Sequence[Effect]:
        """Those that it bears, and those that tie somebody to it."""
        borne, tied = self.effects_on(character), self.where(Effect, "other", character)
        if not tied:
            return borne
        return sorted({one.id: one for one in (*borne, *tied)}.values(), key=attrgetter("id"))


def _round(campaign: Campaign) -> tuple[int, tuple[str, ...]] | None:
    return (campaign.fight.round, campaign.fight.order) if campaign.fight else None


def _by_collection(given: Edits) -> dict[str, dict[str, Entity | None]]:
    edits: dict[str, dict[str, Entity | None]] = defaultdict(dict)
    for (name, id), entity in given.items():
        edits[name][id] = entity
    return edits


def contents_of(scrap: BinItem) -> list[Entity]:
    bodies = scrap.contents.items()
    return [ENTITIES[name].model_validate(body) for name, some in bodies for body in some]
