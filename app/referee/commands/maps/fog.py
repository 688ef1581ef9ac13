"""Revealing and hiding parts of a scene by hand."""

from typing import Annotated

from pydantic import Field

from app.referee.commands.maps.working_scene import log_quietly, working_on
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.shared.sight import set_fog
from app.world.entity import Id
from app.world.geometry.libraries import Shape, shapely
from app.world.geometry.zones import shape
from app.world.refusal import Conflict, Invalid
from app.world.scene import Outline, Scene, Stroke
from app.world.text import Text

AROUND_A_ZONE = 0.1
"""So that its rim shows."""


class PaintFog(Command):
    """Reveals or hides one of a `zone`, an `outline` or a `stroke`. With none, the whole scene."""

    type = "fog.paint"

    scene: Id = ""
    reveal: bool = True
    zone: Id = ""
    outline: Outline | None = None
    stroke: Stroke | None = None
    radius: Annotated[float, Field(ge=0.1, le=50)] = 1
    """That of the stroke's brush."""

    def run(self, draft: Draft) -> None:
        scene = working_on(draft, self.scene)
        mask = draft.campaign.fog_mask_of(scene)
        if mask is None:
            raise Conflict("no-fog")
        if sum(map(bool, (self.zone, self.outline, self.stroke))) > 1:
            raise Invalid("one-shape")
        if self.stroke:
            cells = mask.along(self.stroke, self.radius)
        else:
            cells = mask.within(self._area(draft, scene))
        set_fog(draft, scene, mask.cells | cells if self.reveal else mask.cells & ~cells)
        log_quietly(draft, Text("fog.revealed" if self.reveal else "fog.hidden", name=scene.name))

    def _area(self, draft: Draft, scene: Scene) -> Shape:
        if self.zone:
            zone = draft.find(draft.campaign.zone_map_of(scene).zones, self.zone)
            return shape(zone.outline).buffer(AROUND_A_ZONE)
        if self.outline:
            # A lasso that crosses itself still means all that it encloses.
            return shapely.make_valid(shapely.Polygon(self.outline), method="structure")
        return shapely.box(0, 0, scene.width + 1, scene.height + 1)


COMMANDS = (PaintFog,)
