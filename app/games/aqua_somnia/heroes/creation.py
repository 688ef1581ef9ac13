"""Page 8. A whole hero in one command: its archetype, two kits, its gear and its starter pack."""

from app.games.aqua_somnia.card_traits import CardTraits
from app.games.aqua_somnia.character.archetypes.presets import PRESETS, with_archetype
from app.games.aqua_somnia.heroes import narration
from app.games.aqua_somnia.heroes.starter_pack import OpenPack, free_slots, pack_for
from app.games.aqua_somnia.sheet import HeroTile
from app.games.aqua_somnia.terms import Archetype, CardKind, Feat, Slot
from app.rules.cards.moving import create_card
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.placing import join_the_party
from app.world.cards.card import Design, Place, Spot
from app.world.character import Character, Icon
from app.world.entity import Id, Label, Title, parsed
from app.world.journal import entry
from app.world.refusal import Invalid

TILE_ARCHETYPES = tuple(preset for preset in PRESETS.values() if not preset.by_kit)
"""The archetypes that are written on the tile. The others come with a kit."""


class MakeHero(Command):
    """Makes the sender's hero."""

    type = "aqua-somnia.make"
    kind = entry.Kind.CASTING
    access = Access.PLAYER

    name: Title
    icon: Icon | None = None
    archetype: Archetype = Archetype.NONE
    """One that is written on the tile. The others come with a kit."""
    major: Id = ""
    """The id of a kit in the game's library, for the major trait."""
    minor: Id = ""
    """The same, for the minor trait."""
    own_major: Label = ""
    """Makes a kit of that name in place of `major`."""
    own_minor: Label = ""
    """The same, in place of `minor`."""
    gear: Id = ""
    """The id of its basic gear in the game's library."""
    identity: Label = ""
    motto: Label = ""
    passive: Label = ""
    weakness: Label = ""
    heroic: Label = ""
    feat: Feat = Feat.NONE
    heals_fast: bool = False
    sleeps_badly: bool = False
    pack: bool = True
    """It takes what is left of the starter pack, as far as leaves a slot of its holder free."""

    def run(self, draft: Draft) -> None:
        if PRESETS[self.archetype] not in TILE_ARCHETYPES:
            raise Invalid("invalid.choice", field="archetype")
        major = _kit(draft, Slot.MAJOR, self.major, self.own_major)
        minor = _kit(draft, Slot.MINOR, self.minor, self.own_minor)
        if major and major == minor:
            raise Invalid("aqua-somnia.same-kit", field="minor")
        hero = draft.put(
            self._hero(draft, self.icon or (major.icon if major else narration.HERO_ICON))
        )
        for slot, kit in ((Slot.MAJOR, major), (Slot.MINOR, minor)):
            if kit:
                create_card(draft, kit, Spot(Place.EQUIPPED, hero.id, slot.value))
        join_the_party(draft, hero.id)
        draft.say(narration.plays(draft.seat.name, hero.named))
        self._open_pack(draft, hero)

    def _hero(self, draft: Draft, icon: str) -> Character:
        words = self.model_dump(include={*HeroTile.model_fields} - {"pack"})
        sheet = with_archetype(HeroTile(**words), self.archetype).to_json()
        player = None if draft.seat.is_gm else draft.seat.id
        return Character(id=draft.new_id(), name=self.name, icon=icon, player=player, sheet=sheet)

    def _open_pack(self, draft: Draft, hero: Character) -> None:
        """One slot of the holder is kept for a first loot. The other cards stay in the pack."""
        share, left = OpenPack(character=hero.id, gear=self.gear), pack_for(draft.campaign, hero)
        if self.pack:
            share = share.but(gold=left.gold, cards=left.cards[: free_slots(draft, hero) - 1])
        if share.gold or share.cards or share.gear:
            share.run(draft)


def is_starting_kit(kind: str, archetype: Archetype) -> bool:
    return kind == CardKind.KIT and (not archetype or PRESETS[archetype].by_kit)


def _kit(draft: Draft, slot: Slot, key: str, own: str) -> Design | None:
    if own:
        traits = CardTraits().to_json()
        return Design(
            id="", name=own, kind=CardKind.KIT.value, icon=narration.KIT_ICON, traits=traits
        )
    if not key:
        return None
    kit = game_of(draft).library(draft.translate).designs.get(key)
    if kit is None or not is_starting_kit(kit.kind, parsed(CardTraits, kit.traits).archetype):
        raise Invalid("invalid.choice", field=slot.value)
    return kit
