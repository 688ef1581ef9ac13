"""Rerolling the d6 of initiative, to get ahead of an enemy that only that die has put first."""

from dataclasses import dataclass

from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights.initiative import RULE, is_done, is_unseen_adversary, precedence
from app.games.aqua_somnia.hands import reroll_means
from app.games.aqua_somnia.plain_dice import Roller, roll_told, wants_a_reroll
from app.games.aqua_somnia.turn import note_turn, turn_of
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Race:
    roller: Roller
    rolled: int
    needed: int


def race(play: Play, it: Race) -> None:
    def told(face: int) -> Text:
        return Text("aqua-somnia.initiative.rolled", name=it.roller.name, n=face)

    if wants_a_reroll(play, "first", D6, told(it.rolled), it.roller, it.needed):
        face = roll_told(play, "initiative", D6, told, it.roller, RULE, it.needed)
        play.at_end(_overtake, it.roller.name.character, face)


class RerollInitiative(Action[Race]):
    type = "aqua-somnia.reroll-initiative"
    inputs = Race
    rule = staticmethod(race)

    def run(self, draft: Draft) -> Race:
        one, campaign = draft.character(self.character), draft.campaign
        rivals = within_reach(campaign, one)
        if not rivals:
            raise Conflict("aqua-somnia.nobody-to-overtake", name=one.named)
        roller = Roller(one.named, reroll_means(campaign, one))
        return Race(roller, _rolled(campaign, one.id), min(rivals.values()) + 1)


def within_reach(campaign: Campaign, one: Character) -> dict[str, int]:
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
    level = (e.id for e in enemies if precedence(campaign, e) == precedence(campaign, one))
    return {id: _rolled(campaign, id) for id in level if 0 < _rolled(campaign, id) < D6.size}


def _rolled(campaign: Campaign, character: str) -> int:
    turn = turn_of(campaign, character)
    return turn.initiative if turn else 0


def _overtake(draft: Draft, character: str, face: int) -> None:
    note_turn(draft, character, initiative=face)
    rivals, fight = within_reach(draft.campaign, draft.character(character)), draft.campaign.fight
    passed = next((id for id, rolled in rivals.items() if rolled < face), None)
    if fight and passed:
        order = [id for id in fight.order if id != character]
        order.insert(order.index(passed), character)
        draft.put(
            fight.but(order=tuple(order), turn=character if fight.turn == passed else fight.turn)
        )
