"""Which band each face gives, for an action whose verdict rests on one die."""

from contextlib import suppress

from app.dice.die import Die, F
from app.dice.weights import BoundedArithmetic, TooCostly
from app.games.libre.actions.odds import ODDS_WORK, bare
from app.games.libre.actions.perform import take_steps
from app.games.libre.actions.prepared_action import PreparedAction
from app.games.libre.actions.progress import Progress
from app.rules.odds import SilentPlay
from app.rules.play import Landed, Legend, Verdict
from app.world.refusal import Invalid

MOST_SIDES = 100


def bands_by_face(prepared: PreparedAction) -> list[tuple[str, str]]:
    """Each face, with the name of its band. Empty unless just one die is thrown."""
    found: list[tuple[str, str]] = []
    work, steps = BoundedArithmetic(ODDS_WORK), bare(prepared)
    with suppress(TooCostly, Invalid):
        while len(found) < MOST_SIDES:
            take_steps(Progress(play := _OneFace(len(found)), steps, work, set()))
            if not play.faces:
                break
            found.append((play.faces[len(found)], play.band))
            if len(found) == len(play.faces):
                return found
    return []


class _OneFace(SilentPlay):
    """The die lands on the face at that place. A second die is too many."""

    def __init__(self, place: int) -> None:
        self._place, self.band = place, ""
        self.faces: list[str] = []

    def roll(self, key: str, die: Die[F], by: str = "", legend: Legend | None = None) -> Landed[F]:
        if self.faces or not legend or die.size > MOST_SIDES:
            raise TooCostly
        self.faces = [str(face.params["text"]) for face in legend.faces]
        return Landed(die.face_at(self._place))

    def conclude(self, verdict: Verdict) -> None:
        self.band = verdict.outcome
