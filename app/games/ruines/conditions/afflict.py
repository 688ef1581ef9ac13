"""Putting a condition on a character, whether by a feat, a spell, a card or the GM."""

from app.games.ruines.character.condition import COVERS, INFLICTABLE, STACKING, Condition
from app.games.ruines.conditions.vaillance.burning import JUST_LIT
from app.games.ruines.skills import SKILL_CHOICES
from app.rules.book.labels import choices
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift, set_condition
from app.rules.hooks.effects import EffectRules
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.effect import Until
from app.world.geometry.layouts import DistanceUnit
from app.world.text import Text


def afflict(draft: Draft, character: str, name: str) -> None:
    condition = Condition(name)
    if condition in STACKING:
        _add_a_stack(draft, character, condition)
    elif condition in COVERS:
        lift(draft, character, *COVERS)
        set_condition(draft, character, condition, about=position_of(draft.campaign, character))
    elif condition in (Condition.STUNNED, Condition.ARM_LOCK):
        set_condition(draft, character, condition, until=Until.ROLL)
    else:
        set_condition(draft, character, condition)


def _add_a_stack(draft: Draft, character: str, condition: Condition) -> None:
    """Page 37. On a fire, it adds 1 to the next loss."""
    before = condition_on(draft.campaign, character, condition)
    if before:
        set_condition(
            draft, character, condition, stacks=min(99, before.stacks + 1), about=before.about
        )
    elif condition is Condition.BURNING:
        set_condition(draft, character, condition, about=JUST_LIT)
    else:
        set_condition(draft, character, condition)


def position_of(campaign: Campaign, character: str) -> str:
    """Its zone, or where moves are measured, its very spot."""
    token, geometry = campaign.placed.get(character), campaign.geometry
    if token and geometry and geometry.unit is not DistanceUnit.ZONE:
        return f"{token.x:g} {token.y:g}"
    zone = campaign.zone_of(character)
    return zone.id if zone else ""


class RuinesEffects(EffectRules):
    conditions = choices(INFLICTABLE)
    modifier_targets = (
        *(Choice(id, Text(f"ruines.target.{id}")) for id in ("roll", "damage", "protection")),
        *SKILL_CHOICES,
    )
    afflict = staticmethod(afflict)
