"""Rerolling the d6 of initiative, to get ahead of an enemy that only that die has put first."""

from dataclasses import dataclass
from functools import partial

from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights.turns import narration
from app.games.aqua_somnia.fights.turns.initiative import initiative_priority
from app.games.aqua_somnia.fights.turns.turn_order import is_done, is_unseen_adversary
from app.games.aqua_somnia.rolls.reroll import reroll_means
from app.games.aqua_somnia.rolls.throwing.numbered_dice import Roller, roll_and_tell, wants_a_reroll
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import note_initiative
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict


@dataclass(frozen=True, slots=True)
class InitiativeDie:
    roller: Roller
    rolled: int
    needed: int


def reroll_initiative(play: Play, die: InitiativeDie) -> None:
    """Page 24. Like any die that a player rolls."""
    roller, told = die.roller, partial(narration.initiative_face, die.roller.name)
    if wants_a_reroll(play, "first", D6, told(die.rolled), roller, die.needed):
        face = roll_and_tell(
            play, "initiative", D6, told, roller, "aqua-somnia.initiative", die.needed
        )
        play.at_end(_overtake, roller.name.character, face)


def enemies_to_overtake(campaign: Campaign, one: Character) -> dict[str, int]:
    """The enemies yet to play whom a better die would pass, in order, with their own dice."""
    fight = campaign.fight
    if not (fight and one.is_hero and _rolled(campaign, one.id) and fight.turn in fight.order):
        return {}
    ahead = campaign.fighters[fight.order.index(fight.turn) : fight.order.index(one.id)]
    enemies = (
        e
        for e in ahead
        if not (e.is_hero or is_unseen_adversary(campaign, e) or is_done(campaign, e))
    )
    level = (
        e.id
        for e in enemies
        if initiative_priority(campaign, e) == initiative_priority(campaign, one)
    )
    return {id: _rolled(campaign, id) for id in level if 0 < _rolled(campaign, id) < D6.size}


def _rolled(campaign: Campaign, character: str) -> int:
    turn = Turn.of(campaign, character)
    return turn.initiative if turn else 0


def _overtake(draft: Draft, character: str, face: int) -> None:
    Turn.write(draft, character, initiative=face)
    rivals = enemies_to_overtake(draft.campaign, draft.character(character))
    fight = draft.campaign.fight
    passed = next((id for id, rolled in rivals.items() if rolled < face), None)
    if fight and passed:
        order = [id for id in fight.order if id != character]
        order.insert(order.index(passed), character)
        draft.put(
            fight.but(order=tuple(order), turn=character if fight.turn == passed else fight.turn)
        )
    if fight:
        note_initiative(draft, {character: face})


class RerollInitiative(Action[InitiativeDie]):
    """Asks how to pay, then rolls the d6 of initiative again.

    Refused with `aqua-somnia.nobody-to-overtake` unless that die alone puts an enemy ahead.
    """

    type = "aqua-somnia.reroll-initiative"
    inputs = InitiativeDie
    rule = staticmethod(reroll_initiative)

    def run(self, draft: Draft) -> InitiativeDie:
        one, campaign = draft.character(self.character), draft.campaign
        rivals = enemies_to_overtake(campaign, one)
        if not rivals:
            raise Conflict("aqua-somnia.nobody-to-overtake", name=one.named)
        roller = Roller(one.named, reroll_means(campaign, one))
        return InitiativeDie(roller, _rolled(campaign, one.id), min(rivals.values()) + 1)
