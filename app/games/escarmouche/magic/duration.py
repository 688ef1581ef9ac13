"""A spell lasts one round. The order changes with each round, so that is counted in turns.

A spell's effect names its caster as its `other`.
"""

from app.games.escarmouche.combat.placement.enemies import enemies_of
from app.games.escarmouche.combat.turn import Turn, is_at
from app.rules.draft import Draft
from app.rules.effects import wear_off
from app.rules.shared.sight import is_unseen
from app.rules.turns import current_fight
from app.world.campaign import Campaign
from app.world.effect import Effect, Until


def one_round(campaign: Campaign, target: str) -> Until:
    """Chapter 4, "Effets des sorts"."""
    # Ruling: that is one action and one move of the target or, outside a fight, its next roll.
    state = Turn.of(campaign, target)
    if state is None:
        return Until.ROLL
    return Until.TURN if state.called else Until.ROUND


def with_spell_duration(campaign: Campaign, effect: Effect, caster: str) -> Effect:
    """Chapter 4, "Effets des sorts": the effect, with its caster and the time that it lasts."""
    changes_defence = any(modifier.target == "defence" for modifier in effect.modifiers)
    if not (changes_defence and Turn.of(campaign, effect.character)):
        return effect.but(other=caster)
    # Ruling: a defence only serves on enemies' turns, so it lasts as many as there are enemies.
    enemies = _enemies_of_bearer(campaign, effect)
    turns = max(1, len(enemies))
    if any(is_at(campaign, enemy) for enemy in enemies):
        turns += 1  # The turn in which it is cast does not count.
    return effect.but(other=caster, until=Until.FIGHT, left=turns)


def count_an_enemy_turn(draft: Draft, /) -> None:
    campaign, turn = draft.campaign, current_fight(draft).turn
    for effect in campaign.effects.values():
        is_defence_spell = effect.other and effect.until is Until.FIGHT
        if is_defence_spell and turn in _enemies_of_bearer(campaign, effect):
            wear_off(draft, effect)


def end_spells(draft: Draft, /) -> None:
    """No spell outlasts a fight or a day."""
    draft.remove(*(effect for effect in draft.campaign.effects.values() if effect.other))


def _enemies_of_bearer(campaign: Campaign, effect: Effect) -> list[str]:
    """The unseen are left out, since players can read how long an effect lasts."""
    bearer = campaign.characters[effect.character]
    return [enemy.id for enemy in enemies_of(campaign, bearer) if not is_unseen(campaign, enemy)]
