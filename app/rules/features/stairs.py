"""The two ends of a flight of stairs, and who stands at one."""

from app.rules.draft import Draft
from app.rules.features.placing import add_feature
from app.rules.shared.doers import is_beside
from app.world.campaign import Campaign
from app.world.feature import Feature, FeatureKind
from app.world.queries.features import entrance_of, features_on
from app.world.scene import Point, Token
from app.world.seats.seat import Seat


def link_stairs(draft: Draft, stairs: Feature, to: str, way_back: bool = True) -> None:
    """With `way_back`, pairs them with stairs on that scene, which it places if none are free."""
    if to != stairs.to:
        stairs = draft.put(stairs.but(to=to, way_back=""))
    campaign = draft.campaign
    if not (to and way_back) or stairs.way_back in campaign.features:
        return
    free = (
        each
        for each in _leading_back(campaign, stairs)
        if each.way_back == stairs.id or each.way_back not in campaign.features
    )
    back = next(free, None) or add_feature(draft, to, FeatureKind.STAIRS, _spot(campaign, stairs))
    draft.put(back.but(to=stairs.scene, way_back=stairs.id))
    draft.put(stairs.but(way_back=back.id))


def other_end(campaign: Campaign, stairs: Feature) -> Feature | None:
    """Those that they are paired with, or else any there that lead back."""
    paired = campaign.features.get(stairs.way_back)
    return paired or next(iter(_leading_back(campaign, stairs)), None)


def heroes_at(campaign: Campaign, stairs: Feature, seat: Seat) -> list[str]:
    """The seat's heroes who stand on them or beside them. The GM's are all of them."""
    geometry, placed = campaign.geometry, campaign.placed
    there = Token(id="", scene=stairs.scene, character="", x=stairs.x, y=stairs.y)
    own = (h.id for h in campaign.party if seat.is_gm or campaign.controller(h.id).id == seat.id)
    return [
        id for id in own if geometry and id in placed and is_beside(geometry, placed[id], there)
    ]


def _leading_back(campaign: Campaign, stairs: Feature) -> list[Feature]:
    there = features_on(campaign, stairs.to, FeatureKind.STAIRS)
    return [each for each in there if each.to == stairs.scene]


def _spot(campaign: Campaign, stairs: Feature) -> Point:
    """By the entrance, or else where they are above, as the floors of a building line up."""
    scene, entrance = campaign.scenes[stairs.to], entrance_of(campaign, stairs.to)
    same = max(0.5, min(stairs.x, scene.width - 0.5)), max(0.5, min(stairs.y, scene.height - 0.5))
    shown = [each.point for each in features_on(campaign, scene.id) if not each.secret]
    return campaign.geometry_of(scene).free_spot_near(entrance.point if entrance else same, shown)
