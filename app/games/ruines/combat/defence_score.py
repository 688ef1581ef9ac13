"""Score de défense."""

from functools import partial

from app.games.ruines.combat import narration
from app.games.ruines.combat.attack import Attack, AttackRolls
from app.games.ruines.rolls.rolling import roll_skill
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.rolls.values.difficulty import Difficulty
from app.games.ruines.rolls.values.skill_roll import SkillRoll
from app.games.ruines.skills import Skill
from app.games.ruines.turn import Turn, grant_step_for_dodging
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign


def set_defence_score(draft: Draft, roll: SkillRoll) -> None:
    """Page 30. A total of Combat or Esquive stands for the round. One of Tir does not."""
    if roll.attempt.skill is Skill.COMBAT:
        Turn.write(draft, roll.id, defence=roll.total, dodging=False)
    elif roll.attempt.skill is Skill.ESQUIVE:
        grant_step_for_dodging(draft, roll.id)
        Turn.write(draft, roll.id, defence=roll.total, dodging=True)


def defence_score_against(attack: Attack, campaign: Campaign) -> int | None:
    """Page 30. Combat stands against melee alone, and Esquive against any attack."""
    turn = Turn.of(campaign, attack.defender.character)
    if turn and (attack.is_melee or turn.dodging):
        return turn.defence
    return None


def roll_against_defence_score(play: Play, attack: Attack) -> AttackRolls:
    """Page 30. Only the attacker rolls, and so cannot be hurt."""
    return AttackRolls(
        roll_and_set_defence_score(play, "attack", attack.attacker), attack.difficulty
    )


def difficulty_of_defence(attack: Attack, defence: int) -> Difficulty:
    """Page 30. It has to be exceeded: a total that equals it is a miss."""
    score = defence + attack.modifier
    return Difficulty(
        score, narration.defence_score(score), "ruines.defence-score", must_exceed=True
    )


def roll_and_set_defence_score(play: Play, key: str, attempt: Attempt) -> SkillRoll:
    """Page 30. The total stands at once, as others may attack while these two are deciding."""
    roll = roll_skill(play, key, attempt)
    play.at_once(f"{key}.stands", set_defence_score, roll)
    return roll


def set_defence_scores(play: Play, rolls: AttackRolls) -> None:
    """Page 30. Once more when the result stands, as destiny may have changed a total."""
    for side in rolls.sides:
        play.at_end(set_defence_score, side)


def defence_score_set_meanwhile(play: Play, attack: Attack) -> Difficulty | None:
    """A defender who was asked to react may have met another attacker before answering."""
    if not attack.reactions:
        return None
    defence = play.look("guard", partial(defence_score_against, attack))
    return None if defence is None else difficulty_of_defence(attack, defence)
