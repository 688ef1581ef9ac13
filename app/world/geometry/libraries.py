"""NumPy and Shapely, loaded when a map first needs them. They are a sixth of an idle server.

A module that names their classes in annotations imports `annotations` from `__future__`.

Shapely lets go of the GIL, so two threads can be in one shape at once. That is safe for a plain
shape and an `STRtree`, but not for a prepared shape. `contains_xy` and `intersects_xy` prepare the
shape that they are given, so it must never be one that is kept.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["Flags", "Floats", "Integers", "Shape", "Shapes", "np", "ranges", "shapely"]


class _LazyModule:
    def __init__(self, module: str) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        vars(self)[name] = getattr(import_module(self._module), name)
        return vars(self)[name]


if TYPE_CHECKING:
    import numpy as np
    import shapely
    from numpy.typing import NDArray
    from shapely.geometry.base import BaseGeometry as Shape

    Floats = NDArray[np.float64]
    Flags = NDArray[np.bool_]
    Integers = NDArray[np.intp]
    Shapes = NDArray[np.object_]
else:
    np, shapely = _LazyModule("numpy"), _LazyModule("shapely")
    Flags = Floats = Integers = Shape = Shapes = Any


def ranges(firsts: Integers, counts: Integers) -> tuple[Integers, Integers]:
    """Many ranges end to end: which range each number belongs to, and the numbers."""
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (firsts - np.cumsum(counts) + counts)[owners]
