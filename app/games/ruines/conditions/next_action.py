"""The penalties that last until the next action: a stun, and a spell such as Distraction."""

from app.games.ruines.character.condition import Condition
from app.rules.draft import Draft
from app.rules.effects import wear_off
from app.world.campaign import Campaign
from app.world.effect import Effect, Until


def awaiting_an_action(campaign: Campaign, character: str) -> list[Effect]:
    """Pages 29 and 35. What the next action uses up: a stun, and in a fight a spell's penalty."""
    fighting = campaign.fight is not None and character in campaign.fight.order
    return [
        each
        for each in campaign.effects_on(character)
        if each.until is Until.ROLL
        and (each.condition == Condition.STUNNED or (fighting and _is_a_spells_penalty(each)))
    ]


def act_without_a_die(draft: Draft, character: str) -> None:
    """An action that rolls no die uses them up all the same."""
    for effect in awaiting_an_action(draft.campaign, character):
        wear_off(draft, effect)


def _is_a_spells_penalty(effect: Effect) -> bool:
    """A spell's modifier is `about` its first word."""
    return bool(effect.about) and any(modifier.amount < 0 for modifier in effect.modifiers)
