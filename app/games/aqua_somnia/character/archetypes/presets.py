"""All the archetypes, in the book's order, and writing one on a tile."""

from typing import TypeVar

from app.games.aqua_somnia.character.archetypes.artefact.monk import MONK
from app.games.aqua_somnia.character.archetypes.artefact.priest import PRIEST
from app.games.aqua_somnia.character.archetypes.artefact.summoner import SUMMONER
from app.games.aqua_somnia.character.archetypes.kit.alchimiste import ALCHIMISTE
from app.games.aqua_somnia.character.archetypes.kit.apothicaire import APOTHICAIRE
from app.games.aqua_somnia.character.archetypes.kit.assassin import ASSASSIN
from app.games.aqua_somnia.character.archetypes.kit.bricoleur import BRICOLEUR
from app.games.aqua_somnia.character.archetypes.kit.courtisane import COURTISANE
from app.games.aqua_somnia.character.archetypes.kit.dresseur import DRESSEUR
from app.games.aqua_somnia.character.archetypes.kit.expert import EXPERT
from app.games.aqua_somnia.character.archetypes.kit.geisha import GEISHA
from app.games.aqua_somnia.character.archetypes.passive.berserker import BERSERKER
from app.games.aqua_somnia.character.archetypes.passive.change_forme import CHANGE_FORME
from app.games.aqua_somnia.character.archetypes.passive.colosse import COLOSSE
from app.games.aqua_somnia.character.archetypes.passive.porte_bonheur import PORTE_BONHEUR
from app.games.aqua_somnia.character.archetypes.passive.surhomme import SURHOMME
from app.games.aqua_somnia.character.archetypes.passive.symbiote import SYMBIOTE
from app.games.aqua_somnia.character.archetypes.passive.tank import TANK
from app.games.aqua_somnia.character.archetypes.preset import Preset
from app.games.aqua_somnia.sheet import Tile
from app.games.aqua_somnia.terms import Archetype
from app.world.text import Words

T = TypeVar("T", bound=Tile)

PRESETS = {
    preset.archetype: preset
    for preset in (
        Preset(Archetype.NONE),
        *(TANK, COLOSSE, SYMBIOTE, PORTE_BONHEUR, SURHOMME, BERSERKER, CHANGE_FORME),
        *(EXPERT, ASSASSIN, COURTISANE, GEISHA, DRESSEUR, ALCHIMISTE, BRICOLEUR, APOTHICAIRE),
        *(SUMMONER, PRIEST, MONK),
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
