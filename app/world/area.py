"""The shape and size of what strikes a patch of ground, such as a blast or a breath."""

from enum import StrEnum
from typing import Annotated

from pydantic import Field

from app.world.entity import Model
from app.world.text import Text

LARGEST_AREA = 100

AreaSize = Annotated[float, Field(ge=0.5, le=LARGEST_AREA)]


class AreaShape(StrEnum):
    CIRCLE = "circle"
    CONE = "cone"
    LINE = "line"


class Area(Model):
    """A `circle` is centred on the aimed point. A `cone` or a `line` goes towards it."""

    shape: AreaShape = AreaShape.CIRCLE
    size: AreaSize = 2
    """In squares: the radius of a circle, or the length of a cone or a line."""
    width: AreaSize = 1
    """Of a line, in squares."""

    @property
    def is_directed(self) -> bool:
        """It starts at whoever makes it."""
        return self.shape is not AreaShape.CIRCLE

    @property
    def label(self) -> Text:
        """To the nearest half square, which reads the same in any language."""
        whole, half = divmod(round(2 * self.size), 2)
        return Text(f"area.{self.shape}", size=f"{whole or ''}{'½' * half}", n=whole + half)
