"""A die laid out face by face, so that its odds can be seen before it is rolled."""

from dataclasses import dataclass
from enum import StrEnum

from app.world.text import Words


class FaceOutcome(StrEnum):
    WINS = "wins"
    MAY_WIN = "may-win"
    """It depends on another die."""
    LOSES = "loses"


@dataclass(frozen=True, slots=True)
class Faces:
    """The messages `die.<die>` and `face.<face>` name it, as they do in the journal."""

    die: str
    faces: tuple[tuple[str, FaceOutcome], ...]
    """From the worst to the best."""
    owner: Words = ""
    """Who rolls it, when it is one of several."""

    @property
    def winning(self) -> int | None:
        """How many faces win, unless that depends on another die."""
        outcomes = [outcome for _, outcome in self.faces]
        return None if FaceOutcome.MAY_WIN in outcomes else outcomes.count(FaceOutcome.WINS)
