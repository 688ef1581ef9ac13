"""Walls and doors, as they are drawn."""

from collections import defaultdict
from dataclasses import dataclass

from app.cached import cached_property
from app.referee.view.seat_view import View
from app.world.caching.memo import while_alive
from app.world.scene import Door, Scene, Segment, Walls, on_scene

BLOCK = 8
"""In squares. Walls are sent by blocks, so that a change sends only its surroundings."""


@dataclass(frozen=True)
class Block:
    name: str
    segments: tuple[Segment, ...]
    ids: str
    """Those of the segments, in order."""

    @cached_property
    def path(self) -> str:
        """A page that has an equal block does not ask for it."""
        return "".join(map(stroke, self.segments))


def walls(view: View, scene: Scene) -> tuple[Block, ...]:
    """A picture has walls of its own, so over one a player is sent none."""
    known = view.campaign.walls_of(scene)
    if known is None or scene.talk or (scene.picture and not view.seat.is_gm):
        return ()
    return _blocks(known, with_ids=view.seat.is_gm)


def doors(view: View, scene: Scene) -> list[Door]:
    return [] if scene.talk else on_scene(view.campaign.doors, scene)


def stroke(segment: Segment) -> str:
    """In squares, and finely enough for a new wall to meet this one without a gap."""
    return "M" + " ".join(f"{round(length, 6):.10g}" for length in segment)


@while_alive
def _blocks(walls: Walls, *, with_ids: bool) -> tuple[Block, ...]:
    found: dict[tuple[float, float], dict[str, Segment]] = defaultdict(dict)
    for id, segment in walls.segments.items():
        found[segment[0] // BLOCK, segment[1] // BLOCK][id] = segment
    named = sorted((f"{int(x)}_{int(y)}", segments) for (x, y), segments in found.items())
    return tuple(Block(name, (*some.values(),), " ".join(some) * with_ids) for name, some in named)
