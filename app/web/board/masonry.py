"""Walls and doors, as they are drawn."""

from collections import defaultdict
from dataclasses import dataclass

from app.referee.view import View
from app.world.memo import by_identity
from app.world.scene import Door, Scene, Segment, Walls, on_scene

BLOCK = 8
"""In squares. Walls are sent by blocks, so that a change sends only its surroundings."""


@dataclass(frozen=True, slots=True)
class Block:
    name: str
    path: str
    ids: str
    """Those of the path's segments, in order."""


def walls(view: View, scene: Scene) -> tuple[Block, ...]:
    """A picture has walls of its own, so over one a player is sent none."""
    known = view.campaign.walls_of(scene)
    if known is None or scene.talk or (scene.picture and not view.seat.is_gm):
        return ()
    return _blocks(known, view.seat.is_gm)


def doors(view: View, scene: Scene) -> list[Door]:
    return [] if scene.talk else on_scene(view.campaign.doors, scene)


def stroke(segment: Segment) -> str:
    """In squares, and finely enough for a new wall to meet this one without a gap."""
    return "M" + " ".join(f"{round(length, 6):.10g}" for length in segment)


@by_identity(32)
def _blocks(walls: Walls, with_ids: bool) -> tuple[Block, ...]:
    found: dict[str, dict[str, Segment]] = defaultdict(dict)
    for id, segment in walls.segments.items():
        found[f"{int(segment[0] // BLOCK)}_{int(segment[1] // BLOCK)}"][id] = segment
    return tuple(
        Block(name, "".join(map(stroke, segments.values())), " ".join(segments) * with_ids)
        for name, segments in sorted(found.items())
    )
