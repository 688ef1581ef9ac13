"""Combat die against combat die, and the wound that follows."""

from dataclasses import dataclass

from app.games.aqua_somnia import health
from app.games.aqua_somnia.abilities import has, trait_for
from app.games.aqua_somnia.dice import D6, FACES, Colour, strongest
from app.games.aqua_somnia.fights.gear import (
    Arms,
    is_extra,
    melee_arms,
    protection,
    rank_of,
)
from app.games.aqua_somnia.fights.spare_dice import spare_dice
from app.games.aqua_somnia.hands import combat_hand, reroll_means
from app.games.aqua_somnia.numbers import numbers_of
from app.games.aqua_somnia.throws import Hand, Stake, Throw, against, settle, throw
from app.games.aqua_somnia.trials import verdict
from app.games.aqua_somnia.turn import is_elite
from app.games.aqua_somnia.words import Condition, Knack, Slot
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Text, Words

ARMOUR, PIERCED = "aqua-somnia.armour", "aqua-somnia.armour.pierced"
UNGUARDED = Condition.DEFENCELESS, Condition.PARALYSED, Condition.FRENZY, Condition.BLOOD_FOR_BLOOD
HEAVY_DAMAGE = 3
UNSTOPPABLE = 3
"""What an elite's unrolled blow counts as: no armour beats it."""


@dataclass(frozen=True, slots=True)
class Body:
    """What a blow lands on."""

    name: Name
    armour: Hand | None = None
    located: bool = False
    """The campaign rolls for where wounds land."""


def body_of(campaign: Campaign, one: Character) -> Body:
    die = protection(campaign, one, Slot.ARMOUR)
    armour = passive_hand(campaign, one, Slot.ARMOUR.label, die) if die else None
    return Body(one.named, armour, bool(numbers_of(campaign).hit_location))


def fighting_hand(draft: Draft, one: Character, arms: Arms) -> Hand:
    return combat_hand(draft, one, arms.label, arms.die, *spare_dice(draft.campaign, one))


def guard_of(campaign: Campaign, one: Character) -> Hand | None:
    """Against a shot or an opportunity strike: its shield, or with a trait, its combat die."""
    dodge, shield = trait_for(campaign, one, Knack.DODGE), protection(campaign, one, Slot.SHIELD)
    guards: dict[Colour, Words] = {melee_arms(campaign, one).die: dodge.label} if dodge else {}
    guards |= {shield: Slot.SHIELD.label} if shield else {}
    if not guards or has(campaign, one.id, *UNGUARDED):
        return None
    best = strongest(*guards)
    return passive_hand(campaign, one, guards[best], best)


def damage_of(campaign: Campaign, one: Character) -> int:
    return 2 if has(campaign, one.id, Condition.BLOOD_FOR_BLOOD) else 1


def outclasses(campaign: Campaign, one: Character, other: Character) -> bool:
    """An elite has nothing to fear from extras, nor from a lesser fighter who stands alone.

    A master and its familiars count as one.
    """
    if not is_elite(campaign, one) or rank_of(campaign, other) in (Colour.RED, Colour.BLACK):
        return False
    others = (e for e in campaign.fighters if (e.master or e.id) != (other.master or other.id))
    side = (each for each in others if each.side is other.side)
    allies = (each for each in side if not (each.absent or health.is_down(campaign, each)))
    return is_extra(campaign, other) or all(is_extra(campaign, ally) for ally in allies)


def improve(play: Play, key: str, own: Throw, rival: Throw, *wanted: int) -> Throw:
    """Offers rerolls while a die could still reach one of the `wanted` scores."""
    return settle(play, key, own, against(rival, *wanted))


def gets_past(play: Play, key: str, attack: Throw, guard: Throw) -> bool:
    """A tie goes to the guard."""
    if attack.score > improve(play, key, guard, attack, attack.score).score:
        return True
    told = Text("aqua-somnia.wards-off", name=guard.hand.name)
    play.say(verdict(told, "aqua-somnia.shield", slot=f"{key}.verdict"))
    return False


def wound(
    play: Play,
    key: str,
    body: Body,
    amount: int,
    score: int,
    by: Name,
    unopposed: Hand | None = None,
) -> None:
    """`score` is the attack's, which the armour has to beat.

    An `unopposed` die has had no reason to be rerolled until the armour beats it.
    """
    if body.armour and score < max(FACES[body.armour.colour]):
        thrown = throw(play, f"{key}.armour", body.armour)
        stake = Stake(body.armour.colour.word(score), (score + 1,), (by,), PIERCED)
        armour = settle(play, f"{key}.armour", thrown, stake)
        if unopposed:
            score = improve(
                play, f"{key}.blow", Throw(unopposed, score, ()), armour, armour.score
            ).score
        if armour.score > score:
            told = Text("aqua-somnia.armour.holds", name=body.name)
            return play.say(Line(told, rule=ARMOUR, icon="shield"))
    if body.located:
        landed = play.roll(f"{key}.location", D6)
        told = Text(f"aqua-somnia.location.{landed.face}", name=body.name)
        roll = Roll((Shown(D6.name, landed.face),), total=landed.face)
        play.say(Line(told, Style.ROLL, rule="aqua-somnia.hit-location", roll=roll))
    return play.at_end(health.strike, body.name.character, amount)


def passive_hand(campaign: Campaign, one: Character, label: Words, die: Colour) -> Hand:
    """It takes no bonus die."""
    means = (*spare_dice(campaign, one), *reroll_means(campaign, one))
    return Hand(one.named, label, die, one.is_hero, means=means)
