"""Fleeing a fight, or out of a melee."""

from dataclasses import dataclass

from app.games.aqua_somnia.character.actions import Turn, require_free_to_move
from app.games.aqua_somnia.character.traits import general_trait, trait_for
from app.games.aqua_somnia.fights.attacks.opportunity import GrantOpportunity
from app.games.aqua_somnia.fights.equipment.weapons import melee_arms
from app.games.aqua_somnia.fights.melee.engagement import opponents_of
from app.games.aqua_somnia.fights.tactics import narration
from app.games.aqua_somnia.fights.turns.movement import go_to, require_way
from app.games.aqua_somnia.fights.turns.turn_order import end_action, take_turn
from app.games.aqua_somnia.fights.wounds.wound import land_blow
from app.games.aqua_somnia.rolls.action import Difficulty, Trial, attempt
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand, trait_dice
from app.games.aqua_somnia.terms import Knack
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import leave_fight
from app.world.character import Character
from app.world.scene import Point

PV_LOST_ON_A_FAILURE = 2


@dataclass(frozen=True, slots=True)
class Flight(Trial):
    goal: Point | None = None


def flee(play: Play, flight: Flight) -> None:
    """Page 25, "fuite". A success is safe, and a failure costs 2 PV."""
    if not attempt(play, flight):
        play.at_end(_stop_short, flight.hand.id)
    elif flight.goal:
        play.at_end(go_to, flight.hand.id, flight.goal)
    else:
        play.at_end(_escape, flight.hand.id)
    end_action(play)


def flight_roll(draft: Draft, one: Character, named: Difficulty) -> tuple[DiceInHand, Difficulty]:
    """Page 25, "fuite". A trait that is good for it, or else green against the GM's violet."""
    trait = trait_for(draft.campaign, one, Knack.FLEE)
    if trait:
        # Ruling: it needs Passable, unless the GM has `named` another difficulty.
        return trait_dice(draft, one, trait), named
    return trait_dice(draft, one, general_trait(one)), "violet"


def _stop_short(draft: Draft, character: str) -> None:
    campaign, turn = draft.campaign, Turn.of(draft.campaign, character)
    land_blow(draft, character, PV_LOST_ON_A_FAILURE)
    # Ruling: each enemy in melee gets its opportunity strike too, unless a feint came first.
    if turn and turn.feinted:
        return
    for enemy in opponents_of(campaign, character):
        grip = melee_arms(campaign, campaign.characters[enemy]).grip
        draft.then(GrantOpportunity(character=enemy, target=character, grip=grip))


def _escape(draft: Draft, character: str) -> None:
    leave_fight(draft, character)
    draft.say(narration.escapes(draft.character(character).named))


class Flee(Action[Flight]):
    """Rolls to leave the fight: a trait that is good for `flee`, or else green against the GM's
    violet. A failure costs 2 PV.
    """

    type = "aqua-somnia.flee"
    gm_fields = ("difficulty",)
    inputs = Flight
    rule = staticmethod(flee)

    difficulty: Difficulty = "passable"
    """It counts only with a trait."""
    point: Point | None = None
    """Flees only to that point of the map, and stays in the fight."""

    def run(self, draft: Draft) -> Flight:
        one = draft.character(self.character)
        if self.point:
            require_way(draft, one, self.point)
        else:
            require_free_to_move(draft, one)
        take_turn(draft, one)
        hand, difficulty = flight_roll(draft, one, self.difficulty)
        return Flight(narration.flees(one.named), hand, difficulty, goal=self.point)
