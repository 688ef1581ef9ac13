"""The six faces of each die that is about to be rolled, and which of them would win."""

from collections.abc import Iterable
from typing import Protocol, runtime_checkable

from app.games.aqua_somnia.dice import FACES, Colour
from app.games.aqua_somnia.fights.attacks.exchange import Duellist, Exchange
from app.games.aqua_somnia.fights.attacks.preliminaries import Preliminaries
from app.games.aqua_somnia.fights.attacks.shot import Shot
from app.games.aqua_somnia.fights.heroic.attack import HeroicAttackInputs
from app.games.aqua_somnia.rolls.action import GRADES, Trial
from app.games.aqua_somnia.rolls.opposed import Opposition
from app.games.aqua_somnia.rolls.throwing.dice_in_hand import DiceInHand
from app.rules.rolls.faces import FaceOutcome, Faces


@runtime_checkable
class Tried(Protocol):
    """The inputs of any rule that begins with a trial."""

    trial: Trial


def faces_of(inputs: object) -> tuple[Faces, ...]:
    match inputs:
        case Trial(hand=hand, difficulty=level) if not hand.sure:
            bars = (GRADES[level],) if level in GRADES else FACES[Colour(level)]
            return (_against(hand.colour, bars),)
        case Tried(trial=trial):
            return faces_of(trial)
        case Opposition(own=own, rival=rival) if not (own.sure or rival.sure):
            return _contest(own, rival)
        case Exchange(
            attacker=Duellist(hand=DiceInHand() as own),
            defender=Duellist(hand=DiceInHand() as rival),
        ):
            return _contest(own, rival)
        case HeroicAttackInputs(exchange=exchange):
            return faces_of(exchange)
        case Shot(hand=hand, targets=(first, *_)) if first.guard and not first.immune:
            return _contest(hand, first.guard)
        case Shot(hand=hand, aimed=True, targets=(first, *_)) if first.body.armour:
            return _contest(hand, first.body.armour)  # Its odds go on past the armour.
        case Exchange(attacker=Duellist(hand=DiceInHand() as hand), preliminaries=preliminaries):
            return (_unopposed(hand, preliminaries),)
        case Shot(hand=hand, targets=(first, *_), preliminaries=preliminaries) if not first.immune:
            return (_unopposed(hand, preliminaries),)
    return ()


def _against(colour: Colour, bars: tuple[int, ...]) -> Faces:
    """`bars` are the scores that it may have to match."""

    def outcome(score: int) -> FaceOutcome:
        if score < min(bars):
            return FaceOutcome.LOSES
        return FaceOutcome.WINS if score >= max(bars) else FaceOutcome.MAY_WIN

    scores = sorted(FACES[colour])
    return Faces(colour.value, tuple((colour.face(score), outcome(score)) for score in scores))


def _unopposed(hand: DiceInHand, preliminaries: Preliminaries) -> Faces:
    """Any face hits, if the attack gets as far as this die."""
    outcome = (
        FaceOutcome.MAY_WIN
        if preliminaries.unplaced or preliminaries.handling
        else FaceOutcome.WINS
    )
    scores = sorted(FACES[hand.colour])
    return Faces(hand.colour.value, tuple((hand.colour.face(score), outcome) for score in scores))


def _contest(*hands: DiceInHand) -> tuple[Faces, ...]:
    def whole(colour: Colour) -> Iterable[tuple[str, FaceOutcome]]:
        return ((colour.face(score), FaceOutcome.WINS) for score in sorted(FACES[colour]))

    return tuple(Faces(h.colour.value, tuple(whole(h.colour)), h.name.name) for h in hands)
