"""To hit, a d20 must reach the TACO: a score that depends on the armour class and Dextérité."""

from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.profile import Profile
from app.games.donjon.combat import narration
from app.games.donjon.combat.armour_class import armour_class, defenceless_armour_class
from app.games.donjon.dice import gm_modifier, minus, non_zero
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.health.hit_points import can_fight
from app.games.donjon.sheet import AdversarySheet, Characteristic
from app.games.donjon.tables.fights import TO_HIT_BY_LEVEL
from app.world.text import Term, total

AGAINST_CLASS_0 = Term("", 20)


def hits(d20: int, needed: int) -> bool:
    """« Les combats ». Reaching the score is enough."""
    return d20 >= needed


def taco(attacker: Profile, against_class: int) -> tuple[Term, ...]:
    """« Pour créer sa feuille de personnage ». 20, less the armour class, less the bonuses."""
    armour = Term(narration.ARMOUR_CLASS, against_class)
    return AGAINST_CLASS_0, *minus(armour, *to_hit_bonuses(attacker))


def to_hit_bonuses(attacker: Profile) -> tuple[Term, ...]:
    """« DEXTERITE ». Each point of its bonus lowers the score to reach by one."""
    sheet = attacker.sheet
    # Ruling: levels add nothing until the GM changes the table. An adversary can have a bonus.
    for_level = TO_HIT_BY_LEVEL.row_for(attacker.campaign, sheet.level).number("amount")
    its_own = sheet.to_hit if isinstance(sheet, AdversarySheet) else 0
    return non_zero(
        bonus(attacker, Characteristic.DEXTERITE),
        Term(narration.LEVEL, for_level),
        Term(narration.BONUS, its_own),
        *attacker.modifiers(ModifierTarget.TO_HIT),
    )


def needed_against(attacker: Profile, target: Profile, modifier: int = 0) -> tuple[Term, ...]:
    """« Les combats ». The attacker's TACO, read at the target's armour class."""
    armour = armour_class(target) if can_fight(target) else defenceless_armour_class(target)
    score = taco(attacker, total(armour))
    return *score, *minus(*non_zero(gm_modifier(modifier)))
