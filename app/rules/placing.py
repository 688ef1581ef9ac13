"""Finding a character a place on a scene."""

import math
from collections.abc import Hashable, Sequence

from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.feature import FeatureKind
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.queries.features import entrance_of, features_on
from app.world.scene import Layout, Point, Scene, Token, on_scene, token_id
from app.world.text import Text

LAST_ARRIVED = 2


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
    if one.is_hero and not (point or near or zone):
        if meeting := meeting_point(campaign, stage):
            return place_together(draft, [character], meeting, stage.id)
        if stage.has_sight and stage.id == campaign.setup.scene and not stage.talk:
            return draft.note(Text("entrance.wanted"), icon="flag", secret=True)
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
    return None


def place_together(draft: Draft, heroes: Sequence[str], point: Point, scene: str = "") -> None:
    """On free spots around the point, and never beyond a wall: without room, they share one."""
    campaign = draft.campaign
    stage = campaign.scenes[scene or campaign.setup.scene]
    geometry = campaign.geometry_of(stage)
    others = (t for t in on_scene(campaign.tokens, stage) if t.character not in heroes)
    shown = (each for each in features_on(campaign, stage.id) if not each.secret)
    taken = [
        *(token.point for token in others),
        *(spot for each in shown if each.kind is not FeatureKind.ENTRANCE for spot in each.spots),
    ]
    arrived = [point]
    for hero in heroes:
        # From those who have arrived too, so that the party can stretch round a corner.
        spots = ((start, _spot_near(geometry, start, taken)) for start in arrived)
        clear = [
            spot for start, spot in spots if spot not in taken and geometry.is_clear(start, spot)
        ]
        spot = min(clear, key=lambda spot: math.dist(spot, point), default=point)
        place_token(draft, hero, point=spot, scene=stage.id)
        taken.append(spot)
        arrived = [point, *arrived[1:][-LAST_ARRIVED:], spot]


def _spot_near(geometry: Geometry, point: Point, taken: Sequence[Point]) -> Point:
    zone = geometry.zone_at(point) if geometry.unit is DistanceUnit.ZONE else None
    spaced = geometry.free_spot(zone, taken) if zone else None
    if spaced and geometry.is_clear(point, spaced):
        return spaced
    return geometry.free_spot_near(point, taken, zone)


def meeting_point(campaign: Campaign, scene: Scene) -> Point | None:
    """Where a hero arrives on a scene with fog or an entrance: by a companion, or else there."""
    entrance = entrance_of(campaign, scene.id)
    if scene.talk or not (scene.fog or entrance):
        return None
    companions = (campaign.tokens.get(token_id(scene.id, one.id)) for one in campaign.party)
    first = next(filter(None, companions), entrance)
    return first.point if first else None


def join_the_party(draft: Draft, hero: str) -> None:
    """Beside a companion, or else at the entrance. Under fog, there is no other place."""
    campaign = draft.campaign
    if campaign.scene and (meeting := meeting_point(campaign, campaign.scene)):
        place_together(draft, [hero], meeting)
    elif not (campaign.geometry and campaign.geometry.scene.fog):
        placed = (campaign.placed[one.id] for one in campaign.party if one.id in campaign.placed)
        place_token(draft, hero, near=next((token.point for token in placed), None))


def zone_or_point(campaign: Campaign, token: Token) -> Hashable:
    """The `position_key` of a game that counts in zones. Walls and lengths need the point."""
    geometry = campaign.geometry_of(campaign.scenes[token.scene])
    if geometry.unit is not DistanceUnit.ZONE or geometry.obstacles:
        return token.point
    zone = geometry.zone_at(token.point)
    return zone.id if zone else ""
