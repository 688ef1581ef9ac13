"""Assaut."""

from app.games.ruines.character.weapons import Weapon
from app.games.ruines.combat.attack import Attack, AttackRolls
from app.games.ruines.combat.attacking.command import AttackCommand
from app.games.ruines.combat.attacking.dice import opposed_roll, spend_destiny_or_surpass
from app.games.ruines.combat.attacking.reaction import choose_reaction
from app.games.ruines.combat.attacking.results import apply_venom_and_feats, break_free_and_stand_up
from app.games.ruines.combat.attacking.weapons import melee_weapons
from app.games.ruines.combat.damage import damage, inflict
from app.games.ruines.combat.defence_score import roll_against_defence_score, set_defence_scores
from app.games.ruines.combat.free_attack import free_attack
from app.games.ruines.combat.zones.engagement import engage_within_limit
from app.games.ruines.rolls.double_or_nothing import MELEE, double_or_nothing
from app.games.ruines.rolls.values.points import Wound
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.character import Character


def assault(play: Play, attack: Attack) -> None:
    """Page 26."""
    play.say(attack.title)

    # The attacker rolls Combat. A defender who spends its action rolls Combat or Esquive.
    reaction = choose_reaction(play, attack)
    if reaction:
        rolls = opposed_roll(play, attack.attacker, reaction, attack.stake)
    elif attack.meets_a_defence_score:
        rolls = roll_against_defence_score(play, attack)  # Page 30.
    else:
        rolls = free_attack(play, attack)  # Page 30.
    rolls = spend_destiny_or_surpass(play, rolls, winner_wounds_loser)  # Pages 13 and 15.
    set_defence_scores(play, rolls)  # Page 30.

    wounds = winner_wounds_loser(rolls)
    inflict(play, wounds)

    break_free_and_stand_up(play, rolls)  # Pages 23 and 37.
    apply_venom_and_feats(play, rolls)  # Pages 22 and 28.
    double_or_nothing(play, rolls, MELEE)  # Page 12.


def winner_wounds_loser(rolls: AttackRolls) -> list[Wound]:
    """Page 26. The winner has the higher total, whether it attacked or defended."""
    winner = rolls.winner
    if winner is None:  # A tie, or a miss at someone who rolled no die.
        return []
    if winner.dodged:  # Esquive never deals damage.
        return []
    if winner.gave_up_damage:  # For a tactical manoeuvre, page 30.
        return []
    loser = rolls.loser
    dealt = damage(winner.margin, winner.weapon, loser.protection, rolls.numbers)
    return [Wound(loser.name, dealt)]


class Assault(AttackCommand):
    """Attacks `target` in melee, and engages it. The defender chooses how to react."""

    type = "ruines.assault"
    rule = staticmethod(assault)

    usable_weapons = staticmethod(melee_weapons)

    def prepare(self, draft: Draft, attacker: Character, target: Character, weapon: Weapon) -> None:
        engage_within_limit(draft, attacker, target)
