"""Hit points that an attack, a spell, an item or the GM takes or gives."""

from app.games.escarmouche.hit_points import narration
from app.games.escarmouche.hit_points.thresholds import incapacity_of, is_dead
from app.games.escarmouche.sheet import sheet_of
from app.rules.draft import Draft
from app.world.character import Character

LOWEST_HIT_POINTS = -999
"""A sheet can hold no lower number."""


def wound(draft: Draft, character: str, amount: int, /) -> None:
    victim = draft.character(character)
    left = max(LOWEST_HIT_POINTS, sheet_of(victim).hit_points - amount)
    draft.say(narration.wounded(victim.named, amount, left))
    _set_hit_points(draft, victim, left)


def heal(draft: Draft, character: str, amount: int, /) -> None:
    patient = draft.character(character)
    # Ruling: spells and remedies heal anyone who is not dead.
    if is_dead(patient):
        draft.say(narration.past_healing(patient.named))
        return
    sheet = sheet_of(patient)
    gained = regained(amount, sheet.hit_points, sheet.hit_points_max)
    draft.say(narration.healed(patient.named, gained, sheet.hit_points + gained))
    _set_hit_points(draft, patient, sheet.hit_points + gained)


def regained(offered: int, current: int, maximum: int) -> int:
    """Nothing goes past its maximum."""
    return max(0, min(offered, maximum - current))


def _set_hit_points(draft: Draft, one: Character, hit_points: int) -> None:
    incapacity = incapacity_of(draft.write_sheet(one.id, hit_points=hit_points))
    if incapacity and incapacity is not incapacity_of(one):
        draft.say(narration.falls(one.named, incapacity))
