"""A die with faces of the GM's own."""

from app.dice.formula import NamedDice
from app.dice.tree import Shape
from app.world.caching.memo import by_identity
from app.world.entity import Model


class Face(Model):
    word: str = ""
    """Without one, the face shows its value."""
    value: int = 0


class OwnDie(Model):
    name: str
    faces: tuple[Face, ...]

    @property
    def shape(self) -> Shape:
        shown = tuple(face.word or face.value for face in self.faces)
        return Shape(self.name, tuple(face.value for face in self.faces), shown, verbatim=True)


@by_identity(256)
def shapes_of(dice: tuple[OwnDie, ...]) -> NamedDice:
    return tuple((die.name, die.shape) for die in dice)
