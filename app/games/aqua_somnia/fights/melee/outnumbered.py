"""One against several: a fighter defends against all, and wounds only its target of the turn."""

from enum import StrEnum

from app.games.aqua_somnia.character.actions import Turn
from app.games.aqua_somnia.character.conditions import CANNOT_DEFEND, CANNOT_STRIKE, Condition
from app.games.aqua_somnia.character.ranks import is_elite
from app.games.aqua_somnia.character.traits import trait_for
from app.games.aqua_somnia.fights.melee.enemies import forced_target, standing_against
from app.games.aqua_somnia.fights.melee.engagement import lead_fighter
from app.games.aqua_somnia.fights.turns.turn_order import is_unseen_adversary
from app.games.aqua_somnia.terms import Knack
from app.rules.draft import Draft
from app.rules.effects import condition_on, has, set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Until


class Riposte(StrEnum):
    """What a defender who rolls higher does to the attacker."""

    WOUNDS = "wounds"
    MAY_WOUND = "may-wound"
    """If it makes the attacker its target for the turn."""
    PARRIES = "parries"


def riposte_of(campaign: Campaign, defender: Character, attacker: Character) -> Riposte:
    """Page 25, "Adversaires en groupe"."""
    # Ruling: an adversary keeps its blows for the lead fighter. A hero who has yet to choose is
    # asked.
    if has(campaign, defender.id, Condition.RECOVERING, *CANNOT_DEFEND, *CANNOT_STRIKE):
        return Riposte.PARRIES
    if is_target_of(campaign, defender, attacker):
        return Riposte.WOUNDS
    drawn_elsewhere = forced_target(campaign, defender) not in ("", attacker.id)
    if drawn_elsewhere or not may_target(campaign, defender, attacker):
        return Riposte.PARRIES
    if defender.is_hero:
        others = (each for each in standing_against(campaign, defender) if each.id != attacker.id)
        has_a_choice = any(not is_unseen_adversary(campaign, each) for each in others)
        return Riposte.MAY_WOUND if has_a_choice else Riposte.WOUNDS
    return Riposte.PARRIES if lead_fighter(campaign, attacker, defender) else Riposte.WOUNDS


def may_target(campaign: Campaign, one: Character, target: Character) -> bool:
    """Page 25, "Les combats". A target that has fallen still counts."""
    turn = Turn.of(campaign, one.id)
    if turn is None or is_target_of(campaign, one, target):
        return True
    return _targets_chosen(campaign, one.id) < _targets_allowed(campaign, one, turn)


def _targets_allowed(campaign: Campaign, one: Character, turn: Turn) -> int:
    """One for each action, and another for the ambidextrous."""
    actions = (2 if is_elite(campaign, one) else 1) + turn.gained
    return actions + 1 if trait_for(campaign, one, Knack.AMBIDEXTROUS) else actions


def is_target_of(campaign: Campaign, one: Character, target: Character) -> bool:
    return condition_on(campaign, one.id, Condition.TARGETING, target.id) is not None


def choose_target(draft: Draft, character: str, target: str) -> None:
    campaign = draft.campaign
    is_new = not condition_on(campaign, character, Condition.TARGETING, target)
    if is_new and {character, target} <= campaign.characters.keys():
        Turn.write(draft, character, aimed=_targets_chosen(campaign, character) + 1)
        set_condition(draft, character, Condition.TARGETING, target, until=Until.ROUND)


def _targets_chosen(campaign: Campaign, character: str) -> int:
    """Counted twice: deleting a target loses its effect, and leaving the fight the `Turn`."""
    turn = Turn.of(campaign, character)
    ties = sum(each.condition == Condition.TARGETING for each in campaign.effects_on(character))
    return max(ties, turn.aimed if turn else 0)
