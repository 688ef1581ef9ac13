"""What is rolled before the combat dice: a place in support, and a weapon without its trait."""

from dataclasses import dataclass
from enum import Enum, auto

from app.games.aqua_somnia.character.ranks import is_elite
from app.games.aqua_somnia.character.traits import UNTRAINED, best_trait
from app.games.aqua_somnia.dice import Colour, Grade
from app.games.aqua_somnia.fights.attacks import narration
from app.games.aqua_somnia.fights.equipment.heavy_weapons import lose_next_attack
from app.games.aqua_somnia.fights.equipment.weapons import Arms
from app.games.aqua_somnia.fights.melee.support import CLEAR_VIEW, place_against, roll_for_place
from app.games.aqua_somnia.rolls.action import Difficulty, Trial, judge_trial, roll_trial
from app.games.aqua_somnia.rolls.reroll import RerollMeans, reroll_means
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import trait_dice
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class Preliminaries:
    name: Name
    unplaced: bool = False
    """It is in support, and has yet to roll for its place this turn."""
    handling: Trial | None = None
    """The yellow roll for a weapon without its trait."""
    means: tuple[RerollMeans, ...] = ()


class Start(Enum):
    """How far an attack gets before the combat dice."""

    NO_OPENING = auto()
    """It is not made, and costs nothing."""
    FUMBLED = auto()
    STRIKES = auto()


def roll_preliminaries(play: Play, before: Preliminaries, heavy: bool) -> Start:
    """Even a fumble with a `heavy` weapon costs the next attack."""
    if before.unplaced and not roll_for_place(play, Roller(before.name, before.means)):
        return Start.NO_OPENING
    if heavy:
        play.at_end(lose_next_attack, before.name.character)
    if before.handling and not handle_weapon(play, before.handling):
        return Start.FUMBLED
    return Start.STRIKES


def handle_weapon(play: Play, trial: Trial) -> bool:
    """Page 25, "Les armes". A failure on the yellow die misses, and a Cata is a mishap."""
    needed, thrown = roll_trial(play, "handling", trial)
    result = judge_trial(play, "handling", trial, needed, thrown)
    if result.grade is Grade.CATA:
        play.say(narration.mishap(trial.hand.name))
    return bool(result)


def preliminaries_of(
    draft: Draft, one: Character, target: Character, arms: Arms, fancy: bool = False
) -> Preliminaries:
    """A `fancy` move without the weapon's trait is rolled against the enemy's."""
    campaign, place = draft.campaign, place_against(draft.campaign, one, target)
    badly_placed = 0 < place < CLEAR_VIEW
    draft.require(
        not badly_placed, "aqua-somnia.badly-placed", "aqua-somnia.support", name=one.named
    )
    means = () if place else reroll_means(campaign, one)
    handling = None
    if fancy and one.is_hero and not arms.trained:
        handling = _handling(draft, one, resistance_of(campaign, target))
    elif arms.tricky:
        handling = _handling(draft, one, "passable")
    return Preliminaries(one.named, not place, handling, means)


def resistance_of(campaign: Campaign, enemy: Character) -> Difficulty:
    """The die of its best trait."""
    if not enemy.is_hero and is_elite(campaign, enemy):
        return "genial"
    best = best_trait(campaign, enemy)
    return "violet" if best.colour is Colour.VIOLET else "green"


def _handling(draft: Draft, one: Character, difficulty: Difficulty) -> Trial:
    return Trial(narration.handles_weapon(one.named), trait_dice(draft, one, UNTRAINED), difficulty)
