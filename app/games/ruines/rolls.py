"""The rules of rolls that are not attacks: alone, opposed, or helping one another."""

from dataclasses import dataclass
from functools import partial

from app.games.ruines.attempt import Attempt
from app.games.ruines.chances.settle import settle
from app.games.ruines.contest import Bar, Contest, Outcome, throw
from app.games.ruines.sheet import sheet_of
from app.games.ruines.skills import Skill, difficulty_label
from app.games.ruines.telling import account
from app.games.ruines.ties import set_stake
from app.rules.play import Play
from app.world.character import Character
from app.world.line import Line
from app.world.text import Text, figures
from app.world.waiting.question import Option, Prompt, Share


@dataclass(frozen=True, slots=True)
class Trial:
    title: Line
    attempt: Attempt
    bar: Bar


@dataclass(frozen=True, slots=True)
class Opposition:
    title: Line
    attempt: Attempt
    rival: Attempt | Bar
    about: str = ""
    stake: int = 1


@dataclass(frozen=True, slots=True)
class Ordeal:
    title: Line
    attempts: tuple[Attempt, ...]
    bar: Bar
    aid: bool


def difficulty_bar(difficulty: int, rule: str = "ruines.check") -> Bar:
    return Bar(difficulty, difficulty_label(difficulty), rule)


def unresisting(target: Character, skill: Skill, modifier: int, rule: str) -> Bar:
    """A side that cannot resist offers its bare score."""
    score = sheet_of(target).score(skill) + modifier
    label = Text("ruines.bare-score", skill=skill.label, value=score)
    return Bar(score, figures(label, [target.named], Text("ruines.veiled-score")), rule)


def check(play: Play, trial: Trial) -> None:
    undergo(play, trial)


def undergo(
    play: Play,
    trial: Trial,
    *,
    graded: bool = False,
    passing_counts: bool = False,
    costly: bool = False,
) -> Contest:
    """A check, as it stands once the roller has spent all that they mean to."""
    play.say(trial.title)
    thrown = throw(play, "check", trial.attempt)
    contest = Contest(
        thrown, trial.bar, graded=graded, passing_counts=passing_counts, costly=costly
    )
    play.conclude(contest.verdict(contest.actor))
    return settle(play, contest, "check")


def passes(play: Play, trial: Trial) -> bool:
    contest = undergo(play, trial)
    return contest.outcome(contest.actor) is Outcome.WIN


def winnings(play: Play, trial: Trial) -> int:
    """For a check that is worth its margin. Destiny can add to a success."""
    contest = undergo(play, trial, graded=True)
    return max(0, contest.margin(contest.actor))


def losses(play: Play, trial: Trial) -> int:
    """For a check whose negative margin is lost as vaillance."""
    contest = undergo(play, trial, costly=True)
    return contest.toll(contest.actor)


def opposed(play: Play, opposition: Opposition) -> None:
    play.say(opposition.title)
    sides = {"actor": opposition.attempt, "rival": opposition.rival}
    throws = play.opposing(
        partial(throw, play, key, side) for key, side in sides.items() if isinstance(side, Attempt)
    )
    rival = opposition.rival if isinstance(opposition.rival, Bar) else throws[1]
    contest = Contest(throws[0], rival, opposition.stake)
    play.conclude(contest.verdict(contest.actor))
    contest = settle(play, contest, "opposed")
    if isinstance(opposition.rival, Attempt):
        pair = opposition.attempt.id, opposition.rival.id
        play.at_end(set_stake, *pair, opposition.about, contest.next_stake)


def mutual_aid(play: Play, ordeal: Ordeal) -> None:
    """Everyone rolls; spare margin is shared; those who still fail may then spend their own."""
    play.say(ordeal.title)
    throws = play.together(partial(throw, play, each.id, each) for each in ordeal.attempts)
    contests = {each.of.id: Contest(each, ordeal.bar) for each in throws}
    for id, contest in contests.items():
        play.say(*account(contest, id))
    for id in contests if ordeal.aid else ():
        contests = _share_margin(play, contests, id)
    play.together(partial(settle, play, contest, id) for id, contest in contests.items())


def _share_margin(play: Play, contests: dict[str, Contest], giver: str) -> dict[str, Contest]:
    margins = {id: contest.margin(contest.actor) for id, contest in contests.items()}
    names = {id: contest.actor.of.name for id, contest in contests.items()}
    # A share is named by a place in the group, as the id of a hidden character is a secret.
    places = {id: str(place) for place, id in enumerate(contests, 1)}
    shares, spare = [], margins[giver]
    for id in sorted((id for id in margins if margins[id] < 0), key=lambda id: -margins[id]):
        need = -margins[id]
        label = Text("ruines.aid-share", name=names[id], n=need)
        shares.append(Share(places[id], label, min(need, margins[giver]), min(need, max(0, spare))))
        spare -= need
    if margins[giver] <= 0 or not shares:
        return contests
    give = Option(
        "give", Text("ruines.aid-give"), icon="user", shares=tuple(shares), at_most=margins[giver]
    )
    options = (Option("keep", Text("ruines.aid-keep"), icon="close"), give)
    prompt = Prompt(giver, Text("ruines.aid-ask", n=margins[giver]), options, "ruines.mutual-aid")
    chosen = play.ask(f"aid.{giver}", prompt).shares
    given = {id: chosen[place] for id, place in places.items() if chosen.get(place)}
    for id, points in given.items():
        told = Text("ruines.aid-given", name=names[giver], friend=names[id], n=points)
        play.say(Line(told, rule="ruines.mutual-aid", icon="user"))
    moved = {**given, giver: -sum(given.values())}
    shared = {
        id: contest.with_throw(contest.actor, aid=contest.actor.aid + moved.get(id, 0))
        for id, contest in contests.items()
    }
    for id in moved:
        play.say(*account(shared[id], id))
    return shared
