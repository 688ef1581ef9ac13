"""The order of a round."""

from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.character.ranks import is_extra, rank_of
from app.games.aqua_somnia.character.traits import trait_for
from app.games.aqua_somnia.dice import D6, RANKS, Colour
from app.games.aqua_somnia.fights.equipment.burden import Burden, burden_of
from app.games.aqua_somnia.fights.equipment.weapons import arms_of
from app.games.aqua_somnia.fights.turns import narration
from app.games.aqua_somnia.fights.turns.turn_order import acts_with
from app.games.aqua_somnia.rolls.throwing.numbered_dice import roll_at_once
from app.games.aqua_somnia.terms import Knack, WeaponType
from app.rules.draft import Draft
from app.rules.effects import has
from app.rules.turns import current_fight
from app.world.campaign import Campaign
from app.world.character import Character


def set_initiative(draft: Draft) -> None:
    """Page 25. By `initiative_rank`, and between equals by a d6."""
    campaign, fight = draft.campaign, current_fight(draft)
    fighters = campaign.fighters
    # Ruling: the d6 is rolled once. Later rounds keep its order between those who are still level.
    if fight.round == 1 or (fight.round == 2 and fight.ambush):
        rolled = {one.id: _roll_d6(draft, one) for one in fighters}
        turns = {id: Turn(initiative=face).to_json() for id, face in rolled.items()}
        fight = fight.but(states={**fight.states, **turns})
        fighters.sort(key=lambda one: -rolled[one.id])
    fighters.sort(key=lambda one: initiative_rank(campaign, one), reverse=True)
    fighters = _creatures_after_their_summoners(campaign, fighters)
    first = next((one.id for one in fighters if not is_down(campaign, one)), "")
    draft.put(fight.but(order=tuple(one.id for one in fighters), turn=first))


def initiative_rank(campaign: Campaign, one: Character) -> tuple[int, ...]:
    """Page 25. Each test decides only between those whom the earlier ones leave level."""
    fight, die, arms = campaign.fight, rank_of(campaign, one), arms_of(campaign, one)
    surprises = fight is not None and fight.round == 1 and fight.ambush is one.side
    blood_for_blood = has(campaign, one.id, Condition.BLOOD_FOR_BLOOD)
    slow = burden_of(campaign, one) >= Burden.NO_INITIATIVE or has(
        campaign, one.id, Condition.SLOWED
    )
    red_or_black_adversary = not one.is_hero and die in (Colour.RED, Colour.BLACK)
    fast = trait_for(campaign, one, Knack.SPEED) is not None
    has_reach = arms.arm is WeaponType.REACH and arms.trained
    return (
        surprises,
        blood_for_blood,
        not slow,
        RANKS.index(die) if red_or_black_adversary else 0,
        not is_extra(campaign, one),
        fast,
        RANKS.index(die),
        has_reach,
    )


def _roll_d6(draft: Draft, one: Character) -> int:
    face = roll_at_once(draft, D6)
    draft.say(narration.initiative_rolled(one.named, face))
    return face


def _creatures_after_their_summoners(campaign: Campaign, order: list[Character]) -> list[Character]:
    places = {one.id: place for place, one in enumerate(order)}

    def place_of(one: Character) -> tuple[int, bool]:
        leader = acts_with(campaign, one)
        return places.get(leader, places[one.id]), leader != one.id

    return sorted(order, key=place_of)
