"""Fatigue. The roll that gives it is in `care/fatigue_check.py`."""

from app.games.ruines.conditions.penalties.roller import Roller


def fatigue(roller: Roller) -> int:
    """Page 32. One less for each level."""
    return -roller.sheet.fatigue
