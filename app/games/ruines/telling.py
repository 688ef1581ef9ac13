"""Puts a contest into words: die, terms, total, margin, one sentence."""

from collections.abc import Iterator
from functools import reduce

from app.games.ruines.contest import D12, Bar, Blow, Contest, Outcome, Throw
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Param, Text, figures, total


def title(key: str, rule: str, icon: str, **params: Param) -> Line:
    return Line(Text(key, **params), Style.TITLE, rule=rule, icon=icon)


def sentences(*texts: Text | None) -> Text | None:
    """Those that there are, one after the other."""
    said = [text for text in texts if text]
    return reduce(lambda a, b: Text("ruines.sentences", first=a, next=b), said) if said else None


def account(contest: Contest, key: str, settled: bool = True) -> Iterator[Line]:
    """Each line has a slot, so the account is rewritten in place as points are spent."""
    for throw in contest.throws:
        yield roll_line(throw, key)
    sentence, detail, rule = _verdict(contest, settled)
    margin = contest.margin(contest.actor)
    yield Line(sentence, Style.VERDICT, detail, rule, margin=margin, slot=f"{key}.verdict")


def roll_line(throw: Throw, key: str) -> Line:
    attempt, die = throw.of, Shown(D12.name, throw.die.face, throw.die.typed)
    roll = Roll(
        (die,), throw.terms, throw.total, attempt.name, not attempt.hero, attempt.prediction
    )
    said = "ruines.typed" if die.typed else "ruines.rolled"
    text = Text(said, name=attempt.name, die=die.face, terms=throw.terms, total=throw.total)
    bare = Text("ruines.total-only", name=attempt.name, total=throw.total)
    return Line(
        figures(text, [attempt.name], bare), Style.ROLL, roll=roll, slot=f"{key}.{attempt.id}"
    )


def consequence(contest: Contest, working: bool = False) -> Text:
    """What would happen if it ended here, short enough for the button of a choice."""
    sentence, detail, _ = _verdict(contest, settled=True)
    if any(contest.blows()):
        return Text("ruines.because", what=sentence, why=detail) if working and detail else sentence
    if contest.outcome(contest.actor) is Outcome.TIE:
        key = "ruines.tie-unhurt" if contest.actor.of.strike else "ruines.tie-ahead"
        return Text(key, n=contest.stake + 1)
    margin = contest.margin(contest.actor)
    alone = isinstance(contest.rival, Bar) and margin
    return Text("ruines.by-margin", what=sentence, n=margin) if alone else sentence


def _verdict(contest: Contest, settled: bool) -> tuple[Text, Text | None, str]:
    actor, rival = contest.actor, contest.rival
    if blows := list(contest.blows()):
        return _wounds(contest, blows, settled)
    outcome = contest.outcome(actor)
    if isinstance(rival, Bar):
        attack = "spared" if actor.tactical else f"attack-{outcome}"
        said = Text(f"ruines.verdict.{attack if actor.of.strike else outcome}", name=actor.of.name)
        against = Text("ruines.against", name=actor.of.name, total=actor.total, bar=rival.label)
        return said, against, rival.rule
    if outcome is Outcome.TIE:
        said = Text(
            "ruines.verdict.tie", name=actor.of.name, rival=rival.of.name, n=contest.stake + 1
        )
        return said, None, "ruines.double-or-nothing"
    winner, loser = (actor, rival) if outcome is Outcome.WIN else (rival, actor)
    if winner.tactical:
        return Text("ruines.verdict.spared", name=winner.of.name), None, "ruines.tactical"
    key, rule = ("dodged", "ruines.dodge") if loser.of.strike else ("prevails", "ruines.opposed")
    said = Text(f"ruines.verdict.{key}", name=winner.of.name, rival=loser.of.name)
    stake = Text("ruines.margin-times", n=contest.stake) if contest.stake > 1 else None
    return said, stake, rule


def _wounds(contest: Contest, blows: list[Blow], settled: bool) -> tuple[Text, Text, str]:
    tense = "taken" if settled else "coming"
    wounds = tuple(
        Text(f"ruines.verdict.{'stray' if blow.stray else tense}", name=blow.victim, n=blow.amount)
        for blow in blows
    )
    sums = tuple(
        Text("plain" if total(blow.terms) == blow.amount else "ruines.at-least", text=blow.terms)
        for blow in blows
    )
    involved = (*(throw.of.name for throw in contest.throws), *(blow.victim for blow in blows))
    detail = figures(Text("plain", text=sums), involved)
    if isinstance(contest.rival, Bar):
        detail = Text("ruines.versus", what=detail, bar=contest.rival.label)
    elif contest.stake > 1:
        gap = abs(contest.actor.total - contest.rival.total)
        detail = Text("ruines.staked", what=detail, gap=gap, n=contest.stake)
    rule = "ruines.friendly-fire" if any(blow.stray for blow in blows) else "ruines.damage"
    return Text("plain", text=wounds), detail, rule
