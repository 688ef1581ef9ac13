"""The base of the classes that a game overrides."""

from inspect import get_annotations


class Hooks:
    """The kit would never call a misspelt member, so a game that has one fails to load."""

    def __init_subclass__(cls) -> None:
        if Hooks in cls.__bases__:
            return
        known = {name for base in cls.__mro__[1:] for name in (*vars(base), *get_annotations(base))}
        if unknown := [name for name in vars(cls) if name[0] != "_" and name not in known]:
            raise TypeError(
                f"{cls.__name__} defines {', '.join(unknown)}, which {cls.__bases__[0].__name__} "
                "does not have. Check the spelling, or start a helper's name with an underscore."
            )
