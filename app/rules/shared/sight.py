"""Whom a rule must leave out of what it tells the players, and lifting the fog as heroes look."""

from collections.abc import Sequence

from app.rules.draft import Draft
from app.rules.shared.sightings import notice_features
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.libraries import Flags, np
from app.world.geometry.party_sight import PartySight
from app.world.scene import RevealedArea, Scene


def is_unseen(campaign: Campaign, one: Character) -> bool:
    """It is hidden, or an adversary that the party does not see now."""
    return one.hidden or (not one.is_hero and one.id in campaign.unseen)


def take_in(draft: Draft, earlier: PartySight | None, sights: Sequence[PartySight]) -> None:
    """The party sees each in turn, and remembers it. What it saw `earlier` is not looked at."""
    scene = draft.campaign.scene
    mask = draft.campaign.fog_mask_of(scene) if scene else None
    if not (scene and mask and sights):
        return
    # Seeing a cell reveals a little around it, so those at the fog's edge are looked at again.
    seen, near_fog = np.zeros_like(mask.cells), mask.with_walls(~mask.cells)
    for last, sight in zip((earlier, *sights), sights, strict=False):
        sight.mark_new_ground(seen, near_fog, last)
    if seen.any():
        set_fog(draft, scene, mask.cells | mask.with_walls(seen))
    _notice_doors(draft, scene, sights)
    notice_features(draft, sights)


def set_fog(draft: Draft, scene: Scene, revealed: Flags) -> None:
    """A player cannot take back a move that showed them something."""
    mask = draft.campaign.fog_mask_of(scene)
    if mask and (masks := mask.masks(revealed)) != mask.revealed:
        fog = draft.campaign.fog_of(scene) or RevealedArea(id=draft.new_id(), scene=scene.id)
        draft.put(fog.but(revealed=masks))
        draft.revealing = True


def _notice_doors(draft: Draft, scene: Scene, sights: Sequence[PartySight]) -> None:
    if fog := draft.campaign.fog_of(scene):
        unnoticed = {
            id: door
            for id, door in fog.doors.items()
            if not any(sight.notices_door(door.ends) for sight in sights)
        }
        if unnoticed != fog.doors:
            draft.put(fog.but(doors=unnoticed))
            draft.revealing = True
