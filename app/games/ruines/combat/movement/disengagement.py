"""Désengagement. The way to leave without it is `combat/dodge.py`."""

from app.games.ruines.combat import narration
from app.games.ruines.combat.assault import winner_wounds_loser
from app.games.ruines.combat.attack import Attack, AttackRolls
from app.games.ruines.combat.attacking.attacker import melee_attempt
from app.games.ruines.combat.attacking.dice import spend_destiny_or_surpass
from app.games.ruines.combat.attacking.results import apply_venom_and_feats, break_free_and_stand_up
from app.games.ruines.combat.attacking.weapons import ready_melee_weapon
from app.games.ruines.combat.damage import inflict
from app.games.ruines.combat.free_attack import bare_score_in_melee
from app.games.ruines.combat.zones.engagement import engagers_of
from app.games.ruines.rolls.rolling import roll_skill
from app.games.ruines.turn import Turn, both_standing
from app.games.ruines.upgrades import attempt_to_attacker
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id


def parting_blow(play: Play, attack: Attack) -> None:
    """Page 24. The free attack on someone who walks out of an engagement."""
    play.say(attack.title)
    rolls = AttackRolls(roll_skill(play, "attack", attack.attacker), attack.difficulty)
    rolls = spend_destiny_or_surpass(play, rolls, winner_wounds_loser)
    # Ruling: it takes no action, and gives no defence score.
    inflict(play, winner_wounds_loser(rolls))
    break_free_and_stand_up(play, rolls)
    apply_venom_and_feats(play, rolls)


def provoked_by_leaving(campaign: Campaign, mover: Character) -> list[Character]:
    """Page 24. All who have engaged the mover, unless it has dodged."""
    turn = Turn.of(campaign, mover.id)
    if turn is None or turn.dodging:
        return []
    return engagers_of(campaign, mover.id)


class PartingBlow(Action[Attack]):
    type = "ruines.parting-blow"
    access = Access.REFEREE
    inputs = Attack
    upgrades = (attempt_to_attacker,)
    rule = staticmethod(parting_blow)

    target: Id

    def run(self, draft: Draft) -> Attack:
        campaign = draft.campaign
        attacker, mover = both_standing(draft, self.character, self.target)
        weapon = ready_melee_weapon(campaign, attacker)
        attempt = melee_attempt(campaign, attacker, mover, weapon, free=True)
        told = narration.parting_blow_begins(attacker.named, mover.named)
        return Attack(told, attempt, mover.named, bare_score_in_melee(mover))
