"""Whom the party does not see."""

from app.world.caching.state import derived_value
from app.world.campaign import Campaign


@derived_value
def in_the_fog(campaign: Campaign) -> frozenset[str]:
    """The adversaries who stand where it does not see now, here or else on another scene."""
    if not any(scene.fog for scene in campaign.scenes.values()):
        return frozenset()
    here = {*campaign.placed, *(fighter.id for fighter in campaign.fighters)}
    elsewhere = (
        token.character
        for token in campaign.tokens.values()
        if token.character not in here and campaign.is_out_of_sight(token.scene, token.point)
    )
    unseen = campaign.unseen.union(elsewhere)
    return frozenset(id for id in unseen if not campaign.characters[id].is_hero)
