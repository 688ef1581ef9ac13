"""Page 12, "Le prêtre". Its prayers are in `archetypes/artefact/priest`."""

from app.games.aqua_somnia.character.archetypes.preset import Equipment, Preset
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.terms import Archetype


def _combat_die(equipment: Equipment) -> Colour:
    """Bare-handed. With its power or a weapon it is blue, in `character/combat_die.py`."""
    return Colour.WHITE


PRIEST = Preset(
    Archetype.PRIEST, by_kit=True, combat_die=_combat_die, attacks_at_range=True, peaceful=True
)
