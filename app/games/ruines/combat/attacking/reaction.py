"""The defender's choice."""

from dataclasses import replace

from app.games.ruines.combat import questions
from app.games.ruines.combat.attack import Attack, Reaction
from app.games.ruines.combat.manoeuvres.weak_spot import aim_at_weak_spot
from app.games.ruines.combat.zones.engagement import engage
from app.games.ruines.rolls.opposed import roll_against
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.rolls.values.difficulty import Difficulty
from app.games.ruines.skills import Skill
from app.games.ruines.turn import Turn
from app.rules.draft import Draft
from app.rules.odds import Odds, odds_of
from app.rules.play import Play, Verdict


def choose_reaction(play: Play, attack: Attack) -> Attempt | None:
    """Page 26. What the defender rolls, for its action. None if it has none left, or keeps it."""
    defender = ask_reaction(play, attack)
    if defender:
        play.at_once("reacted", _react, defender, attack.attacker.id)
    return defender


def ask_reaction(play: Play, attack: Attack) -> Attempt | None:
    if not attack.reactions:
        return None
    if not play.spending:
        return attack.reactions[-1].attempt  # The odds take the default, and need no prompt.
    has_a_choice = len(attack.reactions) > 1
    odds = {each.id: _odds(attack, each) for each in attack.reactions if has_a_choice}
    answer = play.ask("reaction", questions.how_to_react(attack, odds))
    reaction = next(each for each in attack.reactions if each.id == answer.value)
    attempt = reaction.attempt
    if attempt and answer.shares.get("predict"):
        attempt = replace(attempt, prediction=reaction.prediction)
    if attempt and answer.shares.get("flaw"):
        attempt = replace(attempt, flawed=True)
    if attempt and answer.shares.get("weak-spot"):
        attempt = aim_at_weak_spot(attempt)
    return attempt


def _react(draft: Draft, defender: Attempt, attacker: str) -> None:
    Turn.write(draft, defender.id, reacted=True)
    if defender.skill is Skill.COMBAT:
        engage(draft, defender.id, attacker)


def _odds(attack: Attack, reaction: Reaction) -> Odds | None:
    """The attacker's chances against that reaction."""
    return odds_of(_who_wins, (attack.attacker, reaction.attempt or attack.difficulty))


def _who_wins(play: Play, sides: tuple[Attempt, Attempt | Difficulty]) -> None:
    rolls = roll_against(play, *sides)
    play.conclude(Verdict(rolls.outcome_of(rolls.actor)))
