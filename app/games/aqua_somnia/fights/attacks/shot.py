"""Ranged weapons."""

from dataclasses import dataclass

from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights.attacks import narration
from app.games.aqua_somnia.fights.attacks.elite import UNSTOPPABLE
from app.games.aqua_somnia.fights.attacks.opportunity import grant_opportunity
from app.games.aqua_somnia.fights.attacks.preliminaries import (
    Preliminaries,
    Start,
    roll_preliminaries,
)
from app.games.aqua_somnia.fights.equipment.armour import armour_absorbs
from app.games.aqua_somnia.fights.equipment.heavy_weapons import is_carried_away
from app.games.aqua_somnia.fights.equipment.shield import gets_past_guard
from app.games.aqua_somnia.fights.equipment.weapons import (
    Grip,
)
from app.games.aqua_somnia.fights.turns.turn_order import end_action
from app.games.aqua_somnia.fights.wounds.wound import Body, wound
from app.games.aqua_somnia.rolls.action import LOSE, WIN
from app.games.aqua_somnia.rolls.throwing.coloured_dice import Throw, reroll_against, throw
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.games.aqua_somnia.rolls.throwing.numbered_dice import roll_number
from app.rules.areas.witnesses import witnessed_by
from app.rules.play import Play, Verdict
from app.world.line import Audience, Line

RULE = "aqua-somnia.ranged"


@dataclass(frozen=True, slots=True)
class ShotTarget:
    body: Body
    guard: DiceInHand | None = None
    immune: bool = False
    """An elite, who ignores this shooter."""
    band: bool = False
    """Merged extras in a blast, of which a d6 says how many fall."""
    doomed: bool = False
    """The shooter is an elite, who hits it without a roll."""
    audience: Audience = None
    """Who may learn that it was caught, if the party does not see it."""


@dataclass(frozen=True, slots=True)
class Shot:
    title: Line
    hand: DiceInHand
    preliminaries: Preliminaries
    targets: tuple[ShotTarget, ...]
    """The odds are those of hitting the first."""
    grip: Grip
    damage: int
    armed: bool
    """It has the weapon's trait, so that a hit gives an opportunity strike."""
    heavy: bool = False
    retort: Grip | None = None
    """What the first target could strike back with, should a heavy shot go wild."""
    aimed: bool = False
    """At a point of the map."""
    at_the_ground: bool = False
    """It has no main target, and all those that it catches are bystanders."""
    unseen: tuple[ShotTarget, ...] = ()
    """Those whom it catches and the party does not see. They are not among `targets`."""


def shoot(play: Play, shot: Shot) -> None:
    """Page 25, "Les armes". The shooter's die must be above the target's dodge or shield."""
    play.say(shot.title)
    if roll_preliminaries(play, shot.preliminaries, shot.heavy) is Start.STRIKES:
        _fire(play, shot)
    else:
        play.conclude(Verdict(LOSE))
    end_action(play)


def shoot_for_a_wound(play: Play, shot: Shot) -> None:
    """For the odds of one victim, which go on past its armour. Nobody rerolls."""
    [target], outcome = shot.targets, LOSE
    if roll_preliminaries(play, shot.preliminaries, shot.heavy) is Start.STRIKES:
        attack, armour = _roll_attack(play, shot), target.body.armour
        outcome = _verdict(shot, attack, _roll_guard(play, "0", target)).outcome
        if armour and armour_absorbs(play, "0", armour, attack.score, shot.hand.name, None):
            outcome = LOSE
    play.conclude(Verdict(outcome, damage=0 if target.band or outcome == LOSE else shot.damage))


def _fire(play: Play, shot: Shot) -> None:
    """One die for all the targets, and a guard for each."""
    attack = _roll_attack(play, shot)
    if shot.at_the_ground:
        _hit_bystanders(play, shot, shot.targets, attack)
        return
    target, guard = shot.targets[0], _roll_guard(play, "0", shot.targets[0])
    play.conclude(_verdict(shot, attack, guard))
    if guard:
        attack = reroll_against(play, "shot", attack, guard, guard.score + 1)
    is_hit = _hit(play, "0", shot, target, attack, guard)
    _hit_bystanders(play, shot, shot.targets[1:], attack)
    # Ruling: only the main target takes an opportunity strike.
    shooter, victim = shot.hand.id, target.body.name.character
    if is_hit and shot.armed:
        grant_opportunity(play, shooter, victim, shot.grip, attack.score)
    elif shot.retort and guard and is_carried_away(attack.score, guard.score):
        grant_opportunity(play, victim, shooter, shot.retort, guard.score)


def _hit_bystanders(play: Play, shot: Shot, seen: tuple[ShotTarget, ...], attack: Throw) -> None:
    for n, bystander in enumerate((*seen, *shot.unseen), 1):
        own, against = witnessed_by(play, bystander.audience), attack
        if not (attack.dice or bystander.doomed):  # An elite's die, which only the unseen call for.
            against = throw(own, "shot", shot.hand)
        _hit(own, str(n), shot, bystander, against, _roll_guard(own, str(n), bystander))


def _hit(
    play: Play, key: str, shot: Shot, target: ShotTarget, attack: Throw, guard: Throw | None
) -> bool:
    # Ruling: a tie misses, and a target with neither dodge nor shield is hit.
    if target.immune:
        play.say(narration.ignores(target.body.name))
        return False
    if guard and not gets_past_guard(play, f"{key}.guard", attack, guard):
        return False
    play.say(narration.is_hit(key, target.body.name))
    damage = shot.damage
    if target.band:
        felled, shooter = narration.EXTRAS_FELLED, shot.hand.roller
        damage = roll_number(play, f"{key}.felled", D6, felled, shooter, RULE)
    score = UNSTOPPABLE if target.doomed else attack.score
    unopposed = None if guard else attack.hand
    wound(play, key, target.body, damage, score, attack.hand.name, unopposed)
    return True


def _roll_attack(play: Play, shot: Shot) -> Throw:
    if shot.targets and all(target.doomed for target in shot.targets):
        return Throw(shot.hand, UNSTOPPABLE, ())
    return throw(play, "shot", shot.hand)


def _roll_guard(play: Play, key: str, target: ShotTarget) -> Throw | None:
    return throw(play, f"{key}.guard", target.guard) if target.guard and not target.immune else None


def _verdict(shot: Shot, attack: Throw, guard: Throw | None) -> Verdict:
    target = shot.targets[0]
    if target.immune or (guard and attack.score <= guard.score):
        return Verdict(LOSE)
    return Verdict(WIN, damage=0 if target.band else shot.damage)
