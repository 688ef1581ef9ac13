"""What can stop an attack before the combat dice: a bad place, or clumsy hands."""

from dataclasses import dataclass

from app.games.aqua_somnia.abilities import UNTRAINED, abilities_of
from app.games.aqua_somnia.dice import D6, Colour, Grade
from app.games.aqua_somnia.fights.gear import Arms
from app.games.aqua_somnia.fights.melee import SUPPORT, supported_by
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.trials import Difficulty, Trial, attempt
from app.games.aqua_somnia.turn import gain_action, is_elite, note_turn, turn_of
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Text

WEAPONS = "aqua-somnia.weapons"
CLEAR_VIEW = 3


@dataclass(frozen=True, slots=True)
class Footing:
    name: Name
    unplaced: bool = False
    """It is in support, and has yet to roll for its place this turn."""
    handling: Trial | None = None


def footing_of(
    draft: Draft, one: Character, target: Character, arms: Arms, fancy: bool = False
) -> Footing:
    campaign, turn = draft.campaign, turn_of(draft.campaign, one.id)
    in_support = supported_by(campaign, one, target) is not None
    place = turn.place if turn and in_support else CLEAR_VIEW
    draft.require(not 0 < place < CLEAR_VIEW, "aqua-somnia.badly-placed", SUPPORT, name=one.named)
    overreaching = fancy and one.is_hero and not arms.trained
    if not (arms.tricky or overreaching):
        return Footing(one.named, not place)
    told = Line(Text("aqua-somnia.handling", name=one.named), rule=WEAPONS, icon="grip")
    difficulty = resistance_of(campaign, target) if overreaching else "passable"
    return Footing(one.named, not place, Trial(told, trait_hand(draft, one, UNTRAINED), difficulty))


def resistance_of(campaign: Campaign, enemy: Character) -> Difficulty:
    """The die of its best trait."""
    if not enemy.is_hero and is_elite(campaign, enemy):
        return "genial"
    best = next(iter(abilities_of(campaign, enemy).values()))
    return "violet" if best.colour is Colour.VIOLET else "green"


def finds_footing(play: Play, footing: Footing) -> bool:
    return (not footing.unplaced or _is_well_placed(play, footing.name)) and _handles(play, footing)


def _is_well_placed(play: Play, name: Name) -> bool:
    """Whoever cannot attack keeps the action for something else."""
    landed = play.roll("place", D6, name.character)
    told = Text(f"aqua-somnia.support.{landed.face}", name=name)
    roll = Roll((Shown(D6.name, landed.face, landed.typed),), total=landed.face)
    play.say(Line(told, Style.ROLL, rule=SUPPORT, roll=roll))
    play.at_end(note_turn, name.character, place=landed.face)
    if landed.face < CLEAR_VIEW:
        play.at_end(gain_action, name.character, extra=False)
    return landed.face >= CLEAR_VIEW


def _handles(play: Play, footing: Footing) -> bool:
    if footing.handling is None:
        return True
    result = attempt(play, footing.handling, "handling", concludes=False)
    if result.grade is Grade.CATA:
        play.say(Line(Text("aqua-somnia.mishap", name=footing.name), rule=WEAPONS, icon="broken"))
    return bool(result)
