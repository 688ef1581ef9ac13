"""A wound: the armour, where it lands, and the PV."""

from dataclasses import dataclass

from app.games.aqua_somnia.character.pv import lose_pv
from app.games.aqua_somnia.fights.equipment.armour import armour_absorbs, armour_of
from app.games.aqua_somnia.fights.wounds.hit_location import roll_hit_location
from app.games.aqua_somnia.fights.wounds.taking_the_blow import Interpose, protectors_of
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Name


@dataclass(frozen=True, slots=True)
class Body:
    """What a blow lands on."""

    name: Name
    armour: DiceInHand | None = None
    located: bool = False
    """The campaign rolls for where wounds land."""


def body_of(campaign: Campaign, one: Character) -> Body:
    return Body(one.named, armour_of(campaign, one), bool(numbers_of(campaign).hit_location))


def wound(
    play: Play,
    key: str,
    body: Body,
    damage: int,
    attack: int,
    by: Name,
    unopposed: DiceInHand | None = None,
) -> None:
    """Page 25, "Gestion des Blessures". `attack` is the score that the armour has to beat."""
    if body.armour and armour_absorbs(play, key, body.armour, attack, by, unopposed):
        return
    if body.located:
        roll_hit_location(play, key, body.name)
    # Nobody steps in for a victim who is unseen: the question would betray it.
    play.at_end(land_blow if play.spending else lose_pv, body.name.character, damage)


def land_blow(draft: Draft, victim: str, amount: int) -> None:
    """Someone else may still take it in the victim's place."""
    if any(protectors_of(draft.campaign, draft.character(victim))):
        draft.then(Interpose(victim=victim, amount=amount))
    else:
        lose_pv(draft, victim, amount)
