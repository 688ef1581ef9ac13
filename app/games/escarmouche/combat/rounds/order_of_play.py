"""The order of a round: a die for each fighter, and the last word to the GM."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import Field

from app.dice.die import numbered
from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.rounds.round import require_fighter
from app.games.escarmouche.combat.turn import Phase, Turn, is_at
from app.games.escarmouche.hit_points.thresholds import is_down
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.sheet import sheet_of
from app.rules.command import Access, Action, Command
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import current_fight, rank_among_fighters
from app.world.character import Character
from app.world.entity import Id
from app.world.fights.fight import Fight


@dataclass(frozen=True, slots=True)
class Participants:
    sides: int
    fighters: tuple[str, ...]


def order_of_play(play: Play, participants: Participants) -> None:
    """Chapter 1, "Rounds"."""
    die, fighters = numbered(participants.sides), participants.fighters
    dice = play.together(partial(play.roll, fighter, die, fighter) for fighter in fighters)
    faces = {fighter: landed.face for fighter, landed in zip(fighters, dice, strict=True)}
    play.at_end(_put_in_order, faces)


def _put_in_order(draft: Draft, faces: dict[str, int]) -> None:
    fight = draft.campaign.fight
    if fight is None:
        return
    ranked = sorted(draft.campaign.fighters, key=partial(_precedence, fight, faces), reverse=True)
    draft.put(fight.but(order=tuple(fighter.id for fighter in ranked)))
    rolls = [(fighter, faces[fighter.id]) for fighter in ranked if fighter.id in faces]
    for fighter, face in rolls:
        Turn.write(draft, fighter.id, initiative=face)
    for line in narration.order_rolled(draft.campaign, rolls):
        draft.say(line)


def _precedence(fight: Fight, faces: dict[str, int], fighter: Character) -> tuple[int, ...]:
    # Ruling: an ambush comes first, then the highest die, then the highest Agilité.
    is_in_ambush = fight.round == 1 and fighter.side is fight.ambush
    return is_in_ambush, faces.get(fighter.id, 0), sheet_of(fighter).agility_under_load


def late_order(draft: Draft, play: Play, latecomer: Character, /) -> None:
    """It rolls alone only if the others have rolled, and are not yet moving."""
    campaign, fight = draft.campaign, current_fight(draft)
    if fight.turn in (Phase.DECLARE, Phase.MOVE):
        return
    face = play.roll("order", numbered(numbers_of(campaign).die)).face
    Turn.write(draft, latecomer.id, initiative=face)
    play.say(*narration.order_rolled(campaign, [(latecomer, face)]))
    faces = {id: turn.initiative for id in fight.order if (turn := Turn.of(draft.campaign, id))}
    rank_among_fighters(draft, latecomer.id, partial(_precedence, fight, faces))


def roll_order_when_due(draft: Draft, /) -> None:
    if is_at(draft.campaign, Phase.ORDER):
        draft.then(RollOrder())


class RollOrder(Action[Participants]):
    """Rolls for every fighter who stands, when the round reaches `order`."""

    type = "escarmouche.order"
    access = Access.REFEREE
    inputs = Participants
    rule = staticmethod(order_of_play)

    character: Id = ""

    def run(self, draft: Draft) -> Participants:
        standing = (fighter.id for fighter in draft.campaign.fighters if not is_down(fighter))
        return Participants(numbers_of(draft.campaign).die, tuple(standing))


class Reorder(Command):
    """Gives a fighter another place in the order of the round.

    A fight's `turn` is `declare`, `order`, each fighter's id in that order, then `move`. A round
    with only vehicles standing begins at `order`.
    """

    type = "escarmouche.reorder"

    character: Id
    place: Annotated[int, Field(ge=1, le=200)] = 1
    """1 is the first."""

    def run(self, draft: Draft) -> None:
        fight, fighter = current_fight(draft), draft.character(self.character)
        require_fighter(draft, fighter)
        order = [id for id in fight.order if id != fighter.id]
        order.insert(self.place - 1, fighter.id)
        draft.put(fight.but(order=tuple(order)))
        draft.say(narration.reordered(fighter.named))
