"""A wound: the armour, where it lands, and the PV."""

from app.games.aqua_somnia.character.pv import lose_pv
from app.games.aqua_somnia.fights.equipment.armour import Body, absorbs, could_absorb, roll_armour
from app.games.aqua_somnia.fights.wounds import narration
from app.games.aqua_somnia.fights.wounds.hit_location import roll_hit_location
from app.games.aqua_somnia.fights.wounds.taking_the_blow import Interpose, guards_of
from app.games.aqua_somnia.rolls.throwing.coloured_dice import Throw, reroll_against
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.text import Name


def wound(
    play: Play,
    key: str,
    body: Body,
    damage: int,
    attack: int,
    by: Name,
    unopposed: DiceInHand | None = None,
) -> None:
    """Page 25, "Gestion des Blessures". `attack` is the score that the armour has to beat.

    An `unopposed` die has had no reason to be rerolled until the armour beats it.
    """
    if body.armour and could_absorb(body.armour, attack):
        armour = roll_armour(play, f"{key}.armour", body.armour, attack, by)
        if unopposed:
            blow = Throw(unopposed, attack, ())
            attack = reroll_against(play, f"{key}.blow", blow, armour, armour.score).score
        if absorbs(armour, attack):
            # Ruling: it absorbs the whole blow.
            play.say(narration.armour_holds(body.name))
            return
    if body.located:
        roll_hit_location(play, key, body.name)
    play.at_end(land_blow, body.name.character, damage)


def land_blow(draft: Draft, victim: str, amount: int) -> None:
    """Someone else may still take it in the victim's place."""
    if any(guards_of(draft.campaign, draft.character(victim))):
        draft.then(Interpose(victim=victim, amount=amount))
    else:
        lose_pv(draft, victim, amount)
