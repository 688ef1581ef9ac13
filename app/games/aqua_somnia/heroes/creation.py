"""A whole hero in one command: its nature, two kits, its gear and its starter pack."""

from app.games.aqua_somnia.archetypes.presets import PRESETS, with_archetype
from app.games.aqua_somnia.heroes.pack import OpenPack, free_slots, pack_for
from app.games.aqua_somnia.library.cards import ARCHETYPE_KITS, KITS, ready_designs
from app.games.aqua_somnia.tile import HeroTile
from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.words import Archetype, Feat, Kind, Slot
from app.rules.cards.moving import mint
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.placing import join_the_party
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character, Icon
from app.world.entity import Id, Label, Title
from app.world.journal import entry
from app.world.refusal import Invalid
from app.world.text import Text

NATURES = tuple(preset for preset in PRESETS.values() if not preset.by_kit)
"""The archetypes that are written on the tile. The others come with a kit."""
STARTING_KITS = KITS | {
    key: kit for key, kit in ARCHETYPE_KITS.items() if PRESETS[kit["traits"]["archetype"]].by_kit
}


class MakeHero(Command):
    """`major` and `minor` name ready kits. An `own_` trait makes a kit of that name instead."""

    type = "aqua-somnia.make"
    kind = entry.Kind.CASTING
    access = Access.PLAYER

    name: Title
    icon: Icon | None = None
    archetype: Archetype = Archetype.NONE
    major: Id = ""
    minor: Id = ""
    own_major: Label = ""
    own_minor: Label = ""
    gear: Id = ""
    identity: Label = ""
    motto: Label = ""
    passive: Label = ""
    weakness: Label = ""
    heroic: Label = ""
    feat: Feat = Feat.NONE
    heals_fast: bool = False
    sleeps_badly: bool = False
    pack: bool = True

    def run(self, draft: Draft) -> None:
        if PRESETS[self.archetype] not in NATURES:
            raise Invalid("invalid.choice", field="archetype")
        major = _kit(draft, Slot.MAJOR, self.major, self.own_major)
        minor = _kit(draft, Slot.MINOR, self.minor, self.own_minor)
        if major and major == minor:
            raise Invalid("aqua-somnia.same-kit", field="minor")
        hero = draft.put(self._hero(draft, self.icon or (major.icon if major else "user")))
        for slot, kit in ((Slot.MAJOR, major), (Slot.MINOR, minor)):
            if kit:
                mint(draft, kit, Spot(Place.EQUIPPED, hero.id, slot.value))
        join_the_party(draft, hero.id)
        draft.note(Text("seat.plays", seat=draft.seat.name, name=hero.named), icon="user")
        self._outfit(draft, hero)

    def _hero(self, draft: Draft, icon: str) -> Character:
        words = self.model_dump(include={*HeroTile.model_fields} - {"pack"})
        sheet = with_archetype(HeroTile(**words), self.archetype).to_json()
        player = None if draft.seat.is_gm else draft.seat.id
        return Character(id=draft.new_id(), name=self.name, icon=icon, player=player, sheet=sheet)

    def _outfit(self, draft: Draft, hero: Character) -> None:
        """One slot of the holder is kept for a first loot. The other cards stay in the pack."""
        share, left = OpenPack(character=hero.id, gear=self.gear), pack_for(draft.campaign, hero)
        if self.pack:
            share = share.but(gold=left.gold, cards=left.cards[: free_slots(draft, hero) - 1])
        if share.gold or share.cards or share.gear:
            share.run(draft)


def _kit(draft: Draft, slot: Slot, key: str, own: str) -> Design | None:
    if own:
        traits = Traits().to_json()
        return Design(id="", name=own, kind=Kind.KIT.value, icon="star", traits=traits)
    if key and key not in STARTING_KITS:
        raise Invalid("invalid.choice", field=slot.value)
    return ready_designs(draft.translate).get(key)
