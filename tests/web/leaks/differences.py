"""Whether the party could fairly tell two campaigns apart, by the oracle."""

import shapely
from shapely import LineString, Point, Polygon
from shapely.ops import substring

from tests.web.leaks.oracle import FOG_EDGE, apparent_walls, is_near, line, on_scene, patch

LEARNT_BY_TRYING = {"door-locked", "chest-locked", "stairs-barred"}


def seen_difference(one, other, sights, explored):
    """What differs in plain view, or nothing. `sights` has a list for each campaign."""
    if one.scene.id != other.scene.id or _turn(one) != _turn(other):
        return "scene or turn"
    if _left_in_decks(one) != _left_in_decks(other):
        return "the count of a deck"
    now = [each[-1] for each in sights]
    if (now[0].felt ^ now[1].felt).area > 1e-3 or now[0].lights != now[1].lights:
        return "light and shade"
    felt = shapely.union_all([sight.felt for each in sights for sight in each], grid_size=1e-6)
    known = shapely.union_all([felt, explored.of(one)], grid_size=1e-6)
    for (this, that), own in zip(((one, other), (other, one)), sights, strict=True):
        if any(sight.may_see(point) for point in _monsters(this, that) for sight in own):
            return "monster"
        if any(sight.may_notice(shape) for shape in _furniture(this, that) for sight in own):
            return "door or feature"
        if any(is_near(known, shape, FOG_EDGE) for shape in _ground(this, that)):
            return "ground"
    return None


def _turn(campaign):
    return campaign.fight and (campaign.fight.round, campaign.fight.turn)


def _left_in_decks(campaign):
    """With those that have been drawn into a chest, unless it has gone to the bin."""
    cards = campaign.cards.values()
    return sum(
        it.quantity for it in cards if it.place == "deck" or (it.deck and it.place == "chest")
    )


def _monsters(this, that):
    def all_of(campaign, id):
        own = campaign.attached_to(id), campaign.belongings(id), campaign.placed.get(id)
        state = campaign.fight and campaign.fight.states.get(id)
        return campaign.characters.get(id), own, campaign.is_fighting(id), state

    for id, token in this.placed.items():
        one = this.characters[id]
        if not (one.is_hero or one.hidden) and all_of(this, id) != all_of(that, id):
            yield token.point


def _furniture(this, that):
    """The party remembers it as it was, so it may differ wherever the party is not looking."""

    def door_in(campaign, id):
        door = campaign.doors.get(id)
        is_shown = door and (door.open or door.kind != "secret")
        return is_shown and (door.ends, door.open, door.kind == "window")

    def feature_in(campaign, id):
        it = campaign.features.get(id)
        is_shown = it and not it.secret
        return is_shown and (it.point, it.armed, it.opened, it.opened and campaign.belongings(id))

    for door in on_scene(this, "doors"):
        if door_in(this, door.id) and door_in(this, door.id) != door_in(that, door.id):
            yield line(door.ends)
    for it in on_scene(this, "features"):
        if feature_in(this, it.id) and feature_in(this, it.id) != feature_in(that, it.id):
            yield patch(it)


def _ground(this, that):
    """It may only differ where the party has never seen. A wall may meet a seen one from behind."""
    doors = (line(door.ends) for door in on_scene(that, "doors"))
    built = shapely.union_all([apparent_walls(that), *doors]).buffer(1e-4)
    for wall in shapely.get_parts(apparent_walls(this) - built):
        if wall.length > 1e-2:
            yield substring(wall, 0.6, -0.6) if wall.length > 1.2 else wall
    for zone in on_scene(this, "zones"):
        if zone != that.zones.get(zone.id):
            yield Polygon(zone.outline).buffer(-0.5)
    for drawing in on_scene(this, "drawings"):
        if not drawing.secret and drawing != that.drawings.get(drawing.id):
            yield LineString(drawing.points) if drawing.points[1:] else Point(drawing.points[0])
