"""Ranged weapons: at one target, at all those ahead, or at everyone near."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.fights import ground
from app.games.aqua_somnia.fights.blasts import caught_with, could_be_caught
from app.games.aqua_somnia.fights.blows import (
    HEAVY_DAMAGE,
    UNSTOPPABLE,
    Body,
    body_of,
    damage_of,
    fighting_hand,
    gets_past,
    guard_of,
    improve,
    outclasses,
    wound,
)
from app.games.aqua_somnia.fights.footing import Footing, Start, finds_footing, footing_of
from app.games.aqua_somnia.fights.gear import (
    Arms,
    Grip,
    arms_of,
    is_a_band,
    melee_arms,
    ranged_arms,
)
from app.games.aqua_somnia.fights.initiative import PassTurn
from app.games.aqua_somnia.fights.melee import begin_attack, opponents_of
from app.games.aqua_somnia.fights.opportunity import Opportunity
from app.games.aqua_somnia.plain_dice import roll_plain
from app.games.aqua_somnia.throws import Hand, Throw, throw
from app.games.aqua_somnia.trials import LOSE, WIN, title, verdict
from app.games.aqua_somnia.words import Arm
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world import limits
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.entity import Id
from app.world.geometry.layouts import Unit
from app.world.line import Line
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

RULE = "aqua-somnia.ranged"


@dataclass(frozen=True, slots=True)
class Mark:
    body: Body
    guard: Hand | None = None
    immune: bool = False
    """An elite, to a shooter beneath its notice."""
    band: bool = False
    """Merged extras in a blast, of which a d6 says how many fall."""
    doomed: bool = False
    """Beneath the notice of the elite who shoots: it is hit without a roll."""


@dataclass(frozen=True, slots=True)
class Volley:
    title: Line
    hand: Hand
    footing: Footing
    marks: tuple[Mark, ...]
    """The odds are those of hitting the first."""
    grip: Grip
    damage: int
    armed: bool
    heavy: bool = False
    retort: Grip | None = None
    """What the first mark could strike back with, should a heavy shot go wild."""


def shoot(play: Play, volley: Volley) -> None:
    play.say(volley.title)
    if finds_footing(play, volley.footing, volley.heavy) is Start.STRIKES:
        _fire(play, volley)
    play.conclude(Verdict(LOSE))
    play.at_end(Draft.then, PassTurn())


class Shoot(Action[Volley]):
    """The map says who else a scatter or area weapon catches. `others` adds to them."""

    type = "aqua-somnia.shoot"
    inputs = Volley
    rule = staticmethod(shoot)

    target: Id
    natural: bool = False
    others: Annotated[tuple[Id, ...], Field(max_length=limits.CAST)] = ()

    def run(self, draft: Draft) -> Volley:
        one, target = draft.character(self.character), draft.character(self.target)
        arms = arms_of(draft.campaign, one, Grip.NATURAL if self.natural else Grip.WEAPON)
        if not arms.is_ranged:
            raise Conflict("aqua-somnia.nothing-to-shoot", name=one.named)
        begin_attack(draft, one, target)
        campaign, name = draft.campaign, target.named
        draft.require(
            not is_point_blank(campaign, one, target), "aqua-somnia.point-blank", RULE, name=name
        )
        draft.require(
            ground.in_sight(campaign, one.id, target.id),
            "aqua-somnia.out-of-sight",
            RULE,
            name=name,
        )
        if len(could_be_caught(campaign, one, arms, self.others)) < len({*self.others}):
            raise Invalid("invalid.choice", field="others")
        caught = dict.fromkeys((target.id, *caught_with(campaign, one, target, arms), *self.others))
        marks = tuple(_mark(campaign, one, campaign.characters[id], arms) for id in caught)
        told = title("aqua-somnia.title.shot", RULE, "aim", name=one.named, target=name)
        hand, footing = fighting_hand(draft, one, arms), footing_of(draft, one, target, arms)
        damage = HEAVY_DAMAGE if arms.heavy and arms.trained else damage_of(campaign, one)
        retort = _retort(campaign, target, one) if arms.heavy else None
        return Volley(
            told, hand, footing, marks, arms.grip, damage, arms.trained, arms.heavy, retort
        )


def is_point_blank(campaign: Campaign, one: Character, target: Character) -> bool:
    """A zone has room to shoot in, so there only a melee counts."""
    squares = campaign.geometry is not None and campaign.geometry.unit is not Unit.ZONE
    if squares and ground.are_placed(campaign, one.id, target.id):
        return ground.in_contact(campaign, one.id, target.id)
    return target.id in opponents_of(campaign, one.id)


def _mark(campaign: Campaign, shooter: Character, one: Character, arms: Arms) -> Mark:
    doomed = outclasses(campaign, shooter, one)
    guard = None if doomed else guard_of(campaign, one)
    band = arms.arm is Arm.AREA and is_a_band(campaign, one)
    return Mark(body_of(campaign, one), guard, outclasses(campaign, one, shooter), band, doomed)


def _retort(campaign: Campaign, one: Character, shooter: Character) -> Grip | None:
    if shots := ranged_arms(campaign, one):
        return shots[0].grip
    near = ground.in_contact(campaign, one.id, shooter.id, ground.NEAR)
    return melee_arms(campaign, one).grip if near else None


def _fire(play: Play, volley: Volley) -> None:
    first, *others = volley.marks
    unrolled = all(mark.doomed for mark in volley.marks)
    attack = Throw(volley.hand, UNSTOPPABLE, ()) if unrolled else throw(play, "shot", volley.hand)
    guard = _raise_guard(play, "0", first)
    hits = not first.immune and (guard is None or attack.score > guard.score)
    play.conclude(Verdict(WIN if hits else LOSE, damage=volley.damage * (hits and not first.band)))
    if guard:
        attack = improve(play, "shot", attack, guard, guard.score + 1)
    hit = _lands(play, "0", volley, first, attack, guard)
    for key, mark in enumerate(others, 1):
        _lands(play, str(key), volley, mark, attack, _raise_guard(play, str(key), mark))
    shooter, victim = volley.hand.id, first.body.name.character
    if hit and volley.armed:
        strike = Opportunity(character=shooter, target=victim, grip=volley.grip, score=attack.score)
        play.at_end(Draft.then, strike)
    elif volley.retort and guard and (attack.score, guard.score) == (1, 3):
        strike = Opportunity(
            character=victim, target=shooter, grip=volley.retort, score=guard.score
        )
        play.at_end(Draft.then, strike)


def _raise_guard(play: Play, key: str, mark: Mark) -> Throw | None:
    return throw(play, f"{key}.guard", mark.guard) if mark.guard and not mark.immune else None


def _lands(
    play: Play, key: str, volley: Volley, mark: Mark, attack: Throw, guard: Throw | None
) -> bool:
    name = mark.body.name
    if mark.immune:
        play.say(
            Line(Text("aqua-somnia.ignores", name=name), rule="aqua-somnia.elite", icon="crown")
        )
    if mark.immune or (guard and not gets_past(play, f"{key}.guard", attack, guard)):
        return False
    play.say(verdict(Text("aqua-somnia.is-hit", name=name), RULE, slot=f"{key}.verdict"))
    felled = mark.band and roll_plain(
        play, f"{key}.felled", D6, Text("aqua-somnia.felled"), volley.hand.roller, RULE
    )
    score = UNSTOPPABLE if mark.doomed else attack.score
    wound(
        play,
        key,
        mark.body,
        felled or volley.damage,
        score,
        attack.hand.name,
        None if guard else attack.hand,
    )
    return True
