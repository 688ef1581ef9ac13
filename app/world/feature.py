"""What the GM places on a scene: the party's entrance, stairs, traps and chests."""

from enum import StrEnum
from itertools import product
from typing import Annotated

from pydantic import Field

from app.world.effect import Impact
from app.world.entity import Entity, Id, Json, Label, Model, Prose
from app.world.save import Save
from app.world.scene import Coordinate, Point
from app.world.text import Text, Words
from app.world.visibility import Filtered, GmOnly

LARGEST_PATCH = 12
Span = Annotated[int, Field(ge=1, le=LARGEST_PATCH)]


class FeatureKind(StrEnum):
    ENTRANCE = "entrance"
    STAIRS = "stairs"
    TRAP = "trap"
    CHEST = "chest"


class Mechanism(Model):
    """What a trap does to the hero who springs it. With no field, it only stops the walk."""

    roll: Json | None = None
    """It is called for, as by `roll.call`."""
    impact: Impact | None = None
    save: Save | None = None
    """Against the `impact`."""


class Feature(Entity):
    collection = "features"
    visibility = Filtered(by="known_features")

    scene: Id
    kind: FeatureKind
    x: Coordinate
    y: Coordinate
    name: Label = ""
    secret: bool = False
    note: Prose = ""
    """The GM's own. A trap's goes to the GM's journal when it is sprung."""
    columns: Span = 1
    rows: Span = 1
    """A trap's patch. Its point is in the top left square."""
    armed: bool = True
    repeats: bool = False
    """It stays armed once it is sprung."""
    mechanism: Mechanism | None = None
    to: Id = ""
    """The scene that stairs lead to. It may be in the bin."""
    way_back: Id = ""
    """The stairs at their other end."""
    barred: bool = False
    """Only the GM can take them, and players learn that by trying."""
    locked: bool = False
    """Of a chest. Players learn it by trying."""
    opened: bool = False

    @property
    def point(self) -> Point:
        return self.x, self.y

    @property
    def middle(self) -> Point:
        return self.x + (self.columns - 1) / 2, self.y + (self.rows - 1) / 2

    @property
    def spots(self) -> list[Point]:
        """The middle of each of its squares."""
        return [(self.x + x, self.y + y) for x, y in product(range(self.columns), range(self.rows))]

    def bounds(self, size: float = 1) -> tuple[float, float, float, float]:
        """Left, top, right and bottom of where a token of that size has its middle when on it."""
        margin = max(1, size) / 2
        right, bottom = self.x + self.columns - 1 + margin, self.y + self.rows - 1 + margin
        return self.x - margin, self.y - margin, right, bottom

    def scaled(self, factor: float, x: float, y: float) -> "Feature":
        """With its middle there. A patch covers about as much of the picture as it did."""
        columns, rows = (
            max(1, min(round(span * factor), LARGEST_PATCH)) if span > 1 else 1
            for span in (self.columns, self.rows)
        )
        return self.but(x=x - (columns - 1) / 2, y=y - (rows - 1) / 2, columns=columns, rows=rows)

    @property
    def named(self) -> Words:
        return self.name or Text(f"feature.kind.{self.kind}")

    @property
    def outside(self) -> "Feature":
        """With only what can be seen of it. Any other field is the GM's, and has its default."""
        return Feature(**{name: getattr(self, name) for name in _IN_PLAIN_SIGHT})


_IN_PLAIN_SIGHT = ("id", "scene", "kind", "x", "y", "name", "columns", "rows", "armed", "opened")


class FeatureSighting(Entity):
    """How the party last saw the feature of the same id, which has changed out of its sight."""

    collection = "sightings"
    visibility = GmOnly()

    scene: Id
    seen: Feature | None = None
    """None if there was nothing to see."""
