"""What is rolled before the combat dice: a place in support, and a weapon without its trait."""

from dataclasses import dataclass
from enum import Enum, auto

from app.games.aqua_somnia.fights.attacks.weapon_without_trait import handle_weapon, handling_roll
from app.games.aqua_somnia.fights.equipment.heavy_weapons import lose_next_attack
from app.games.aqua_somnia.fights.equipment.weapons import Arms
from app.games.aqua_somnia.fights.melee.support import CLEAR_VIEW, place_against, roll_for_place
from app.games.aqua_somnia.rolls.action import Trial
from app.games.aqua_somnia.rolls.reroll import RerollMeans, reroll_means
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller
from app.rules.draft import Draft
from app.rules.play import Play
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

    BADLY_PLACED = auto()
    """It is not made, and costs nothing."""
    FUMBLED = auto()
    STRIKES = auto()


def roll_preliminaries(play: Play, before: Preliminaries, heavy: bool) -> Start:
    """Even a fumble with a `heavy` weapon costs the next attack."""
    if before.unplaced and not roll_for_place(play, Roller(before.name, before.means)):
        return Start.BADLY_PLACED
    if heavy:
        play.at_end(lose_next_attack, before.name.character)
    if before.handling and not handle_weapon(play, before.handling):
        return Start.FUMBLED
    return Start.STRIKES


def preliminaries_of(
    draft: Draft, one: Character, target: Character | None, arms: Arms, fancy: bool = False
) -> Preliminaries:
    campaign = draft.campaign
    place = place_against(campaign, one, target) if target else CLEAR_VIEW
    badly_placed = 0 < place < CLEAR_VIEW
    draft.require(
        not badly_placed, "aqua-somnia.badly-placed", "aqua-somnia.support", name=one.named
    )
    means = () if place else reroll_means(campaign, one)
    handling = handling_roll(draft, one, target, arms, fancy)
    return Preliminaries(one.named, not place, handling, means)
