"""Whose numbers a line of an action could give away, so that a veil can keep it from players."""

from dataclasses import replace

from app.games.libre.actions.progress import Moment, Progress, Rolled
from app.games.libre.blueprint.actions import TARGET, ChangeStep, RollStep, Step
from app.games.libre.formulas.names import root_of
from app.games.libre.formulas.sites import COUNT, NATURAL
from app.world.text import Name


def guarded(name: Name, subject: str = "") -> Name:
    """In a line about somebody else, the numbers of the hidden are kept as if they were veiled."""
    return replace(name, veiled=True) if name.secret and name.character != subject else name


def present(progress: Progress, moment: Moment, subject: str) -> list[Name]:
    return [guarded(progress.name(id), subject) for id in (progress.actor, moment.target) if id]


def others(names: list[Name], character: str) -> list[Name]:
    return [name for name in names if name.character != character]


def read_by(
    progress: Progress, moment: Moment, formula: str, subject: str, is_a_band: bool = False
) -> list[Name]:
    """Those whose numbers a formula reads, itself or through an earlier roll or excess."""
    whose, steps = set[str](), progress.action.steps
    waiting, followed = [(formula, moment.place + is_a_band)], set[int]()
    while waiting:
        text, before = waiting.pop()
        origins = {_name_given(step): place for place, step in enumerate(steps[:before])}
        for name in progress.script.formulas[text].names:
            if (place := origins.get(root_of(name))) is None:
                whose.add(moment.target if name.startswith(TARGET) else progress.actor)
            elif source := _source(progress, moment, steps[place], name):
                whose.add(source[0])
                if place not in followed:
                    followed.add(place)
                    waiting.append((source[1], place))
    return [guarded(progress.name(id), subject) for id in sorted(whose - {""})]


def _name_given(step: Step) -> str:
    if isinstance(step, RollStep):
        return step.roll
    return step.excess if isinstance(step, ChangeStep) else ""


def _source(progress: Progress, moment: Moment, step: Step, name: str) -> tuple[str, str] | None:
    """Whose step gave that value, and by what formula. None if the table has been told it."""
    if isinstance(step, ChangeStep):
        return moment.target if step.is_on_target else progress.actor, step.by
    rolled = progress.rolled_for(root_of(name), moment.target)
    if rolled is None or _is_public(progress, rolled, name):
        return None
    return progress.subject(rolled.moment), rolled.step.dice


def _is_public(progress: Progress, rolled: Rolled, name: str) -> bool:
    """A veil hides the dice, and leaves the band and the total of a roll that has some."""
    if progress.name(progress.subject(rolled.moment)).secret:
        return False
    if reading := name.partition(".")[2]:
        return root_of(reading) not in (NATURAL, COUNT)
    return bool(rolled.result and rolled.result.dice)
