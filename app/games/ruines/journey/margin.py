"""On the road a roll is worth its margin, and not only its success."""

from app.games.ruines.chances.settle import settle
from app.games.ruines.contest import Contest, throw
from app.games.ruines.rolls import Trial
from app.rules.play import Play


def winnings(play: Play, trial: Trial) -> int:
    """The margin of a check, or 0 on a failure. Destiny can add to a success."""
    return max(0, margin_of(play, trial, graded=True))


def margin_of(play: Play, trial: Trial, *, graded: bool = False, costly: bool = False) -> int:
    """A check, and its margin once the hero has spent all that they mean to."""
    play.say(trial.title)
    contest = Contest(throw(play, "check", trial.attempt), trial.bar, graded=graded, costly=costly)
    play.conclude(contest.verdict(contest.actor))
    contest = settle(play, contest, "check")
    return contest.margin(contest.actor)
