"""Where a page finds a picture. Each link goes after the seat's own table path."""

import hashlib

from app.referee.view import View
from app.world.geometry.fog import Tile
from app.world.scene import Scene


def art_link(art: str) -> str:
    return f"/pictures/{art}"


def tile_link(view: View, scene: Scene, tile: Tile) -> str:
    """It changes whenever the tile would, so a browser can keep it. Add `&size=` for less."""
    mask = mask_for(view, scene, tile)
    previewed = "" if view.whispers else "&preview=anyone"
    return "/tiles/{}/{}-{}?v={}{}".format(scene.id, *tile, version_of(scene, mask), previewed)


def mask_for(view: View, scene: Scene, tile: Tile) -> str | None:
    """None where the seat sees through the fog, or there is none."""
    mist = None if view.seat.is_gm else view.campaign.mist_of(scene)
    return mist.mask(tile) if mist else None


def version_of(scene: Scene, mask: str | None) -> str:
    return hashlib.sha256(f"{scene.picture} {mask}".encode()).hexdigest()[:12]
