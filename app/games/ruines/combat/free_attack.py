"""Attaque libre."""

from app.games.ruines.combat.attack import Attack, AttackRolls
from app.games.ruines.combat.defence_score import (
    defence_score_set_meanwhile,
    roll_and_set_defence_score,
)
from app.games.ruines.rolls.opposed import bare_score
from app.games.ruines.rolls.values.difficulty import Difficulty
from app.games.ruines.sheet import sheet_of
from app.games.ruines.skills import Skill
from app.rules.play import Play
from app.world.character import Character


def free_attack(play: Play, attack: Attack) -> AttackRolls:
    """Page 30. Only the attacker rolls, against a bare score, and so cannot be hurt."""
    roll = roll_and_set_defence_score(play, "attack", attack.attacker)
    # Ruling: a margin of 0 hits, as on a check.
    return AttackRolls(roll, defence_score_set_meanwhile(play, attack) or attack.difficulty)


def bare_score_in_melee(target: Character, modifier: int = 0) -> Difficulty:
    """Page 30. The better of Combat and Esquive."""
    best = max(Skill.COMBAT, Skill.ESQUIVE, key=sheet_of(target).score)
    return bare_score(target, best, modifier, "ruines.free-attack")


def bare_score_against_shot(target: Character, modifier: int = 0) -> Difficulty:
    """Page 27."""
    return bare_score(target, Skill.ESQUIVE, modifier, "ruines.free-attack")
