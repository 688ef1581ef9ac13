"""Aiming an attack."""

from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.character.pv import is_down, require_standing
from app.games.aqua_somnia.falling.sanctuaries.peace import require_peace
from app.games.aqua_somnia.fights.melee.enemies import forced_target, standing_against
from app.games.aqua_somnia.fights.melee.engagement import opponents_of
from app.games.aqua_somnia.fights.melee.outnumbered import choose_target, is_target_of, may_target
from app.games.aqua_somnia.fights.turns.distances import distance
from app.games.aqua_somnia.fights.turns.turn_order import require_fighting, take_turn
from app.rules.draft import Draft
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Invalid


def enemies_of(campaign: Campaign, one: Character) -> list[Character]:
    """Those still standing, the likeliest target first. Out of control, an ally will do."""
    forced, facing = forced_target(campaign, one), opponents_of(campaign, one.id)

    def unlikeliness(other: Character) -> tuple[float, ...]:
        chosen = is_target_of(campaign, one, other)
        apart = distance(campaign, one.id, other.id)
        return other.id != forced, not chosen, other.id not in facing, other.side is one.side, apart

    return sorted(standing_against(campaign, one), key=unlikeliness)


def likely_targets(campaign: Campaign, one: Character) -> list[Character]:
    """One who is down aims at nobody."""
    return [] if is_down(campaign, one) else enemies_of(campaign, one)


def begin_attack(draft: Draft, one: Character, target: Character | None) -> None:
    """What any attack needs. It spends the action. Only one at the ground has no target."""
    campaign, name = draft.campaign, one.named
    if target and one.id == target.id:
        raise Invalid("invalid.choice", field="target")
    take_turn(draft, one)
    if target:
        require_fighting(draft, target)
    require_peace(draft)
    defenceless = has(campaign, one.id, Condition.DEFENCELESS)
    draft.require(not defenceless, "aqua-somnia.cannot-attack", "aqua-somnia.duel", name=name)
    overcome = has(campaign, one.id, Condition.FROZEN, Condition.ENTRANCED)
    draft.require(not overcome, "aqua-somnia.overcome", "aqua-somnia.heroic", name=name)
    recovering = has(campaign, one.id, Condition.RECOVERING)
    draft.require(not recovering, "aqua-somnia.recovering", "aqua-somnia.heavy", name=name)
    if target:
        require_standing(draft, target)
    if forced := forced_target(campaign, one):
        other = campaign.characters[forced].named
        draft.require(
            target and forced == target.id,
            "aqua-somnia.drawn-to",
            "aqua-somnia.archetypes",
            name=other,
        )
    draft.reveal(one.id)


def aim_at(draft: Draft, one: Character, target: Character) -> None:
    """Makes it a target of the turn, if the fighter may still choose one."""
    allowed = may_target(draft.campaign, one, target)
    draft.require(allowed, "aqua-somnia.one-target", "aqua-somnia.outnumbered", name=one.named)
    choose_target(draft, one.id, target.id)
