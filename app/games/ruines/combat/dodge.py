"""Esquive on one's own turn, to get out of a melee. As a reaction, it is part of an attack."""

from dataclasses import dataclass

from app.games.ruines.combat import narration
from app.games.ruines.combat.assault import assault, winner_wounds_loser
from app.games.ruines.combat.attack import Attack, Reaction
from app.games.ruines.combat.attacking.attacker import attempt_with
from app.games.ruines.combat.attacking.defender import attack_on
from app.games.ruines.combat.attacking.dice import opposed_roll, spend_destiny_or_surpass
from app.games.ruines.combat.attacking.reaction import ask_reaction
from app.games.ruines.combat.attacking.results import apply_venom_and_feats, break_free_and_stand_up
from app.games.ruines.combat.attacking.weapons import ready_melee_weapon
from app.games.ruines.combat.damage import inflict
from app.games.ruines.combat.defence_score import set_defence_score, set_defence_scores
from app.games.ruines.combat.free_attack import bare_score_in_melee
from app.games.ruines.combat.zones.engagement import engagers_of
from app.games.ruines.conditions.penalties.immobilised import can_move
from app.games.ruines.rolls.double_or_nothing import MELEE, double_or_nothing, stake_between
from app.games.ruines.rolls.narration import roll_line
from app.games.ruines.rolls.rolling import RollingAction, roll_skill
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.sheet import Stance, sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import Turn, action_cost, both_standing, fighter, spend_action
from app.games.ruines.upgrades import attempt_to_attacker, attempt_to_attacker_in_dodge
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Amount, Id
from app.world.line import Line


@dataclass(frozen=True, slots=True)
class Dodging:
    title: Line
    attempt: Attempt
    attack: Attack | None = None
    """That of the first assailant, if there is one."""
    pursuers: tuple[str, ...] = ()
    """The other assailants."""


def dodge(play: Play, dodging: Dodging) -> None:
    """Pages 24 and 26. Won or lost, it lets the dodger change zone with no free attack."""
    if dodging.attack:
        dodge_assailant(play, dodging.attempt, dodging.attack)
    else:
        dodge_nobody(play, dodging)
    play.at_end(_get_away, dodging)


def dodge_assailant(play: Play, dodger: Attempt, attack: Attack) -> None:
    """Page 24. An assault in which the defender dodges, and so deals no damage."""
    play.say(attack.title)
    ask_reaction(play, attack)  # The dodge is the only option, so it is recorded and not asked.
    play.at_once("reacted", Turn.write, dodger.id, reacted=False)  # It is an action.
    rolls = opposed_roll(play, attack.attacker, dodger, attack.stake)
    play.conclude(rolls.verdict(rolls.sides[-1]))  # The odds on its button are the dodger's.
    rolls = spend_destiny_or_surpass(play, rolls, winner_wounds_loser)
    set_defence_scores(play, rolls)
    inflict(play, winner_wounds_loser(rolls))
    break_free_and_stand_up(play, rolls)
    apply_venom_and_feats(play, rolls)
    double_or_nothing(play, rolls, MELEE)


def dodge_nobody(play: Play, dodging: Dodging) -> None:
    """Page 30. The total stands against whoever attacks later in the round."""
    roll = roll_skill(play, "defence", dodging.attempt)
    play.say(dodging.title, roll_line(roll, "dodge"))
    play.at_end(set_defence_score, roll)


def _get_away(draft: Draft, dodging: Dodging) -> None:
    dodger = dodging.attempt
    if can_move(draft.campaign, draft.character(dodger.id)):
        draft.say(narration.may_step_away(dodger.name))
    draft.then(*(Pursuit(character=id, target=dodger.id) for id in dodging.pursuers))


def _would_strike(campaign: Campaign, enemy: Character) -> bool:
    # Ruling: those who have engaged the dodger strike, unless their stance is to keep their action.
    turn = Turn.of(campaign, enemy.id)
    return turn is not None and turn.actions > 0 and sheet_of(enemy).stance is not Stance.ENDURE


class Dodge(RollingAction[Dodging]):
    """Dodges on one's own turn.

    The enemies who have engaged the dodger, and still have their action, spend it to strike.
    """

    type = "ruines.dodge"
    gm_fields = ("modifier", "target_modifier")
    inputs = Dodging
    upgrades = (attempt_to_attacker_in_dodge,)
    rule = staticmethod(dodge)

    target_modifier: Amount = 0
    """Added to the roll of the first assailant."""

    def run(self, draft: Draft) -> Dodging:
        dodger = fighter(draft, self.character)
        spend_action(draft, dodger)
        campaign, attempt = draft.campaign, self.attempt_by(draft, dodger, Skill.ESQUIVE)
        told = narration.dodge_begins(attempt.name)
        assailants = [
            one for one in engagers_of(campaign, dodger.id) if _would_strike(campaign, one)
        ]
        if not assailants:
            return Dodging(told, attempt)
        first, *others = assailants
        draft.pay(action_cost(first.id))
        weapon = ready_melee_weapon(campaign, first)
        attack = Attack(
            told,
            attacker=attempt_with(campaign, first, dodger, weapon, self.target_modifier),
            defender=attempt.name,
            difficulty=bare_score_in_melee(dodger),
            reactions=(Reaction("dodge", attempt),),
            stake=stake_between(campaign, first.id, dodger.id, MELEE),
        )
        return Dodging(told, attempt, attack, tuple(other.id for other in others))


class Pursuit(Action[Attack]):
    # Page 30: each further assailant makes an assault, on the defence score that the dodge set.
    type = "ruines.pursuit"
    access = Access.REFEREE
    inputs = Attack
    upgrades = (attempt_to_attacker,)
    rule = staticmethod(assault)

    target: Id

    def run(self, draft: Draft) -> Attack:
        attacker, dodger = both_standing(draft, self.character, self.target)
        draft.pay(action_cost(attacker.id))
        campaign = draft.campaign
        attempt = attempt_with(campaign, attacker, dodger, ready_melee_weapon(campaign, attacker))
        return attack_on(campaign, attempt, dodger)
