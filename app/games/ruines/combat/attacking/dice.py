"""The dice of an attack, and what is spent on them."""

from functools import partial

from app.games.ruines.combat.attack import AttackRolls, WoundsRule
from app.games.ruines.combat.defence_score import roll_and_set_defence_score
from app.games.ruines.combat.feats.tactical import tactical_manoeuvre
from app.games.ruines.rolls.spending.after_roll import spend_after_roll
from app.games.ruines.rolls.values.attempt import Attempt
from app.rules.play import Play


def opposed_roll(play: Play, attacker: Attempt, defender: Attempt, stake: int) -> AttackRolls:
    """Page 12. Each rolls a d12 and adds its skill."""
    attack, defence = play.opposing(
        (
            partial(roll_and_set_defence_score, play, "attack", attacker),
            partial(roll_and_set_defence_score, play, "defence", defender),
        )
    )
    return AttackRolls(attack, defence, stake)


def spend_destiny_or_surpass(play: Play, rolls: AttackRolls, wounds: WoundsRule) -> AttackRolls:
    """Pages 13, 15, 28 and 30. Feats are chosen here too. Each choice shows its `wounds`."""
    rolls = AttackRolls(rolls.actor, rolls.rival, rolls.stake, wounds_rule=wounds)
    play.conclude(rolls.verdict(rolls.actor))
    return spend_after_roll(play, rolls, "exchange", for_winner=tactical_manoeuvre)
