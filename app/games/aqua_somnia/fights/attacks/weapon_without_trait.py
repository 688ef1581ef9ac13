"""The yellow roll that comes before the combat die, for want of the weapon's trait."""

from app.games.aqua_somnia.character.ranks import is_elite
from app.games.aqua_somnia.character.traits import UNTRAINED, best_trait
from app.games.aqua_somnia.dice import Colour, Grade
from app.games.aqua_somnia.fights.attacks import narration
from app.games.aqua_somnia.fights.equipment.weapons import Arms
from app.games.aqua_somnia.rolls.action import Difficulty, Trial, judge_trial, roll_trial
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character


def handle_weapon(play: Play, trial: Trial) -> bool:
    """Page 25, "Les armes". A failure on the yellow die misses, and a Cata is a mishap."""
    needed, thrown = roll_trial(play, "handling", trial)
    result = judge_trial(play, "handling", trial, needed, thrown)
    if result.grade is Grade.CATA:
        play.say(narration.mishap(trial.hand.name))
    return bool(result)


def handling_roll(
    draft: Draft, one: Character, target: Character | None, arms: Arms, fancy: bool
) -> Trial | None:
    """Page 25, "Les combats" and "Les armes".

    A `fancy` move is rolled against a trait of the enemy's. A firearm, a ranged weapon or a complex
    one is rolled for at each attack.
    """
    # Ruling: the second needs Passable. Adversaries are spared both.
    if fancy and target and one.is_hero and not arms.trained:
        return _yellow_roll(draft, one, resistance_of(draft.campaign, target))
    return _yellow_roll(draft, one, "passable") if arms.tricky else None


def resistance_of(campaign: Campaign, enemy: Character) -> Difficulty:
    """The die of its best trait. Page 21: an elite adversary's is Génial by default."""
    if not enemy.is_hero and is_elite(campaign, enemy):
        return "genial"
    best = best_trait(campaign, enemy)
    return "violet" if best.colour is Colour.VIOLET else "green"


def _yellow_roll(draft: Draft, one: Character, difficulty: Difficulty) -> Trial:
    return Trial(narration.handles_weapon(one.named), trait_dice(draft, one, UNTRAINED), difficulty)
