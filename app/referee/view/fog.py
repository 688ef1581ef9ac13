"""Whom the fog hides."""

from app.world.caching.state import derived_value
from app.world.campaign import Campaign


@derived_value
def in_the_fog(campaign: Campaign) -> frozenset[str]:
    """The adversaries that stand in it: on this scene or, if they are not here, on another."""
    if not any(scene.fog for scene in campaign.scenes.values()):
        return frozenset()
    here = {*campaign.placed, *(fighter.id for fighter in campaign.fighters)}
    elsewhere = (token for token in campaign.tokens.values() if token.character not in here)
    return frozenset(
        token.character
        for token in (*campaign.placed.values(), *elsewhere)
        if not campaign.characters[token.character].is_hero
        and campaign.is_fogged(token.scene, token.point)
    )
