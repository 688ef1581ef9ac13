"""Initiative: the order of a round."""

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
from app.rules.play import Play
from app.rules.turns import current_fight, note_initiative, rank_among_fighters
from app.world.campaign import Campaign
from app.world.character import Character


def set_initiative(draft: Draft) -> None:
    """Page 25, "Les combats". By `initiative_priority`, and between equals by a d6."""
    campaign, fight = draft.campaign, current_fight(draft)
    fighters = campaign.fighters
    # Ruling: the d6 is rolled once. Later rounds keep its order between those who are still level.
    follows_a_surprise = fight.round == 2 and fight.ambush
    if fight.round == 1 or follows_a_surprise:
        rolled = {one.id: _roll_d6(draft, one) for one in fighters}
        turns = {id: Turn(initiative=face).to_json() for id, face in rolled.items()}
        fight = fight.but(states={**fight.states, **turns}, initiative=rolled)
        fighters.sort(key=lambda one: -rolled[one.id])
    fighters.sort(key=lambda one: initiative_priority(campaign, one), reverse=True)
    fighters = _creatures_after_their_summoners(campaign, fighters)
    first = next((one.id for one in fighters if not is_down(campaign, one)), "")
    draft.put(fight.but(order=tuple(one.id for one in fighters), turn=first))


def late_initiative(draft: Draft, play: Play, latecomer: Character, /) -> None:
    """It takes the place that it would have had at the start of the round."""
    face = play.roll("initiative", D6).face
    play.say(narration.initiative_rolled(latecomer.named, face))
    Turn.write(draft, latecomer.id, initiative=face)
    note_initiative(draft, {latecomer.id: face})
    campaign, rolled = draft.campaign, current_fight(draft).initiative

    def rank(one: Character) -> tuple[int, ...]:
        leader = campaign.characters[acts_with(campaign, one)]
        return (*initiative_priority(campaign, leader), rolled.get(leader.id, D6.size))

    rank_among_fighters(draft, latecomer.id, rank)


def initiative_priority(campaign: Campaign, one: Character) -> tuple[int, ...]:
    """Page 25, "Les combats" and "Résolution des combats".

    Each line of the result decides only between those whom the lines above it leave level.
    """
    fight, die, arms = campaign.fight, rank_of(campaign, one), arms_of(campaign, one)
    surprises = fight is not None and fight.round == 1 and fight.ambush is one.side
    burdened = burden_of(campaign, one) >= Burden.NO_INITIATIVE
    slow = burdened or has(campaign, one.id, Condition.SLOWED)
    colour = RANKS.index(die)
    red_or_black_adversary = not one.is_hero and die in (Colour.RED, Colour.BLACK)
    return (
        surprises,  # A surprise comes first,
        has(campaign, one.id, Condition.BLOOD_FOR_BLOOD),  # then an assassin in Sang pour Sang.
        not slow,  # The slow, and those whose protection is too heavy, come last.
        colour if red_or_black_adversary else 0,  # Black adversaries, then red ones, then the rest.
        not is_extra(campaign, one),  # Extras come after the heroes.
        trait_for(campaign, one, Knack.SPEED) is not None,  # A trait for speed comes first.
        colour,  # Black, red, blue, white.
        arms.arm is WeaponType.REACH and arms.trained,  # Within a colour, a reach weapon.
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
