"""Enemies who help one another, and whom the heroine faces in turn."""

from app.games.xhoromag.combat.grave_wounds import is_gravely_weak
from app.games.xhoromag.combat.melee import Melee


def mutual_aid(melee: Melee, index: int) -> int:
    """Under "Combats à Plusieurs": what the enemy at that index gains from its companions."""
    # Ruling: whoever is gravely weak, or dead, neither gives aid nor gets any.
    if is_gravely_weak(melee.enemies[index].endurance):
        return 0
    companions = melee.enemies[:index] + melee.enemies[index + 1 :]
    return sum(each.aid for each in companions if not is_gravely_weak(each.endurance))


def face_next_enemy(melee: Melee) -> Melee:
    """Under "Combats à Plusieurs": when the paragraph says to alternate, each has its turn."""
    if melee.alternate:
        return melee.turned_to(melee.facing + 1)
    return melee.turned_to(melee.facing)
