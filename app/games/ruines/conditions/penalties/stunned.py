"""Sonné."""

from app.games.ruines.character.condition import Condition
from app.games.ruines.conditions.penalties.roller import Roller
from app.rules.draft import Draft
from app.rules.effects import wear_off
from app.world.campaign import Campaign
from app.world.effect import Effect, Until


def stunned(roller: Roller) -> int:
    """Pages 29 and 37."""
    # Ruling: it weighs on the next action or reaction. A free roll neither feels it nor ends it.
    if roller.has(Condition.STUNNED) and not roller.rolls_for_free:
        return roller.numbers.stunned
    return 0


def awaiting_an_action(campaign: Campaign, character: str) -> list[Effect]:
    """What the next action uses up: a stun, and in a fight a spell's penalty."""
    fighting = campaign.fight is not None and character in campaign.fight.order
    brief = (each for each in campaign.effects_on(character) if each.until is Until.ROLL)
    return [e for e in brief if e.condition == Condition.STUNNED or (fighting and _distracts(e))]


def act_without_a_die(draft: Draft, character: str) -> None:
    for effect in awaiting_an_action(draft.campaign, character):
        wear_off(draft, effect)


def _distracts(effect: Effect) -> bool:
    """A spell's modifier is `about` its first word."""
    return bool(effect.about) and any(modifier.amount < 0 for modifier in effect.modifiers)
