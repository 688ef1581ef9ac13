"""Who may see an entity. Each class of entity declares one of these as its `visibility`.

The GM sees everything, unless the declaration says otherwise.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Everyone:
    pass


@dataclass(frozen=True)
class GmOnly:
    pass


@dataclass(frozen=True)
class EveryoneUnless:
    """The GM alone, while the field is true."""

    field: str


@dataclass(frozen=True)
class SeatAndGm:
    """The seat whose id is in the field, and the GM."""

    field: str


@dataclass(frozen=True)
class SeatAlone:
    """The seat whose id is in the field, and not even the GM."""

    field: str


@dataclass(frozen=True)
class WithCharacters:
    """Whoever sees all the characters that the fields name. An empty field names none."""

    fields: tuple[str, ...]


@dataclass(frozen=True)
class WithScene:
    """Whoever sees the scene that the field names, whatever its fog covers."""

    field: str


@dataclass(frozen=True)
class Filtered:
    """What a function of `app/referee/view` keeps of the collection. It may blank fields too."""

    by: str
    gm_too: bool = False


Visibility = (
    Everyone
    | GmOnly
    | EveryoneUnless
    | SeatAndGm
    | SeatAlone
    | WithCharacters
    | WithScene
    | Filtered
)


def gm_sees_all(visibility: Visibility) -> bool:
    match visibility:
        case SeatAlone() | Filtered(gm_too=True):
            return False
    return True


def fields_named(visibility: Visibility) -> tuple[str, ...]:
    match visibility:
        case EveryoneUnless(field) | SeatAndGm(field) | SeatAlone(field) | WithScene(field):
            return (field,)
        case WithCharacters(fields):
            return fields
    return ()
