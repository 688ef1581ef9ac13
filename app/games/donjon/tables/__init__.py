"""The tables that the book mentions and does not contain. Every default row is our own."""

from app.games.donjon.tables import fights, heroes

TABLES = (
    heroes.BONUSES,
    heroes.HIT_DICE,
    heroes.ADJUSTMENTS,
    heroes.GIFTS,
    fights.INITIATIVE,
    fights.TRAINING,
    fights.PERFECT_BLOWS,
    fights.FUMBLES,
    fights.INJURIES,
    fights.RECOVERY,
    heroes.RACES,
    fights.STRAY_DICE,
)
