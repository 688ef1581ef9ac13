"""Where a page finds a picture. Each link goes after the seat's own table path."""

import hashlib

from app.referee.view.seat_view import View
from app.world import limits
from app.world.geometry.fog import Tile
from app.world.scene import Scene

MEGABYTES = {
    "/pictures": limits.PICTURE_MEGABYTES,
    "/imports": limits.PLAN_MEGABYTES,
    "/seat/archive": limits.SEAT_ARCHIVE_MEGABYTES,
}
"""What each route takes, so that a page need not send a file to learn that it is too big."""


def art_link(art: str) -> str:
    return f"/pictures/{art}"


def tile_link(view: View, scene: Scene, tile: Tile) -> str:
    """It changes whenever the tile would, so a browser can keep it. Add `&size=` for less."""
    mask = mask_for(view, scene, tile)
    previewed = "" if view.whispers else "&preview=anyone"
    return "/tiles/{}/{}-{}?v={}{}".format(scene.id, *tile, version_of(scene, mask), previewed)


def thumbnail_link(scene: Scene) -> str:
    """For the GM only."""
    return f"/thumbnails/{scene.id}?v={version_of(scene, None)}"


def preview_link(view: View, picture: str) -> str:
    """For a form. It is empty for no picture, and for a map that is on no scene."""
    if not picture.startswith("map-"):
        return picture and art_link(picture)
    scenes = view.campaign.scenes.values()
    return next((thumbnail_link(scene) for scene in scenes if scene.picture == picture), "")


def mask_for(view: View, scene: Scene, tile: Tile) -> str | None:
    """None where the seat sees through the fog, or there is none."""
    mask = None if view.seat.is_gm else view.campaign.fog_mask_of(scene)
    return mask.mask(tile) if mask else None


def version_of(scene: Scene, mask: str | None) -> str:
    return hashlib.sha256(f"{scene.picture} {mask}".encode()).hexdigest()[:12]
