"""What each archetype writes on a tile. The numbers stay editable afterwards."""

from dataclasses import dataclass
from typing import TypeVar

from app.games.aqua_somnia.dice import Rank, TraitDie
from app.games.aqua_somnia.tile import Tile, tile_of
from app.games.aqua_somnia.words import Archetype
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.text import Text, Words

T = TypeVar("T", bound=Tile)


@dataclass(frozen=True, slots=True)
class Preset:
    archetype: Archetype
    by_kit: bool = False
    """A hero gets it from a kit whose `archetype` it is, and loses it with the kit."""
    pv: int = 5
    die: Rank = "white"
    major_die: TraitDie = "violet"
    minor_die: TraitDie = "green"
    has_passive: bool = False
    has_weakness: bool = False

    @property
    def description(self) -> Text:
        return self._text("about")

    @property
    def passive(self) -> Words:
        return self._text("passive") if self.has_passive else ""

    @property
    def weakness(self) -> Words:
        return self._text("weakness") if self.has_weakness else ""

    def _text(self, what: str) -> Text:
        return Text(f"aqua-somnia.preset.{self.archetype or 'none'}.{what}")


PRESETS = {
    preset.archetype: preset
    for preset in (
        Preset(Archetype.NONE),
        Preset(Archetype.TANK, pv=8, major_die="green", has_passive=True),
        Preset(
            Archetype.COLOSSE, die="red", major_die="green", has_passive=True, has_weakness=True
        ),
        Preset(Archetype.SYMBIOTE, has_passive=True),
        Preset(Archetype.PORTE_BONHEUR, has_passive=True),
        Preset(Archetype.SURHOMME, die="red", has_passive=True, has_weakness=True),
        Preset(Archetype.BERSERKER, has_passive=True, has_weakness=True),
        Preset(Archetype.CHANGE_FORME, has_passive=True, has_weakness=True),
        Preset(Archetype.EXPERT, pv=3, minor_die="violet"),
        Preset(Archetype.ASSASSIN, by_kit=True),
        Preset(Archetype.COURTISANE, by_kit=True),
        Preset(Archetype.GEISHA, by_kit=True),
        Preset(Archetype.DRESSEUR, by_kit=True),
        Preset(Archetype.ALCHIMISTE, by_kit=True),
        Preset(Archetype.BRICOLEUR, by_kit=True),
        Preset(Archetype.APOTHICAIRE, by_kit=True),
        Preset(Archetype.SUMMONER, by_kit=True, has_weakness=True),
        Preset(Archetype.PRIEST, by_kit=True),
        Preset(Archetype.MONK, by_kit=True),
    )
}


def with_archetype(tile: T, archetype: Archetype) -> T:
    """Wounds are kept, but a new archetype neither fells nor raises anyone."""
    preset = PRESETS[archetype]
    pv = max(1, preset.pv - max(0, tile.pv_max - tile.pv)) if tile.pv else 0
    dice = {"die": preset.die, "major_die": preset.major_die, "minor_die": preset.minor_die}
    return tile.but(archetype=archetype, pv=pv, pv_max=preset.pv, **dice)


def passive_of(tile: Tile) -> Words:
    """The archetype's stands in for an empty one, so each reader has it in their language."""
    return tile.passive or PRESETS[tile.archetype].passive


def weakness_of(tile: Tile) -> Words:
    return tile.weakness or PRESETS[tile.archetype].weakness


def keep_nature(draft: Draft, one: Character) -> None:
    """Before a change to a passive or a weakness, which stay the same for an avatar."""
    free = draft.seat.is_gm or not one.passport
    draft.require(free, "aqua-somnia.avatar-nature", "aqua-somnia.avatar")


class TakeArchetype(Command):
    """An adversary keeps the die and the PV of its rank, unless the archetype has its own."""

    type = "aqua-somnia.archetype"
    access = Access.OWNER
    edits_a_sheet = True

    character: Id
    archetype: Archetype = Archetype.NONE

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        was = tile_of(one)
        tile = with_archetype(was, self.archetype)
        if any(PRESETS[each.archetype].has_passive for each in (was, tile)):
            keep_nature(draft, one)
        if not one.is_hero and tile.die == Preset(Archetype.NONE).die:
            tile = tile.but(die=was.die)
        if not one.is_hero and tile.pv_max == Preset(Archetype.NONE).pv:
            tile = tile.but(pv=was.pv, pv_max=was.pv_max)
        draft.put(one.but(sheet=tile.to_json()))
        told = Text("aqua-somnia.archetype-taken", name=one.named, archetype=self.archetype.label)
        draft.note(told, rule="aqua-somnia.archetypes", icon="quill", secret=not one.is_hero)
