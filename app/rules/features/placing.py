"""Putting features on a scene, and finding one that a seat names."""

from typing import Any

from app.rules.draft import Draft
from app.rules.position import require_on_the_map
from app.world import limits
from app.world.feature import Feature, FeatureKind
from app.world.queries.features import features_on, known_features
from app.world.refusal import Conflict, Missing
from app.world.scene import Point


def add_feature(
    draft: Draft, scene: str, kind: FeatureKind, point: Point, **fields: Any
) -> Feature:
    """A trap is secret unless the `fields` say otherwise. A second entrance moves the first."""
    campaign, (x, y) = draft.campaign, point
    if kind is FeatureKind.ENTRANCE and (entrances := features_on(campaign, scene, kind)):
        given = {name: value for name, value in fields.items() if value != ""}
        return put_feature(draft, entrances[0].but(x=x, y=y, **given))
    if len(features_on(campaign, scene)) >= limits.FEATURES:
        raise Conflict("too-many-features", limit=limits.FEATURES)
    fields.setdefault("secret", kind is FeatureKind.TRAP)
    return put_feature(
        draft, Feature(id=draft.new_id(), scene=scene, kind=kind, x=x, y=y, **fields)
    )


def put_feature(draft: Draft, feature: Feature) -> Feature:
    geometry = draft.campaign.geometry_of(draft.campaign.scenes[feature.scene])
    require_on_the_map(geometry, feature.point)
    return draft.put(feature)


def find_feature(draft: Draft, id: str, kind: FeatureKind) -> Feature:
    """To a player, one that the party does not know is as one that does not exist."""
    feature = draft.campaign.features.get(id)
    is_known = draft.seat.is_gm or id in known_features(draft.campaign)
    if feature is None or feature.kind is not kind or not is_known:
        raise Missing("not-found")
    return feature


def find_as_known(draft: Draft, id: str, kind: FeatureKind) -> Feature:
    """A refusal must not tell a player that it has moved, or gone, since the party last saw it."""
    known = None if draft.seat.is_gm else known_features(draft.campaign).get(id)
    return known if known and known.kind is kind else find_feature(draft, id, kind)
