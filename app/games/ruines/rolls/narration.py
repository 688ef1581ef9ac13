"""The journal's lines for a roll: die, terms, total, margin, one sentence."""

from collections.abc import Iterator

from app.games.ruines.rolls.values.attempt import Attempt, Feat
from app.games.ruines.rolls.values.contest import Contest, Outcome
from app.games.ruines.rolls.values.difficulty import Difficulty, difficulty_label
from app.games.ruines.rolls.values.points import Damage, Wound
from app.games.ruines.rolls.values.skill_roll import D12, SkillRoll
from app.games.ruines.skills import Skill
from app.rules.narration import note, title
from app.rules.play import Landed
from app.world.line import Line, Roll, Shown, Style
from app.world.text import Name, Term, Text, Words, figures, total


def check_begins(attempt: Attempt) -> Line:
    return title(
        "ruines.title.check", "ruines.check", "die", name=attempt.name, skill=attempt.skill.label
    )


def check_summary(skill: Skill, difficulty: int) -> Text:
    return Text("ruines.because", what=skill.label, why=difficulty_label(difficulty))


def opposed_begins(name: Name, target: Name) -> Line:
    return title("ruines.title.opposed", "ruines.opposed", "die", name=name, target=target)


def bare_score(name: Name, skill: Skill, score: int) -> Text:
    label = Text("ruines.bare-score", skill=skill.label, value=score)
    return figures(label, [name], Text("ruines.veiled-score"))


def group_begins(best: Attempt) -> Line:
    return title(
        "ruines.title.group", "ruines.group", "user", name=best.name, skill=best.skill.label
    )


def mutual_aid_begins(names: tuple[Name, ...], skill: Skill) -> Line:
    return title("ruines.title.all", "ruines.mutual-aid", "user", names=names, skill=skill.label)


def aid_given(name: Name, friend: Name, points: int) -> Line:
    return note("ruines.aid-given", "ruines.mutual-aid", "user", name=name, friend=friend, n=points)


def flaw_played(name: Name, gain: int) -> Line:
    return note("ruines.flaw-played", "ruines.flaw", "star", name=name, n=gain)


def destiny_spent(name: Name, price: int, what: Words) -> Line:
    return note("ruines.destiny-spent", "ruines.destiny", "star", name=name, n=price, what=what)


def feat_bought(name: Name, feat: Feat, price: int) -> Line:
    return note("ruines.feat-bought", "ruines.feats", "star", name=name, n=price, feat=feat.name)


def feat_used(name: Name, feat: Feat) -> Line:
    told = Text("ruines.feat-used", name=name, feat=feat.name)
    return Line(told, detail=feat_hint(feat), rule=feat.rule, icon="star")


def feat_hint(feat: Feat) -> Text | None:
    """One that changes the damage needs none: the sum shows it."""
    if feat.hint or feat.changes_damage:
        return feat.hint
    return Text(f"ruines.feat-hint.{feat.condition or 'improvise'}")


def surpassed(name: Name, price: int) -> Line:
    return note("ruines.surpassed", "ruines.surpass", "up", name=name, n=price)


def sacrificed(side: SkillRoll, paid: dict[str, int]) -> Iterator[Line]:
    for piece in side.attempt.reserves.gear:
        if points := paid.get(piece.card):
            left = piece.points - points
            key = "ruines.sacrificed" if left else "ruines.sacrificed-broken"
            yield note(
                key,
                "ruines.sacrifice",
                "broken",
                name=side.name,
                gear=piece.name,
                n=points,
                left=left,
            )
    if vaillance := paid.get("vaillance", 0) + paid.get("vaillance_temporary", 0):
        yield surpassed(side.name, vaillance)


def account(contest: Contest, key: str, settled: bool = True) -> Iterator[Line]:
    """Each line has a slot, so the account is rewritten in place as points are spent."""
    for side in contest.sides:
        yield roll_line(side, key)
    sentence, detail, rule = _verdict(contest, settled)
    yield Line(sentence, Style.VERDICT, detail, rule, margin=contest.margin, slot=f"{key}.verdict")


def roll_line(side: SkillRoll, key: str) -> Line:
    attempt, name = side.attempt, side.name
    die = Shown(D12.name, side.die.face, side.die.typed)
    roll = Roll((die,), side.terms, side.total, name, not attempt.hero, attempt.prediction)
    bare = Text("ruines.total-only", name=name, total=side.total)
    told = figures(addition(name, side.die, side.terms), [name], bare)
    return Line(told, Style.ROLL, roll=roll, slot=f"{key}.{side.id}")


def addition(name: Name, die: Landed[int], terms: tuple[Term, ...]) -> Text:
    key = "ruines.typed" if die.typed else "ruines.rolled"
    return Text(key, name=name, die=die.face, terms=terms, total=die.face + total(terms))


def consequence(contest: Contest, working: bool = False) -> Text:
    """What would happen if it ended here, short enough for the button of a choice."""
    sentence, detail, _ = _verdict(contest, settled=True)
    if contest.wounds():
        return Text("ruines.because", what=sentence, why=detail) if working and detail else sentence
    if contest.is_tie:
        key = "ruines.tie-unhurt" if contest.actor.attempt.strike else "ruines.tie-ahead"
        return Text(key, n=contest.stake + 1)
    if isinstance(contest.rival, Difficulty) and contest.margin:
        return Text("ruines.by-margin", what=sentence, n=contest.margin)
    return sentence


def _verdict(contest: Contest, settled: bool) -> tuple[Text, Text | None, str]:
    """Its sentence, its working, and the rule that "why?" opens."""
    actor, rival = contest.actor, contest.rival
    if wounds := contest.wounds():
        return _wounds(contest, wounds, settled)
    outcome = contest.outcome_of(actor)
    if isinstance(rival, Difficulty):
        attack = "spared" if actor.gave_up_damage else f"attack-{outcome}"
        said = Text(
            f"ruines.verdict.{attack if actor.attempt.strike else outcome}", name=actor.name
        )
        against = Text("ruines.against", name=actor.name, total=actor.total, bar=rival.label)
        return said, against, rival.rule
    if outcome is Outcome.TIE:
        said = Text("ruines.verdict.tie", name=actor.name, rival=rival.name, n=contest.stake + 1)
        return said, None, "ruines.double-or-nothing"
    winner, loser = (actor, rival) if outcome is Outcome.WIN else (rival, actor)
    if winner.gave_up_damage:
        return Text("ruines.verdict.spared", name=winner.name), None, "ruines.tactical"
    stake = Text("ruines.margin-times", n=contest.stake) if contest.stake > 1 else None
    names = {"name": winner.name, "rival": loser.name}
    if loser.attempt.strike:
        return Text("ruines.verdict.dodged", **names), stake, "ruines.dodge"
    return Text("ruines.verdict.prevails", **names), stake, "ruines.opposed"


def _wounds(contest: Contest, wounds: list[Wound], settled: bool) -> tuple[Text, Text, str]:
    sums = tuple(_sum(each.damage) for each in wounds)
    involved = (*(side.name for side in contest.sides), *(each.victim for each in wounds))
    detail = figures(Text("plain", text=sums), involved)
    if isinstance(contest.rival, Difficulty):
        detail = Text("ruines.versus", what=detail, bar=contest.rival.label)
    elif contest.stake > 1:
        gap = abs(contest.actor.total - contest.rival.total)
        detail = Text("ruines.staked", what=detail, gap=gap, n=contest.stake)
    strays = any(each.is_friendly_fire for each in wounds)
    said = Text("plain", text=tuple(_wound(each, settled) for each in wounds))
    return said, detail, "ruines.friendly-fire" if strays else "ruines.damage"


def _wound(wound: Wound, settled: bool) -> Text:
    tense = "taken" if settled else "coming"
    key = f"ruines.verdict.{'stray' if wound.is_friendly_fire else tense}"
    return Text(key, name=wound.victim, n=wound.damage.amount)


def _sum(damage: Damage) -> Text:
    is_raised = damage.points.total != damage.amount
    return Text("ruines.at-least" if is_raised else "plain", text=damage.points.terms)
