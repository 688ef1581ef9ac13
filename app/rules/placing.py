"""Finding a character a place on a scene."""

import math
from collections.abc import Hashable, Sequence

from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.feature import FeatureKind
from app.world.geometry.layouts import DistanceUnit, Geometry
from app.world.geometry.standing_room import standing_room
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
    size: float | None = None,
) -> None:
    """At the very `point`, or else where there is room: `near` a point, or in the zone."""
    campaign, one = draft.campaign, draft.character(character)
    stage = draft.find(campaign.scenes, scene or campaign.setup.scene)
    geometry, zones = campaign.geometry_of(stage), campaign.zone_map_of(stage).zones
    # The GM sees all who wait on a scene at once. Those in play must not give one away.
    others = [
        token
        for token in on_scene(campaign.tokens, stage)
        if one.shelf or not campaign.characters[token.character].shelf
    ]
    if one.is_hero and not (point or near or zone):
        if meeting := meeting_point(campaign, stage):
            return place_together(draft, [character], meeting, stage.id)
        if stage.has_sight and stage.id == campaign.setup.scene and not stage.talk:
            return draft.note(Text("entrance.wanted"), icon="flag", secret=True)
    if point:
        draft.put(_token_at(campaign, stage, character, point, size))
        return None
    if not (near or zone or stage.layout is Layout.ZONES):
        near = stage.width * (3 if one.is_hero else 5) / 8, stage.height / 2  # Face to face.
    asked, taken = draft.find(zones, zone) if zone and not near else None, [t.point for t in others]
    if near:
        spot = geometry.free_spot_near(near, taken)
    else:
        spot = geometry.free_spot(asked or next(iter(zones.values()), None), taken)
    token = _token_at(campaign, stage, character, spot, size)
    # Where the rules count in zones, a crowded one is better than the wrong one.
    x, y = standing_room(geometry, token, others, asked if stage.layout is Layout.ZONES else None)
    draft.put(token.but(x=x, y=y))
    return None


def size_of(campaign: Campaign, character: str) -> float:
    """That of its token on any scene."""
    return next((t.size for t in campaign.tokens.values() if t.character == character), 1)


def _token_at(
    campaign: Campaign, scene: Scene, character: str, point: Point, size: float | None = None
) -> Token:
    id, (x, y) = token_id(scene.id, character), point
    size = size or size_of(campaign, character)
    return Token(id=id, scene=scene.id, character=character, x=x, y=y, size=size)


def place_together(draft: Draft, heroes: Sequence[str], point: Point, scene: str = "") -> None:
    """On free spots around the point, and never beyond a wall: without room, they share one."""
    campaign = draft.campaign
    stage = campaign.scenes[scene or campaign.setup.scene]
    geometry = campaign.geometry_of(stage)
    others = [t for t in on_scene(campaign.tokens, stage) if t.character not in heroes]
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
        token = _token_at(campaign, stage, hero, spot)
        zone = geometry.zone_at(spot) if geometry.unit is DistanceUnit.ZONE else None
        spot = standing_room(geometry, token, others, zone, beyond_walls=False)
        others.append(draft.put(token.but(x=spot[0], y=spot[1])))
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
