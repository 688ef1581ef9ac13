"""Prédiction. The feat that it wins is counted in `rolls/values/skill_roll.py`."""

from app.games.ruines.sheet import HeroSheet, sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import spend_manoeuvre
from app.rules.draft import Draft
from app.world.character import Character


def predict(
    draft: Draft,
    character: Character,
    faces: tuple[int, ...],
    level: int,
    rule: str = "ruines.prediction",
) -> None:
    """Page 28. One face for each level, for the manoeuvre."""
    draft.require(len(faces) <= level, "ruines.too-many-faces", rule, n=level)
    spend_manoeuvre(draft, character)
    draft.write_sheet(character.id, prediction=faces)


def prediction_level(character: Character, skill: Skill) -> int:
    """Page 28. The level in the skill, and not its score."""
    sheet = sheet_of(character)
    if isinstance(sheet, HeroSheet):
        return max(1, sheet.levels[skill])
    return 1  # Ruling: a short sheet has no levels, so it gets the least.
