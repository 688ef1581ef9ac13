"""The six steps of an assault, on plain numbers. `commands.py` draws the number and tells it."""

from dataclasses import replace

from app.games.xhoromag import terms
from app.games.xhoromag.combat.grave_wounds import grave_weakness, grave_wound
from app.games.xhoromag.combat.melee import AssaultResult, Blow, Fighter, Melee
from app.games.xhoromag.combat.several_enemies import face_next_enemy, mutual_aid
from app.games.xhoromag.special_skills.psychic_powers import endurance_after_psychic_attack
from app.world.text import Term, total


def assault(melee: Melee, number: int) -> AssaultResult:
    """Under "Combats". Step 2 has given `number`."""
    heroine, enemy = melee.heroine, melee.enemy
    advantage = offensive_advantage(melee)  # Step 1
    cell = melee.table.band(advantage).cells[number]  # Step 3
    # Our table has signs for colours: a blue cell is positive, and a grey one negative.
    is_blue, is_grey = cell > 0, cell < 0
    if is_blue:
        blow = Blow(heroine, enemy, damage(cell, heroine, enemy))  # Steps 4 and 5
        enemy = wounded(enemy, blow.damage)  # Step 6
    elif is_grey:
        blow = Blow(enemy, heroine, damage(cell, enemy, heroine))
        heroine = wounded(heroine, blow.damage)
    else:
        # Ruling: a cell of 0 is no blow.
        blow = None
    if heroine.psychic:
        endurance = endurance_after_psychic_attack(enemy.endurance, heroine.psychic)
        enemy = replace(enemy, endurance=endurance)
    after = face_next_enemy(melee.after_assault(heroine, enemy))
    return AssaultResult(melee, number, advantage, cell, blow, after)


def offensive_advantage(melee: Melee) -> int:
    """Under "Combats", step 1."""
    return total(current_skill(melee.heroine)) - total(enemy_skill(melee, melee.facing))


def damage(cell: int, striker: Fighter, victim: Fighter) -> int:
    """Under "Combats", steps 4 and 5."""
    # Ruling: Protection never takes a blow below 0.
    points_in_the_cell = abs(cell)
    return max(0, points_in_the_cell + striker.damage - victim.protection)


def wounded(victim: Fighter, damage: int) -> Fighter:
    """Under "Combats", step 6."""
    endurance = max(0, victim.endurance - damage)
    # Ruling: whether a wound is grave is counted after Protection.
    return replace(victim, endurance=endurance, wounds=victim.wounds + grave_wound(damage))


def current_skill(fighter: Fighter) -> tuple[Term, ...]:
    """Its Habileté de Combat, less what the fight has done to it."""
    combat_skill = fighter.training
    return combat_skill + terms.unless_zero(
        Term(terms.GRAVE_WOUNDS, -fighter.wounds),
        Term(terms.GRAVE_WEAKNESS, -grave_weakness(fighter.endurance)),
    )


def enemy_skill(melee: Melee, index: int) -> tuple[Term, ...]:
    """The same, with its companions' Facteurs d'Entraide."""
    aid = Term(terms.MUTUAL_AID, mutual_aid(melee, index))
    return current_skill(melee.enemies[index]) + terms.unless_zero(aid)
