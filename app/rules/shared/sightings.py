"""A feature that changes out of the party's sight looks as it did, until the party sees it."""

from collections.abc import Sequence

from app.rules.draft import Draft
from app.world.caching.indexes import differing
from app.world.campaign import Campaign
from app.world.feature import Feature, FeatureSighting
from app.world.geometry.libraries import np
from app.world.geometry.party_sight import PartySight
from app.world.queries.features import as_it_looks, as_last_seen, is_all_fogged


def remember_features(before: Campaign, draft: Draft) -> None:
    """After a command, notes how each that has changed used to look."""
    after = draft.campaign
    for id in differing(before.scenes, after.scenes):
        if id in before.scenes and not is_remembered(before, after, id):
            draft.remove(*after.where(FeatureSighting, "scene", id))
    for id in (changed := differing(before.features, after.features)):
        scene = (after.features.get(id) or before.features[id]).scene
        if not is_remembered(before, after, scene):
            continue
        seen, now = as_last_seen(before, id), as_it_looks(after, id)
        seen = seen if seen and not is_all_fogged(before, seen) else None
        if seen != now and (seen or (now and not is_all_fogged(before, now))):
            draft.put(FeatureSighting(id=id, scene=scene, seen=seen))
        elif id in after.sightings:
            draft.remove(after.sightings[id])
    if changed and after.sight:
        _drop_sightings(draft, [after.sight])


def notice_features(draft: Draft, sights: Sequence[PartySight]) -> None:
    """A player cannot take back a move that showed them a change."""
    known = draft.campaign.sightings
    _drop_sightings(draft, sights)
    draft.revealing |= draft.campaign.sightings is not known


def _drop_sightings(draft: Draft, sights: Sequence[PartySight]) -> None:
    campaign = draft.campaign
    for sighting in campaign.where(FeatureSighting, "scene", campaign.setup.scene):
        now = as_it_looks(campaign, sighting.id)
        is_gone = _is_seen(sighting.seen, sights)
        if _is_seen(now, sights) or (is_gone and (not now or is_all_fogged(campaign, now))):
            draft.remove(sighting)
        elif is_gone:
            draft.put(sighting.but(seen=None))


def _is_seen(feature: Feature | None, sights: Sequence[PartySight]) -> bool:
    if feature is None:
        return False
    spots = np.array(feature.spots, dtype=float)
    return any(sight.sees(spots, by_touch=True).any() for sight in sights)


def is_remembered(before: Campaign, after: Campaign, id: str) -> bool:
    """The scene has had sight all along, and has kept its scale."""
    was, scene = before.scenes.get(id), after.scenes.get(id)
    return bool(was and scene and was.has_sight and scene.has_sight and was.width == scene.width)
