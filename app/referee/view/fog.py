"""Whom the party does not see."""

from app.world.caching.state import derived_value
from app.world.campaign import Campaign


@derived_value
def in_the_fog(campaign: Campaign) -> frozenset[str]:
    """The adversaries who stand where it does not see now, here or else on another scene.

    With sight, so are the GM's own who are not on this map, unless they are in the fight.
    """
    if not any(scene.fog for scene in campaign.scenes.values()):
        return frozenset()
    here = {*campaign.placed, *(fighter.id for fighter in campaign.fighters)}
    elsewhere = (
        token.character
        for token in campaign.tokens.values()
        if token.character not in here and campaign.is_out_of_sight(token.scene, token.point)
    )
    unseen = campaign.unseen.union(elsewhere, _off_the_map(campaign, here))
    return frozenset(id for id in unseen if not campaign.characters[id].is_hero)


def _off_the_map(campaign: Campaign, here: set[str]) -> list[str]:
    if not (campaign.has_sight and campaign.is_under_fog):
        return []
    others = (one for one in campaign.cast if one.id not in here)
    return [
        one.id
        for one in others
        if not campaign.characters.get(one.master, one).is_hero
        and campaign.controller(one.id).is_gm
    ]
