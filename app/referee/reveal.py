"""After each command, the fog lifts where the heroes see, and those still in it go unnamed."""

import math
from dataclasses import replace
from functools import partial
from typing import Any

from app.referee.view.fog import in_the_fog
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.geometry.libraries import Flags
from app.world.geometry.sight import look_around
from app.world.scene import Point, RevealedArea, Scene
from app.world.text import Name, with_parts


def reveal_what_heroes_see(before: Campaign, draft: Draft) -> None:
    """Reveals what the heroes see from where they have moved, or through what has opened."""
    campaign = draft.campaign
    scene, geometry = campaign.scene, campaign.geometry
    mask = campaign.fog_mask_of(scene) if scene and scene.sight else None
    if scene is None or geometry is None or mask is None:
        return
    unchanged = before.walls is campaign.walls and before.doors is campaign.doors
    looked = _viewpoints(before) if unchanged and before.scene is scene else set()
    if viewpoints := _viewpoints(campaign) - looked:
        cells, far = mask.cells, scene.sight_range or math.hypot(scene.width, scene.height)
        for viewpoint in filter(geometry.holds, viewpoints):
            cells = cells | mask.seen(look_around(viewpoint, geometry.obstacles, far))
        set_fog(draft, scene, cells)


def set_fog(draft: Draft, scene: Scene, revealed: Flags) -> None:
    """A player cannot take back a move that showed them something."""
    mask = draft.campaign.fog_mask_of(scene)
    if mask and (masks := mask.masks(revealed)) != mask.revealed:
        fog = draft.campaign.fog_of(scene) or RevealedArea(id=draft.new_id(), scene=scene.id)
        draft.put(fog.but(revealed=masks))
        draft.revealing = True


def keep_fogged_names_secret(before: Campaign, draft: Draft) -> None:
    """What is written of someone who stays in the fog is secret for good."""
    after = draft.campaign
    unseen = {
        id
        for id in in_the_fog(before) | in_the_fog(after)
        if all(id in in_the_fog(state) or id not in state.characters for state in (before, after))
    }
    if unseen:
        draft.lines = [_with_secret_names(unseen, line) for line in draft.lines]


def _with_secret_names(unseen: set[str], value: Any) -> Any:
    if isinstance(value, Name):
        return replace(value, secret=value.secret or value.character in unseen)
    return with_parts(value, partial(_with_secret_names, unseen))


def _viewpoints(campaign: Campaign) -> set[Point]:
    placed = campaign.placed
    return {
        placed[hero.id].point for hero in campaign.party if hero.id in placed and not hero.hidden
    }
