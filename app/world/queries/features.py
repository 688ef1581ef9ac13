"""The features of a scene, and those that the party knows."""

from collections.abc import Iterable, Sequence

from app.world.caching.state import derived, derived_value
from app.world.campaign import Campaign
from app.world.feature import Feature, FeatureKind, FeatureSighting


def features_on(
    campaign: Campaign, scene: str, kind: FeatureKind | None = None
) -> Sequence[Feature]:
    there = campaign.where(Feature, "scene", scene)
    return [each for each in there if each.kind is kind] if kind else there


def entrance_of(campaign: Campaign, scene: str) -> Feature | None:
    return next(iter(features_on(campaign, scene, FeatureKind.ENTRANCE)), None)


@derived_value
def known_features(campaign: Campaign) -> dict[str, Feature]:
    """Those of the current scene that are not under fog, as the party last saw them."""
    return {each.id: each for each in _last_seen(campaign) if not is_all_fogged(campaign, each)}


@derived
def _last_seen(campaign: Campaign) -> list[Feature]:
    scene = campaign.setup.scene
    there = (*features_on(campaign, scene), *campaign.where(FeatureSighting, "scene", scene))
    seen = (as_last_seen(campaign, id) for id in sorted({each.id for each in there}))
    return list(filter(None, seen))


def as_last_seen(campaign: Campaign, id: str) -> Feature | None:
    sighting = campaign.sightings.get(id)
    return sighting.seen if sighting else as_it_looks(campaign, id)


def as_it_looks(campaign: Campaign, id: str) -> Feature | None:
    feature = campaign.features.get(id)
    return feature.outside if feature and not feature.secret else None


def is_all_fogged(campaign: Campaign, feature: Feature) -> bool:
    return all(campaign.is_fogged(feature.scene, spot) for spot in feature.spots)


@derived
def armed_traps(campaign: Campaign) -> list[Feature]:
    """Those of the current scene."""
    return _armed(features_on(campaign, campaign.setup.scene))


def known_armed_traps(campaign: Campaign) -> list[Feature]:
    return _armed(known_features(campaign).values())


def _armed(features: Iterable[Feature]) -> list[Feature]:
    return [each for each in features if each.kind is FeatureKind.TRAP and each.armed]
