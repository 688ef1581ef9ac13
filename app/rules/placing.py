"""Finding a character a place on a scene."""

from collections.abc import Hashable

from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.geometry.layouts import DistanceUnit
from app.world.scene import Layout, Point, Token, on_scene, token_id


def place_token(
    draft: Draft,
    character: str,
    zone: str = "",
    point: Point | None = None,
    scene: str = "",
    near: Point | None = None,
) -> None:
    """At the very `point`, or else where there is room: `near` a point, or in the zone."""
    campaign, one = draft.campaign, draft.character(character)
    stage = draft.find(campaign.scenes, scene or campaign.setup.scene)
    geometry, zones = campaign.geometry_of(stage), campaign.zone_map_of(stage).zones
    taken = [
        token.point
        for token in on_scene(campaign.tokens, stage)
        if campaign.characters[token.character].shelf in ("", one.shelf)
    ]
    if not (near or zone or stage.layout is Layout.ZONES):
        near = stage.width * (3 if one.is_hero else 5) / 8, stage.height / 2  # Face to face.
    if point is None and near:
        point = geometry.free_spot_near(near, taken)
    elif point is None:
        within = draft.find(zones, zone) if zone else next(iter(zones.values()), None)
        point = geometry.free_spot(within, taken)
    sizes = (token.size for token in campaign.tokens.values() if token.character == character)
    id, (x, y) = token_id(stage.id, one.id), point
    draft.put(Token(id=id, scene=stage.id, character=character, x=x, y=y, size=next(sizes, 1)))


def join_the_party(draft: Draft, hero: str) -> None:
    """Beside a companion. Alone on a map under fog, where to start is for the GM to say."""
    campaign = draft.campaign
    companions = (campaign.placed[one.id] for one in campaign.party if one.id in campaign.placed)
    beside = next((token.point for token in companions), None)
    if beside or not (campaign.scene and campaign.scene.fog):
        place_token(draft, hero, near=beside)


def zone_or_point(campaign: Campaign, token: Token) -> Hashable:
    """The `position_key` of a game that counts in zones. Walls and lengths need the point."""
    geometry = campaign.geometry_of(campaign.scenes[token.scene])
    if geometry.unit is not DistanceUnit.ZONE or geometry.obstacles:
        return token.point
    zone = geometry.zone_at(token.point)
    return zone.id if zone else ""
