"""The features of a scene, and those that the party knows."""

from collections.abc import Sequence

from app.world.caching.state import derived_value
from app.world.campaign import Campaign
from app.world.feature import Feature, FeatureKind


def features_on(
    campaign: Campaign, scene: str, kind: FeatureKind | None = None
) -> Sequence[Feature]:
    there = campaign.where(Feature, "scene", scene)
    return [each for each in there if each.kind is kind] if kind else there


@derived_value
def known_features(campaign: Campaign) -> dict[str, Feature]:
    """The outside of those of the current scene that are neither secret nor under fog."""
    return {
        each.id: each.outside
        for each in features_on(campaign, campaign.setup.scene)
        if not (each.secret or campaign.is_fogged(each.scene, each.point))
    }
