"""A whole campaign at one point of its journal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from app.world.caching.indexes import differences
from app.world.caching.state import derived, derived_value
from app.world.cards.card import Card, Design, Spot
from app.world.cards.purse import Purse, purse_id
from app.world.character import Character
from app.world.contents import entity_classes
from app.world.effect import Effect
from app.world.entity import Entity, allow_only
from app.world.geometry.party_maps import PartyMaps
from app.world.scene import Token
from app.world.seats.bin_item import BinItem
from app.world.seats.seat import Seat
from app.world.torch import Torch
from app.world.waiting.call import Call

ENTITIES = entity_classes()
allow_only(ENTITIES)

_OWNERS = {
    "characters": attrgetter("id"),
    "effects": attrgetter("character"),
    "tokens": attrgetter("character"),
    "torches": attrgetter("character"),
    "cards": attrgetter("holder"),
    "purses": attrgetter("holder"),
}


@dataclass(frozen=True)
class Campaign(PartyMaps):
    """Its `Contents`, with what the rules ask of its maps, its seats and its characters."""

    def entities(self) -> Iterator[Entity]:
        for name in ENTITIES:
            yield from self.collection(name).values()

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
        """The heroes, and whoever is met on the scene or fighting. With nobody placed, everyone."""
        present = {*self.placed, *(fighter.id for fighter in self.fighters)}
        return [one for one in self.met if one.is_hero or not present or one.id in present]

    @property
    @derived_value
    def is_under_fog(self) -> bool:
        return self.scene is not None and self.scene.fog and not self.scene.talk

    @property
    @derived_value
    def adversaries_in_sight(self) -> frozenset[str]:
        """Those on the scene whom the party sees now."""
        seen = map(self.characters.__getitem__, frozenset(self.placed) - self.unseen)
        return frozenset(one.id for one in seen if not (one.is_hero or one.hidden))

    @property
    @derived_value
    def unmet(self) -> frozenset[str]:
        """Under fog, the adversaries who wait on the scene: not in sight, and not in the fight."""
        if not self.is_under_fog:
            return frozenset()
        others = frozenset(self.placed) - self.adversaries_in_sight
        return frozenset(
            id for id in others if not (self.characters[id].is_hero or self.is_fighting(id))
        )

    @property
    @derived
    def met(self) -> list[Character]:
        """The cast, less the `unmet`."""
        unmet = self.unmet
        return [one for one in self.cast if one.id not in unmet] if unmet else self.cast

    @property
    def free_heroes(self) -> list[Character]:
        """Those whom a newcomer can pick."""
        heroes = (one for one in self.cast if one.is_hero and not one.master)
        return [one for one in heroes if not self.seated(one.player)]

    def all_but(self, some: Iterable[Character]) -> list[Character]:
        left_out = {one.id for one in some}
        return [one for one in self.met if one.id not in left_out]

    def company_of(self, one: Character) -> list[Character]:
        return [other for other in self.at_hand if other.id != one.id and not other.absent]

    @property
    def fighters(self) -> list[Character]:
        return [self.characters[id] for id in self.fight.order] if self.fight else []

    def is_fighting(self, character: str) -> bool:
        return self.fight is not None and character in self.fight.places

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
        for name in self.replaced_since(earlier, ENTITIES):
            if name in _OWNERS:
                before, after = earlier.collection(name), self.collection(name)
                touched.update(map(_OWNERS[name], differences(before, after)))
            elif name != "fights" or _round(earlier) != _round(self):
                return None
        return touched

    def belongings(self, holder: str) -> list[Card | Purse]:
        return [*self.where(Card, "holder", holder), *self.where(Purse, "holder", holder)]

    def attached_to(self, character: str) -> list[Entity]:
        """What means nothing once the character is out of play."""
        return [
            *self.effects_about(character),
            *self.where(Call, "character", character),
            *self.where(Token, "character", character),
            *self.where(Torch, "character", character),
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


def contents_of(bin_item: BinItem) -> list[Entity]:
    bodies = bin_item.contents.items()
    return [ENTITIES[name].model_validate(body) for name, some in bodies for body in some]
