"""Two fighters about to roll against each other, and what each stands to lose."""

from dataclasses import dataclass, replace
from enum import StrEnum

from app.games.aqua_somnia.abilities import forced_target, has
from app.games.aqua_somnia.fights.blows import (
    HEAVY_DAMAGE,
    UNGUARDED,
    Body,
    body_of,
    damage_of,
    fighting_hand,
    outclasses,
)
from app.games.aqua_somnia.fights.footing import Footing, footing_of
from app.games.aqua_somnia.fights.gear import Arms, Grip, melee_arms
from app.games.aqua_somnia.fights.initiative import is_unseen_adversary
from app.games.aqua_somnia.fights.melee import (
    close_with,
    engage,
    is_chosen,
    may_choose,
    standing_against,
    supported_by,
)
from app.games.aqua_somnia.throws import Hand
from app.games.aqua_somnia.trials import LOSE, WIN
from app.games.aqua_somnia.words import HARMLESS, Condition
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.line import Line
from app.world.text import Name


class Riposte(StrEnum):
    """What a defender who rolls higher does to the attacker."""

    WOUNDS = "wounds"
    MAY_WOUND = "may-wound"
    """If it makes the attacker its target for the turn."""
    PARRIES = "parries"


@dataclass(frozen=True, slots=True)
class Duellist:
    body: Body
    grip: Grip
    damage: int = 1
    armed: bool = False
    """With a weapon that it has the trait for, so that a hit gives an opportunity strike."""
    hand: Hand | None = None
    """None for one who does not roll."""

    @property
    def name(self) -> Name:
        return self.body.name

    @property
    def id(self) -> str:
        return self.name.character


@dataclass(frozen=True, slots=True)
class Exchange:
    title: Line
    attacker: Duellist
    defender: Duellist
    footing: Footing
    riposte: Riposte
    heavy: bool = False
    foregone: str = ""
    """The outcome, when an elite makes the dice needless."""


def exchange_of(
    draft: Draft, told: Line, one: Character, target: Character, arms: Arms, fancy: bool = False
) -> Exchange:
    if not arms.is_ranged:
        close_with(draft, one, target)
        engage(draft, one, target)
    campaign, heavy = draft.campaign, arms.heavy
    outclassed, defends = (
        outclasses(campaign, target, one),
        not has(campaign, target.id, *UNGUARDED),
    )
    foregone = WIN if outclasses(campaign, one, target) else LOSE if outclassed else ""
    attacker = _duellist(draft, one, arms, rolls=not foregone)
    defender = _duellist(draft, target, melee_arms(campaign, target), defends and not foregone)
    if heavy and arms.trained:
        attacker = replace(attacker, damage=HEAVY_DAMAGE)
    footing = footing_of(draft, one, target, arms, fancy)
    riposte = Riposte.PARRIES if arms.is_ranged else riposte_of(campaign, target, one)
    return Exchange(told, attacker, defender, footing, riposte, heavy, foregone)


def riposte_of(campaign: Campaign, defender: Character, attacker: Character) -> Riposte:
    """An adversary keeps its blows for the lead fighter. A hero with several enemies is asked."""
    if has(campaign, defender.id, Condition.RECOVERING, *UNGUARDED, *HARMLESS):
        return Riposte.PARRIES
    if is_chosen(campaign, defender, attacker):
        return Riposte.WOUNDS
    drawn_elsewhere = forced_target(campaign, defender) not in ("", attacker.id)
    if drawn_elsewhere or not may_choose(campaign, defender, attacker):
        return Riposte.PARRIES
    if defender.is_hero:
        others = (each for each in standing_against(campaign, defender) if each.id != attacker.id)
        torn = any(not is_unseen_adversary(campaign, each) for each in others)
        return Riposte.MAY_WOUND if torn else Riposte.WOUNDS
    return Riposte.PARRIES if supported_by(campaign, attacker, defender) else Riposte.WOUNDS


def _duellist(draft: Draft, one: Character, arms: Arms, rolls: bool) -> Duellist:
    campaign = draft.campaign
    hand = fighting_hand(draft, one, arms) if rolls else None
    return Duellist(body_of(campaign, one), arms.grip, damage_of(campaign, one), arms.trained, hand)
