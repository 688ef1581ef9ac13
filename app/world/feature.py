"""What the GM places on a scene: the party's entrance, stairs, traps and chests."""

from enum import StrEnum

from app.world.entity import Entity, Id, Label
from app.world.scene import Coordinate, Point
from app.world.text import Text, Words
from app.world.visibility import Filtered


class FeatureKind(StrEnum):
    ENTRANCE = "entrance"
    STAIRS = "stairs"
    TRAP = "trap"
    CHEST = "chest"


class Feature(Entity):
    collection = "features"
    visibility = Filtered(by="known_features")

    scene: Id
    kind: FeatureKind
    x: Coordinate
    y: Coordinate
    name: Label = ""
    secret: bool = False

    @property
    def point(self) -> Point:
        return self.x, self.y

    @property
    def named(self) -> Words:
        return self.name or Text(f"feature.kind.{self.kind}")

    @property
    def outside(self) -> "Feature":
        """With only what can be seen of it. Any other field is the GM's, and has its default."""
        return Feature(**{name: getattr(self, name) for name in _IN_PLAIN_SIGHT})


_IN_PLAIN_SIGHT = ("id", "scene", "kind", "x", "y", "name")
