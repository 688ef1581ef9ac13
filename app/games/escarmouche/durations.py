"""A spell lasts one round. The order changes with each round, so that is counted in turns.

A spell's effect names its caster as its `other`.
"""

from app.games.escarmouche.enemies import enemies_of
from app.games.escarmouche.rounds import part_of
from app.rules.deeds.sight import is_unseen
from app.rules.draft import Draft
from app.rules.effects import wear_off
from app.rules.turns import current_fight
from app.world.campaign import Campaign
from app.world.effect import Effect, Until


def one_round(campaign: Campaign, target: str) -> Until:
    """What ends a spell after one action and one move of its target."""
    if (part := part_of(campaign, target)) is None:
        return Until.ROLL
    return Until.TURN if part.called else Until.ROUND


def sign(draft: Draft, effect: Effect, caster: str) -> None:
    """A defence only serves on its enemies' turns, so it lasts as many as there are enemies."""
    campaign, effect = draft.campaign, effect.but(other=caster)
    if part_of(campaign, effect.character) and any(m.target == "defence" for m in effect.modifiers):
        enemies = _enemies(campaign, effect)
        turns = max(1, len(enemies)) + (current_fight(draft).turn in enemies)
        effect = effect.but(until=Until.FIGHT, left=turns)
    draft.put(effect)


def wear_defences(draft: Draft) -> None:
    campaign, turn = draft.campaign, current_fight(draft).turn
    for effect in campaign.effects.values():
        if effect.other and effect.until is Until.FIGHT and turn in _enemies(campaign, effect):
            wear_off(draft, effect)


def end_spells(draft: Draft) -> None:
    draft.remove(*(effect for effect in draft.campaign.effects.values() if effect.other))


def _enemies(campaign: Campaign, effect: Effect) -> list[str]:
    """Its bearer's. The unseen are left out, since players can read how long an effect lasts."""
    bearer = campaign.characters[effect.character]
    return [enemy.id for enemy in enemies_of(campaign, bearer) if not is_unseen(campaign, enemy)]
