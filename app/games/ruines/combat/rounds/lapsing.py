"""The effects that end once what they stand on is gone, however that came about."""

from app.games.ruines.character.condition import COVERS, Condition, is_down
from app.games.ruines.combat.manoeuvres.cover import has_left_cover
from app.games.ruines.combat.zones.distance import distance
from app.games.ruines.rolls.double_or_nothing import MELEE
from app.rules.draft import Draft
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.effect import Effect


def remove_what_has_lapsed(draft: Draft) -> None:
    campaign, touched = draft.campaign, draft.touched
    if touched is None:
        draft.remove(*_lapsed(campaign))
    else:
        effects = (effect for one in touched for effect in campaign.effects_about(one.id))
        draft.remove(*(effect for effect in effects if not _still_holds(campaign, effect)))


def remove_what_ends_with_the_fight(draft: Draft) -> None:
    brief = (Condition.STUNNED, Condition.ARM_LOCK, *COVERS)
    draft.remove(*(each for each in draft.campaign.effects.values() if each.condition in brief))


@derived
def _lapsed(campaign: Campaign) -> list[Effect]:
    return [effect for effect in campaign.effects.values() if not _still_holds(campaign, effect)]


def _still_holds(campaign: Campaign, effect: Effect) -> bool:
    if effect.other:
        return _holds_between_two(campaign, effect)
    if effect.condition in (Condition.EXHAUSTED, Condition.DEAD):
        return campaign.characters[effect.character].sheet["vaillance"] == 0
    return not (effect.condition in COVERS and has_left_cover(campaign, effect))


def _holds_between_two(campaign: Campaign, effect: Effect) -> bool:
    """An engagement, a hold and a stake in melee all need the two to be fighting in one zone."""
    pair = [campaign.characters[id] for id in (effect.character, effect.other)]
    if any(is_down(campaign, one) for one in pair):
        return False
    if effect.condition == Condition.STAKE and effect.about != MELEE:
        return True
    fighting = all(campaign.is_fighting(one.id) and not one.hidden for one in pair)
    return fighting and distance(campaign, effect.character, effect.other) == 0
