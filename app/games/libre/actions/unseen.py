"""The part of an action that falls on those whom the party does not see.

It is played once the rest is over, so nothing that a player reads, rolls or is asked rests on it.
"""

from dataclasses import dataclass, replace

from app.dice.weights import BoundedArithmetic
from app.games.libre.actions.prepared_action import UnseenTarget
from app.games.libre.actions.progress import Progress, Values
from app.games.libre.actions.roll_step import read_again
from app.games.libre.blueprint.actions import OfferStep, RollStep, Step
from app.rules.areas.witnesses import witnessed_by


@dataclass(frozen=True, slots=True)
class Common:
    """What the steps so far have left for every target to read."""

    actor: Values
    readings: Values
    excesses: Values

    @classmethod
    def of(cls, progress: Progress) -> "Common":
        actor = progress.numbers[progress.actor]
        return cls(dict(actor), dict(progress.readings[""]), dict(progress.excesses[""]))

    def lend_to(self, progress: Progress) -> None:
        """If an offer has changed a roll that is common to all, the target's are read again."""
        was_changed = not progress.readings[""].items() <= self.readings.items()
        progress.readings[""], progress.excesses[""] = self.readings, self.excesses
        for name, value in self.actor.items():
            progress.write(progress.actor, name, value)
        for rolled in list(progress.rolls.values()) if was_changed else ():
            if rolled.moment.scope:
                read_again(progress, rolled)


def progress_for(target: UnseenTarget, seen: Progress, work: BoundedArithmetic) -> Progress:
    prepared = replace(seen.prepared, targets=(target.participant,), unseen=())
    progress = Progress(witnessed_by(seen.play, target.audience), prepared, work, set())
    progress.rolls = {key: each for key, each in seen.rolls.items() if not each.moment.scope}
    progress.have_rolled.add(progress.actor)  # Or a roll that nobody saw would end a condition.
    progress.is_told = True
    return progress


def leaves_no_sign(step: Step) -> bool:
    """A question would betray the target, as would the life that a drain gives to the actor."""
    if isinstance(step, OfferStep):
        return False
    return step.each and (step.is_on_target or isinstance(step, RollStep))
