"""The chests that the party can see into."""

from app.world.caching.state import derived_value
from app.world.campaign import Campaign
from app.world.feature import Feature, FeatureKind
from app.world.geometry.libraries import np
from app.world.geometry.party_sight import PartySight
from app.world.queries.features import features_on


@derived_value
def open_chests(campaign: Campaign) -> frozenset[str]:
    """Only while it sees them: what the GM puts in one behind its back stays unknown."""
    chests = features_on(campaign, campaign.setup.scene, FeatureKind.CHEST)
    return frozenset(
        chest.id
        for chest in chests
        if chest.opened
        and not (chest.secret or campaign.is_fogged(chest.scene, chest.point))
        and is_seen_or_felt(campaign.sight, chest)
    )


def is_seen_or_felt(sight: PartySight | None, chest: Feature) -> bool:
    return sight is None or bool(sight.sees(np.array(chest.point), by_touch=True).any())
