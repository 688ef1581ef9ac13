"""What a night gives back. The book says nothing of it, so the amount comes from a table."""

from app.games.donjon.characters.profile import Profile, profile
from app.games.donjon.health import narration
from app.games.donjon.health.coma import is_bleeding
from app.games.donjon.health.hit_points import HealthState, state_of
from app.games.donjon.health.wounds_and_healing import heal
from app.games.donjon.tables.fights import RECOVERY
from app.rules.draft import Draft
from app.world.effect import Until


def night_of_rest(draft: Draft) -> None:
    """It does nothing for wounds that nobody has bandaged."""
    campaign = draft.campaign
    end_short_effects(draft)
    anyone_recovered = False
    for hero in (profile(campaign, one) for one in campaign.cast if one.is_hero):
        if is_bleeding(hero):
            draft.say(narration.untended(hero.name))
        elif hero.sheet.hp < hero.sheet.hp_max and state_of(hero) is not HealthState.DEAD:
            heal(draft, hero.id, recovery(hero))
            anyone_recovered = True
    if anyone_recovered:
        draft.say(narration.recovery_table(campaign))


def recovery(hero: Profile) -> int:
    level = max(1, hero.sheet.level)
    row = RECOVERY.row_for(hero.campaign, level)
    return level * row.number("each") + row.number("more")


def end_short_effects(draft: Draft) -> None:
    """Outside a fight, nothing else ends those that last for turns or rounds."""
    effects = draft.campaign.effects.values()
    draft.remove(*(effect for effect in effects if effect.until in (Until.TURN, Until.ROUND)))
