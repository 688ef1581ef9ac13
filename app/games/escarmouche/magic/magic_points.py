"""What a spell costs. The points come back as hit points do: see `hit_points/recovery.py`."""

from app.games.escarmouche.sheet import Level, sheet_of
from app.rules.draft import Draft
from app.world.character import Character

SPELL_COST = {Level.BEGINNER: 1, Level.COMMON: 2, Level.ADVANCED: 3, Level.EXPERT: 4}


def require_magic_points(draft: Draft, caster: Character, level: Level) -> None:
    """Chapter 4, "Points de magie"."""
    cost = SPELL_COST[level]
    has_enough = sheet_of(caster).magic_points >= cost
    draft.require(has_enough, "escarmouche.no-magic-points", "escarmouche.magic", n=cost)


def spend_magic_points(draft: Draft, caster: Character, level: Level) -> None:
    """Chapter 4, "Points de magie"."""
    left = sheet_of(caster).magic_points - SPELL_COST[level]
    draft.write_sheet(caster.id, magic_points=max(0, left))
