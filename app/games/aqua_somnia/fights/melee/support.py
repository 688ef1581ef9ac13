"""Fighters in support of the one who leads."""

from functools import partial

from app.games.aqua_somnia.character.actions import Turn, give_action_back
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights.melee import narration
from app.games.aqua_somnia.fights.melee.engagement import (
    close_with,
    engage,
    lead_fighter,
    melee_ties,
)
from app.games.aqua_somnia.fights.turns.turn_order import PassTurn, take_turn
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_and_tell
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.refusal import Conflict

CLEAR_VIEW = 3
"""From this face up, a fighter is on the right, on the left, in front or behind."""


def roll_for_place(play: Play, fighter: Roller) -> bool:
    """Page 25, "Les combats".

    Each turn, a d6 places a fighter in support. True if it can attack from there.
    """
    told = partial(narration.place_in_support, fighter.name)
    place = roll_and_tell(play, "place", D6, told, fighter, "aqua-somnia.support", CLEAR_VIEW)
    play.at_end(Turn.write, fighter.name.character, place=place)
    if place < CLEAR_VIEW:
        # Ruling: neither a 1 nor a 2 can attack, and the action is kept for something else.
        play.at_end(give_action_back, fighter.name.character)
    return place >= CLEAR_VIEW


def place_against(campaign: Campaign, one: Character, target: Character) -> int:
    """0 for a fighter in support who has yet to roll for it this turn."""
    turn = Turn.of(campaign, one.id)
    return turn.place if turn and lead_fighter(campaign, one, target) else CLEAR_VIEW


def switch(draft: Draft, one: Character, lead: Character, target: Character) -> None:
    """Page 25, "Les combats". A fighter in support takes the lead."""
    # Ruling: it takes the action of whoever steps in.
    take_turn(draft, one)
    close_with(draft, one, target)
    pair = {lead.id, target.id}
    draft.remove(*(tie for tie in melee_ties(draft.campaign) if {tie.character, tie.other} == pair))
    engage(draft, one, target)
    draft.say(narration.switched(one.named, lead.named, target.named))
    draft.then(PassTurn())


class Switch(Deed):
    """A fighter in support takes the lead against `target`. It takes the action."""

    type = "aqua-somnia.switch"

    target: Id

    def run(self, draft: Draft) -> None:
        one, target = draft.character(self.character), draft.character(self.target)
        lead = lead_fighter(draft.campaign, one, target)
        if lead is None:
            raise Conflict("aqua-somnia.not-in-support", name=one.named)
        switch(draft, one, lead, target)
