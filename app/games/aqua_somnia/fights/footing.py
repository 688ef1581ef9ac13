"""What can stop an attack before the combat dice: a bad place, or clumsy hands."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from app.games.aqua_somnia.abilities import UNTRAINED, abilities_of
from app.games.aqua_somnia.dice import D6, Colour, Grade
from app.games.aqua_somnia.fights.gear import Arms
from app.games.aqua_somnia.fights.melee import SUPPORT, supported_by
from app.games.aqua_somnia.hands import reroll_means, trait_hand
from app.games.aqua_somnia.plain_dice import Roller, roll_told
from app.games.aqua_somnia.rerolls import Means
from app.games.aqua_somnia.trials import Difficulty, Trial, attempt
from app.games.aqua_somnia.turn import gain_action, is_elite, note_turn, turn_of
from app.games.aqua_somnia.words import Condition
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until
from app.world.line import Line
from app.world.text import Name, Text

WEAPONS = "aqua-somnia.weapons"
CLEAR_VIEW = 3


@dataclass(frozen=True, slots=True)
class Footing:
    name: Name
    unplaced: bool = False
    """It is in support, and has yet to roll for its place this turn."""
    handling: Trial | None = None
    means: tuple[Means, ...] = ()


class Start(Enum):
    """How far an attack gets before the combat dice."""

    NO_OPENING = auto()
    """It is not made, and costs nothing."""
    FUMBLED = auto()
    STRIKES = auto()


def footing_of(
    draft: Draft, one: Character, target: Character, arms: Arms, fancy: bool = False
) -> Footing:
    campaign, turn = draft.campaign, turn_of(draft.campaign, one.id)
    in_support = supported_by(campaign, one, target) is not None
    place = turn.place if turn and in_support else CLEAR_VIEW
    draft.require(not 0 < place < CLEAR_VIEW, "aqua-somnia.badly-placed", SUPPORT, name=one.named)
    overreaching = fancy and one.is_hero and not arms.trained
    footing = Footing(one.named, not place, means=() if place else reroll_means(campaign, one))
    if not (arms.tricky or overreaching):
        return footing
    told = Line(Text("aqua-somnia.handling", name=one.named), rule=WEAPONS, icon="grip")
    difficulty = resistance_of(campaign, target) if overreaching else "passable"
    return replace(footing, handling=Trial(told, trait_hand(draft, one, UNTRAINED), difficulty))


def resistance_of(campaign: Campaign, enemy: Character) -> Difficulty:
    """The die of its best trait."""
    if not enemy.is_hero and is_elite(campaign, enemy):
        return "genial"
    best = next(iter(abilities_of(campaign, enemy).values()))
    return "violet" if best.colour is Colour.VIOLET else "green"


def finds_footing(play: Play, footing: Footing, heavy: bool) -> Start:
    """Even a fumble with a `heavy` weapon costs the next attack."""
    if footing.unplaced and not _is_well_placed(play, footing):
        return Start.NO_OPENING
    if heavy:
        play.at_end(_recover, footing.name.character)
    return Start.STRIKES if _handles(play, footing) else Start.FUMBLED


def _is_well_placed(play: Play, footing: Footing) -> bool:
    """Whoever cannot attack keeps the action for something else."""
    name = footing.name

    def told(face: int) -> Text:
        return Text(f"aqua-somnia.support.{face}", name=name)

    place = roll_told(play, "place", D6, told, Roller(name, footing.means), SUPPORT, CLEAR_VIEW)
    play.at_end(note_turn, name.character, place=place)
    if place < CLEAR_VIEW:
        play.at_end(gain_action, name.character, extra=False)
    return place >= CLEAR_VIEW


def _recover(draft: Draft, character: str) -> None:
    """For the rest of this round, and all of the next."""
    if character in draft.campaign.characters:
        set_condition(draft, character, Condition.RECOVERING, until=Until.ROUND, left=2)


def _handles(play: Play, footing: Footing) -> bool:
    if footing.handling is None:
        return True
    result = attempt(play, footing.handling, "handling", concludes=False)
    if result.grade is Grade.CATA:
        play.say(Line(Text("aqua-somnia.mishap", name=footing.name), rule=WEAPONS, icon="broken"))
    return bool(result)
