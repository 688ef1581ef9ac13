"""Tir. Its modifiers, its misses and its ammunition are in `shooting/`."""

from app.games.ruines.character.weapons import Weapon
from app.games.ruines.combat.assault import winner_wounds_loser
from app.games.ruines.combat.attack import Attack, AttackRolls
from app.games.ruines.combat.attacking.command import AttackCommand
from app.games.ruines.combat.attacking.dice import opposed_roll, spend_destiny_or_surpass
from app.games.ruines.combat.attacking.reaction import choose_reaction
from app.games.ruines.combat.attacking.results import apply_venom_and_feats
from app.games.ruines.combat.attacking.weapons import ranged_weapons
from app.games.ruines.combat.damage import inflict
from app.games.ruines.combat.defence_score import roll_against_defence_score, set_defence_scores
from app.games.ruines.combat.free_attack import free_attack
from app.games.ruines.combat.shooting.ammunition import spend_ammunition
from app.games.ruines.combat.shooting.friendly_fire import friendly_fire
from app.games.ruines.combat.zones.distance import in_sight
from app.games.ruines.combat.zones.engagement import can_shoot
from app.games.ruines.rolls.double_or_nothing import SHOT, double_or_nothing
from app.games.ruines.rolls.values.contest import Outcome
from app.games.ruines.rolls.values.points import Wound
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.character import Character


def shot(play: Play, attack: Attack) -> None:
    """Page 27."""
    play.say(attack.title)

    # The shooter rolls Tir. A target who spends its action rolls Esquive or Tir.
    reaction = choose_reaction(play, attack)
    if reaction:
        rolls = opposed_roll(play, attack.attacker, reaction, attack.stake)
    elif attack.meets_a_defence_score:
        rolls = roll_against_defence_score(play, attack)  # Page 30.
    else:
        rolls = free_attack(play, attack)  # Page 30.
    rolls = spend_destiny_or_surpass(play, rolls, wounds_of_shot)  # Pages 13 and 15.
    set_defence_scores(play, rolls)  # Page 30.

    wounds = wounds_of_shot(rolls)
    inflict(play, wounds)

    apply_venom_and_feats(play, rolls)  # Pages 22 and 28.
    double_or_nothing(play, rolls, SHOT)  # Page 12.


def wounds_of_shot(rolls: AttackRolls) -> list[Wound]:
    """Page 27. The better shot wounds as in an assault, and the worse may hit an ally."""
    wounds = []
    for side in rolls.sides:
        if rolls.outcome_of(side) is Outcome.WIN:
            wounds += winner_wounds_loser(rolls)
        else:
            wounds += friendly_fire(rolls, side)
    return wounds


class Shot(AttackCommand):
    """Attacks `target` at range, for one piece of ammunition. The defender chooses how to react.

    It is refused with `ruines.shot-engaged` while an enemy engages the shooter.
    """

    type = "ruines.shot"
    rule = staticmethod(shot)

    usable_weapons = staticmethod(ranged_weapons)

    def prepare(self, draft: Draft, attacker: Character, target: Character, weapon: Weapon) -> None:
        """Page 27."""
        draft.require(can_shoot(draft.campaign, attacker.id), "ruines.shot-engaged", self.type)
        seen = in_sight(draft.campaign, attacker.id, target.id)
        draft.require(seen, "ruines.behind-a-wall", self.type, name=target.named)
        spend_ammunition(draft, weapon)
