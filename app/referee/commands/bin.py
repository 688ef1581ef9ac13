"""The bin. An undo takes a deletion back at once; the bin gives the thing back at any time."""

from typing import TypeGuard

from app.referee.upgrades import up_to_date
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world import limits
from app.world.campaign import contents_of
from app.world.cards.card import Card, Design
from app.world.character import BESTIARY, Character
from app.world.entity import Entity, Id, Json
from app.world.feature import Feature, FeatureKind
from app.world.fights.encounter import Encounter
from app.world.journal.entry import Kind
from app.world.line import Line
from app.world.queries.features import features_on
from app.world.queries.references import has_broken_reference
from app.world.refusal import Conflict, Missing
from app.world.scene import Scene
from app.world.seats.bin_item import BinItem
from app.world.seats.note import Note
from app.world.text import Text


def move_to_bin(draft: Draft, name: str, thing: Entity, *with_it: Entity) -> None:
    """Removes them, and keeps them in the sender's bin."""
    campaign, owner = draft.campaign, draft.seat.id
    # A design may leave the library while its last cards are in the bin.
    designs = {
        card.design: campaign.designs[card.design] for card in with_it if isinstance(card, Card)
    }
    contents: dict[str, tuple[Json, ...]] = {}
    for each in (thing, *with_it, *(design.but(listed=False) for design in designs.values())):
        contents[each.collection] = (*contents.get(each.collection, ()), each.to_json())
    set_there = [each for each in campaign.encounters.values() if each.scene == thing.id]
    draft.put_all([each.but(scene="") for each in set_there])
    item = BinItem(
        id=draft.new_id(),
        kind=thing.collection,
        name=name,
        owner=owner,
        contents=contents,
        encounters=tuple(each.id for each in set_there),
    )
    alike = [each for each in campaign.scraps.values() if _same_bin(each, item)]
    draft.remove(thing, *with_it, *alike[: max(0, len(alike) + 1 - limits.BIN_ITEMS)])
    draft.put(item)


def _same_bin(one: BinItem, other: BinItem) -> bool:
    """Notes are counted apart: what is done to them is final, and would block an undo."""
    return one.owner == other.owner and (one.kind == Note.collection) == (
        other.kind == Note.collection
    )


class OnBinItem(Command):
    access = Access.ANYONE

    scrap: Id
    """Its id in the state's `bin`, which is the sender's own."""

    def remove_item(self, draft: Draft, told: str) -> BinItem:
        item = draft.campaign.scraps.get(self.scrap)
        if item is None or item.owner != draft.seat.id:
            raise Missing("not-found", field="scrap")
        if item.kind == Note.collection:
            draft.kind = Kind.NOTE
        draft.remove(item)
        draft.say(Line(Text(told, name=item.name), icon="trash", audience=(item.owner,)))
        return item


class Restore(OnBinItem):
    """Brings something back from the bin.

    What rested on something that has gone since, such as a token on its scene, is left out.
    """

    type = "bin.restore"

    def run(self, draft: Draft) -> None:
        contents = contents_of(item := self.remove_item(draft, "bin.restored"))
        back = [_as_now(draft, each) for each in contents if _is_missing(draft, each)]
        for entrance in filter(_is_entrance, back):  # A scene has one.
            draft.remove(*features_on(draft.campaign, entrance.scene, FeatureKind.ENTRANCE))
        draft.put_all(back)
        if any(isinstance(e, Feature) and has_broken_reference(draft.campaign, e) for e in back):
            raise Conflict("scene-in-the-bin", name=item.name)  # Or a chest's cards would be lost.
        for each in back:
            if has_broken_reference(draft.campaign, each):
                _drop_broken_reference(draft, each)
        for encounter in draft.campaign.encounters.values():
            if encounter.id in item.encounters and not encounter.scene:
                scene = next(each for each in contents if isinstance(each, Scene))
                draft.put(encounter.but(scene=scene.id))


class Destroy(OnBinItem):
    """Takes something out of the bin for good."""

    type = "bin.delete"

    def run(self, draft: Draft) -> None:
        self.remove_item(draft, "bin.deleted")


def _as_now(draft: Draft, entity: Entity) -> Entity:
    """The game may have been upgraded while it was in the bin."""
    return up_to_date(game_of(draft), entity) if isinstance(entity, Character) else entity


def _is_entrance(entity: Entity) -> TypeGuard[Feature]:
    return isinstance(entity, Feature) and entity.kind is FeatureKind.ENTRANCE


def _is_missing(draft: Draft, entity: Entity) -> bool:
    """A design that left the library may have stayed on for its cards."""
    present = draft.campaign.collection(entity.collection).get(entity.id)
    return present is None or (isinstance(entity, Design) and entity.listed)


def _drop_broken_reference(draft: Draft, entity: Entity) -> None:
    match entity:
        case Character():
            draft.put(entity.but(shelf=BESTIARY))
        case Encounter():
            draft.put(entity.but(scene=""))
        case _:
            draft.remove(entity)


COMMANDS = (Restore, Destroy)
