"""Fleeing and feinting: a trait's roll in place of the combat die."""

from dataclasses import dataclass

from app.games.aqua_somnia import health
from app.games.aqua_somnia.abilities import GENERAL, abilities_of, trait_for
from app.games.aqua_somnia.fights.footing import resistance_of
from app.games.aqua_somnia.fights.gear import melee_arms
from app.games.aqua_somnia.fights.ground import go_to, require_way
from app.games.aqua_somnia.fights.initiative import PassTurn, require_fighting, take_turn
from app.games.aqua_somnia.fights.melee import close_with, opponents_of
from app.games.aqua_somnia.fights.opportunity import Opportunity
from app.games.aqua_somnia.hands import trait_hand
from app.games.aqua_somnia.trials import Difficulty, Trial, attempt, title
from app.games.aqua_somnia.turn import gain_action, note_turn, turn_of
from app.games.aqua_somnia.words import Knack
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import leave_fight
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid
from app.world.scene import Point
from app.world.text import Text

FLEE, FEINT = "aqua-somnia.flee", "aqua-somnia.feint"


@dataclass(frozen=True, slots=True)
class Flight(Trial):
    goal: Point | None = None


def flee(play: Play, flight: Flight) -> None:
    if not attempt(play, flight):
        play.at_end(_stop_short, flight.hand.id)
    elif flight.goal:
        play.at_end(go_to, flight.hand.id, flight.goal)
    else:
        play.at_end(_escape, flight.hand.id)
    play.at_end(Draft.then, PassTurn())


class Flee(Action[Flight]):
    """Out of the fight, or only to a `point` of the map.

    `difficulty` is for a trait. Without one, it is the GM's violet die.
    """

    type = FLEE
    gm_fields = ("difficulty",)
    inputs = Flight
    rule = staticmethod(flee)

    difficulty: Difficulty = "passable"
    point: Point | None = None

    def run(self, draft: Draft) -> Flight:
        one = draft.character(self.character)
        if self.point:
            require_way(draft, one, self.point)
        else:
            health.require_loose(draft, one)
        take_turn(draft, one)
        trait = trait_for(draft.campaign, one, Knack.FLEE)
        hand = trait_hand(draft, one, trait or abilities_of(draft.campaign, one)[GENERAL.id])
        told = title("aqua-somnia.title.flee", FLEE, "boot", name=one.named)
        return Flight(told, hand, self.difficulty if trait else "violet", goal=self.point)


def feint(play: Play, trial: Trial) -> None:
    if attempt(play, trial):
        play.at_end(_gain_time, trial.hand.id)
    else:
        play.at_end(health.strike, trial.hand.id, 1)
    play.at_end(Draft.then, PassTurn())


class Feint(Action[Trial]):
    type = FEINT
    inputs = Trial
    rule = staticmethod(feint)

    target: Id

    def run(self, draft: Draft) -> Trial:
        one, target = draft.character(self.character), draft.character(self.target)
        trait, turn = trait_for(draft.campaign, one, Knack.FEINT), turn_of(draft.campaign, one.id)
        if one.id == target.id:
            raise Invalid("invalid.choice", field="target")
        if trait is None:
            raise Conflict("aqua-somnia.no-feint", name=one.named)
        take_turn(draft, one)
        require_fighting(draft, target)
        draft.require(not (turn and turn.feinted), "aqua-somnia.one-feint", FEINT)
        close_with(draft, one, target)
        told = title("aqua-somnia.title.feint", FEINT, "mask", name=one.named, target=target.named)
        return Trial(told, trait_hand(draft, one, trait), resistance_of(draft.campaign, target))


def _escape(draft: Draft, character: str) -> None:
    leave_fight(draft, character)
    draft.note(Text("fight.left", name=draft.character(character).named), rule=FLEE, icon="boot")


def _stop_short(draft: Draft, character: str) -> None:
    """After a feint, nobody is ready to strike."""
    campaign, turn = draft.campaign, turn_of(draft.campaign, character)
    health.strike(draft, character, 2)
    for enemy in () if turn and turn.feinted else opponents_of(campaign, character):
        grip = melee_arms(campaign, campaign.characters[enemy]).grip
        draft.then(Opportunity(character=enemy, target=character, grip=grip))


def _gain_time(draft: Draft, character: str) -> None:
    note_turn(draft, character, feinted=True)
    gain_action(draft, character)
    told = Text("aqua-somnia.extra-action", name=draft.character(character).named)
    draft.note(told, rule=FEINT, icon="bolt")
