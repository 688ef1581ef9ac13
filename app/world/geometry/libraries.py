"""NumPy and Shapely, loaded when a map first needs them. They are a sixth of an idle server.

A module that names their classes in annotations imports `annotations` from `__future__`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["Flags", "Floats", "Shape", "np", "shapely"]


class _Late:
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
else:
    np, shapely = _Late("numpy"), _Late("shapely")
    Flags = Floats = Shape = Any
