"""Whom a character can aim at, and whom a form opens on."""

from app.games.donjon.card_traits import HeldCard
from app.games.donjon.characters.followers import side_of
from app.games.donjon.characters.profile import Profile, profile
from app.games.donjon.health.hit_points import HealthState, state_of
from app.games.donjon.turns.distances import reach, squares_between
from app.world.campaign import Campaign
from app.world.character import Character


def enemies_of(campaign: Campaign, one: Character) -> list[Character]:
    """In the fight. Those still standing come first, from the nearest."""
    side = side_of(campaign, one)
    enemies = [profile(campaign, f) for f in campaign.fighters if side_of(campaign, f) is not side]

    def unlikeliness(enemy: Profile) -> tuple[bool, int]:
        return state_of(enemy) is not HealthState.STANDING, squares_between(
            campaign, one.id, enemy.id
        )

    left = (enemy for enemy in enemies if not state_of(enemy).is_dead_or_defeated)
    return [enemy.character for enemy in sorted(left, key=unlikeliness)]


def likeliest_enemy(one: Profile) -> str:
    """An ally only if there is nobody else, and oneself only if alone."""
    campaign, side = one.campaign, side_of(one.campaign, one.character)

    def unlikeliness(other: Character) -> tuple[bool, bool, int]:
        is_ally = side_of(campaign, other) is side
        is_gone = state_of(profile(campaign, other)).is_dead_or_defeated
        return is_ally, is_gone, squares_between(campaign, one.id, other.id)

    return min(campaign.company_of(one.character), key=unlikeliness, default=one.character).id


def likeliest_ally(caster: Profile, spell: HeldCard) -> str:
    """The caster, unless the spell heals and someone of its side, in range, is hurt worse."""
    if not spell.traits.healing:
        return caster.id
    campaign, side = caster.campaign, side_of(caster.campaign, caster.character)
    in_range = (
        profile(campaign, other)
        for other in campaign.company_of(caster.character)
        if side_of(campaign, other) is side
        and squares_between(campaign, caster.id, other.id) <= reach(spell.traits.range)
    )
    patients = (ally for ally in in_range if not state_of(ally).is_dead_or_defeated)
    return min((caster, *patients), key=lambda each: each.sheet.hp / each.sheet.hp_max).id
