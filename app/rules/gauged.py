"""The base of a sheet that has gauges, such as hit points and their maximum."""

from typing import Any, ClassVar, Self

from pydantic import model_validator

from app.world.entity import Model


class Gauged(Model):
    gauges: ClassVar[tuple[str, ...]] = ()
    """Each has a twin field that ends in `_max`, and is full when only that one is given."""

    @model_validator(mode="before")
    @classmethod
    def _full_by_default(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        return {name: given[f"{name}_max"] for name in cls.gauges if f"{name}_max" in given} | given

    def overfull(self) -> dict[str, int]:
        """The maximum of each field that is past its own. A stored sheet may have some."""
        now = vars(self)
        maxima = {name: now[f"{name}_max"] for name in now if f"{name}_max" in now}
        return {name: most for name, most in maxima.items() if now[name] > most}

    def still_full(self, before: Self) -> Self:
        """Where only a maximum has changed, a full gauge stays full, and none is left above it."""
        was, now = vars(before), vars(self)
        full = (name for name in self.gauges if now[name] == was[name] == was[f"{name}_max"])
        cut = (name for name, most in self.overfull().items() if most != was[f"{name}_max"])
        return self.but(**{name: now[f"{name}_max"] for name in (*full, *cut)})
