"""How the target of an attack can defend itself."""

from dataclasses import replace

from app.games.ruines.character.condition import is_down
from app.games.ruines.character.weapons import Weapon, in_hand
from app.games.ruines.combat import narration
from app.games.ruines.combat.attack import Attack, Reaction
from app.games.ruines.combat.attacking.attacker import attempt_with
from app.games.ruines.combat.attacking.weapons import ready_melee_weapon
from app.games.ruines.combat.defence_score import defence_score_against, difficulty_of_defence
from app.games.ruines.combat.feats.prediction import prediction_level
from app.games.ruines.combat.free_attack import bare_score_against_shot, bare_score_in_melee
from app.games.ruines.combat.rounds.surprise import is_surprised
from app.games.ruines.combat.zones.engagement import can_engage, can_shoot
from app.games.ruines.rolls.double_or_nothing import MELEE, SHOT, stake_between
from app.games.ruines.rolls.flaw import flaws_of
from app.games.ruines.rolls.rolling import attempt_of, gm_modifier
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.sheet import Stance, sheet_of
from app.games.ruines.skills import Skill
from app.games.ruines.turn import Turn, action_cost
from app.world.campaign import Campaign
from app.world.character import Character


def attack_on(
    campaign: Campaign, attacker: Attempt, target: Character, modifier: int = 0
) -> Attack:
    """Pages 26 and 30. By a defence score, else by a reaction, else by its bare score alone."""
    if attacker.skill is Skill.COMBAT:
        told, about = narration.assault_begins(attacker.name, target.named), MELEE
        score = bare_score_in_melee(target, modifier)
    else:
        told, about = narration.shot_begins(attacker.name, target.named), SHOT
        score = bare_score_against_shot(target, modifier)
    attack = Attack(told, attacker, target.named, score, modifier=modifier)

    if is_surprised(campaign, target):
        return replace(attack, difficulty=replace(score, rule="ruines.surprise"))
    turn = Turn.of(campaign, target.id)
    if turn is None or is_down(campaign, target):
        return attack
    defence = defence_score_against(attack, campaign)
    if defence is not None:
        return replace(attack, difficulty=difficulty_of_defence(attack, defence))
    if not turn.actions:
        return attack
    reactions = _by_stance(_reactions(campaign, attack, target, turn), sheet_of(target).stance)
    stake = stake_between(campaign, attacker.id, target.id, about)
    return replace(attack, reactions=reactions, stake=stake)


def _reactions(
    campaign: Campaign, attack: Attack, defender: Character, turn: Turn
) -> tuple[Reaction, ...]:
    """Page 26. From the most passive to the most aggressive."""
    action, has_flaw = action_cost(defender.id), bool(flaws_of(defender))
    esquive = attempt_of(campaign, defender, Skill.ESQUIVE, gm_modifier(attack.modifier))
    endure, dodge = Reaction("endure"), Reaction("dodge", esquive, (action,), has_flaw=has_flaw)
    weapon = _weapon_to_answer_with(campaign, attack, defender)
    if weapon is None:
        return endure, dodge
    attacker = campaign.characters[attack.attacker.id]
    answer = attempt_with(campaign, defender, attacker, weapon, attack.modifier)
    # Ruling: a defender who still has its manoeuvre can predict or aim too.
    has_manoeuvre = turn.manoeuvres > 0
    most_faces = prediction_level(defender, answer.skill) if has_manoeuvre else 0
    strike_back = Reaction(
        "fight" if attack.is_melee else "shoot",
        answer,
        costs=(action, *weapon.shot_costs()),
        prediction=sheet_of(defender).prediction[:most_faces],
        has_flaw=has_flaw,
        can_aim=has_manoeuvre,
    )
    return endure, dodge, strike_back


def _weapon_to_answer_with(
    campaign: Campaign, attack: Attack, defender: Character
) -> Weapon | None:
    if attack.is_melee:
        able = can_engage(campaign, defender, attack.attacker.id)
        return ready_melee_weapon(campaign, defender) if able else None
    # Ruling: shooting back needs the weapon already in hand.
    held = in_hand(campaign, defender)
    return held if held and held.loaded and can_shoot(campaign, defender.id) else None


def _by_stance(reactions: tuple[Reaction, ...], stance: Stance) -> tuple[Reaction, ...]:
    endure, dodge, boldest = reactions[0], reactions[1], reactions[-1]
    chosen = {Stance.ENDURE: (endure,), Stance.DODGE: (dodge,), Stance.FIGHT: (boldest,)}
    return chosen.get(stance, reactions)
