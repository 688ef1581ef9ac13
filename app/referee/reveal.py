"""After each command, the fog lifts where the heroes see, and those out of sight go unnamed."""

from dataclasses import replace
from functools import partial
from typing import Any

from app.referee.view.fog import in_the_fog
from app.rules.draft import Draft
from app.rules.shared.sight import take_in
from app.rules.shared.sightings import is_remembered, remember_features
from app.world.caching.indexes import differing
from app.world.campaign import Campaign
from app.world.scene import DoorKind, Doorway
from app.world.text import Name, with_parts


def reveal_what_heroes_see(before: Campaign, draft: Draft) -> None:
    """From where they have moved, through what has opened, or by a new light."""
    _remember_doors(before, draft)
    remember_features(before, draft)
    campaign = draft.campaign
    if campaign.sight is None or campaign.geometry is None:
        return
    unchanged = before.walls is campaign.walls and before.doors is campaign.doors
    earlier = before.sight if unchanged and before.scene is campaign.scene else None
    if earlier is not campaign.sight:
        take_in(draft, earlier, [campaign.sight])
    spotted = in_the_fog(before) - in_the_fog(draft.campaign)
    draft.revealing |= any(
        id in campaign.placed and not campaign.characters[id].hidden for id in spotted
    )


def _remember_doors(before: Campaign, draft: Draft) -> None:
    """Notes how each that has changed used to look. The note goes once the party sees the door."""
    after = draft.campaign
    for id in differing(before.scenes, after.scenes):
        fog = after.fog_of(after.scenes[id]) if id in after.scenes else None
        if id in before.scenes and fog and fog.doors and not is_remembered(before, after, id):
            draft.put(fog.but(doors={}))
    for id in differing(before.doors, after.doors):
        old, door = before.doors.get(id), after.doors.get(id) or before.doors[id]
        if not is_remembered(before, after, door.scene):
            continue
        fog = draft.campaign.fog_of(after.scenes[door.scene])
        if fog is None or before.is_fogged(door.scene, door.middle):
            continue
        # A new door may have been cut in a wall, whose gap would show.
        as_a_wall = Doorway(ends=door.ends, kind=DoorKind.SECRET)
        doors = {id: old.doorway if old else as_a_wall} | fog.doors
        if id in after.doors and doors[id] == door.doorway:
            del doors[id]
        draft.put(fog.but(doors=doors))


def keep_fogged_names_secret(before: Campaign, draft: Draft) -> None:
    """What is written of someone who stays out of sight is secret for good."""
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
