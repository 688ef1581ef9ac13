"""What a blow deals. `health/wounds_and_healing.py` takes it off the hit points."""

from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.profile import Profile
from app.games.donjon.combat.blow import Blow
from app.games.donjon.dice import formula, non_zero, rolled_by, throw
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.health.wounds_and_healing import damage_dealt
from app.games.donjon.sheet import Characteristic
from app.rules.play import Play
from app.world.text import Term

FIST = formula("1d4-2")
"""Any other weapon has its dice on its card. The two-handed axe is in `content/cards.py`."""


def roll_damage(play: Play, blow: Blow) -> int:
    """« Les dégâts ». The dice on the weapon's card, or those of a fist, and the bonuses."""
    damage = throw(play, "damage", blow.damage, blow.attacker, *blow.damage_bonuses)
    play.say(rolled_by(blow.attacker, damage, blow.hostile, "donjon.damage"))
    return damage_dealt(damage)


def damage_bonuses(attacker: Profile) -> tuple[Term, ...]:
    """« FORCE ». Its bonus adds to the damage."""
    # Ruling: at range too.
    force = bonus(attacker, Characteristic.FORCE)
    return non_zero(force, *attacker.modifiers(ModifierTarget.DAMAGE))
