"""The six faces of each die that is about to be rolled, and which of them would win."""

from collections.abc import Iterable
from typing import Protocol, runtime_checkable

from app.games.aqua_somnia.actions import Opposition
from app.games.aqua_somnia.dice import FACES, Colour
from app.games.aqua_somnia.fights.exchange import Duellist, Exchange
from app.games.aqua_somnia.fights.footing import Footing
from app.games.aqua_somnia.fights.heroic import Heroics
from app.games.aqua_somnia.fights.shots import Volley
from app.games.aqua_somnia.throws import Hand
from app.games.aqua_somnia.trials import GRADES, Trial
from app.rules.rolls.faces import Faces, Outlook


@runtime_checkable
class Tried(Protocol):
    """The inputs of any rule that begins with a trial."""

    trial: Trial


def faces(inputs: object) -> tuple[Faces, ...]:
    match inputs:
        case Trial(hand=hand, difficulty=level) if not hand.sure:
            bars = (GRADES[level],) if level in GRADES else FACES[Colour(level)]
            return (_against(hand.colour, bars),)
        case Tried(trial=trial):
            return faces(trial)
        case Opposition(own=own, rival=rival) if not (own.sure or rival.sure):
            return _contest(own, rival)
        case Exchange(
            attacker=Duellist(hand=Hand() as own), defender=Duellist(hand=Hand() as rival)
        ):
            return _contest(own, rival)
        case Heroics(exchange=exchange):
            return faces(exchange)
        case Volley(hand=hand, marks=(first, *_)) if first.guard and not first.immune:
            return _contest(hand, first.guard)
        case Exchange(attacker=Duellist(hand=Hand() as hand), footing=footing):
            return (_unopposed(hand, footing),)
        case Volley(hand=hand, marks=(first, *_), footing=footing) if not first.immune:
            return (_unopposed(hand, footing),)
    return ()


def _against(colour: Colour, bars: tuple[int, ...]) -> Faces:
    """`bars` are the scores that it may have to match."""

    def outlook(score: int) -> Outlook:
        if score < min(bars):
            return Outlook.LOSES
        return Outlook.WINS if score >= max(bars) else Outlook.MAY_WIN

    scores = sorted(FACES[colour])
    return Faces(colour.value, tuple((colour.face(score), outlook(score)) for score in scores))


def _unopposed(hand: Hand, footing: Footing) -> Faces:
    """Any face hits, if the attack gets as far as this die."""
    outlook = Outlook.MAY_WIN if footing.unplaced or footing.handling else Outlook.WINS
    scores = sorted(FACES[hand.colour])
    return Faces(hand.colour.value, tuple((hand.colour.face(score), outlook) for score in scores))


def _contest(*hands: Hand) -> tuple[Faces, ...]:
    def whole(colour: Colour) -> Iterable[tuple[str, Outlook]]:
        return ((colour.face(score), Outlook.WINS) for score in sorted(FACES[colour]))

    return tuple(Faces(h.colour.value, tuple(whole(h.colour)), h.name.name) for h in hands)
