"""The step `change`: a gauge moves, within its bounds."""

from functools import partial

from app.games.libre.actions.progress import Moment, Progress, Values
from app.games.libre.actions.throwing import amount
from app.games.libre.blueprint.actions import ChangeStep
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import MAX_SUFFIX
from app.games.libre.formulas.profile import profile
from app.games.libre.gauges.health import change_gauge
from app.games.libre.gauges.limits import in_range
from app.world.campaign import Campaign

INTENT_COST = 1000


def change(progress: Progress, moment: Moment, step: ChangeStep, values: Values) -> None:
    whose, by = progress.subject(moment), amount(progress, moment, step.by, values)
    if progress.lacks(whose, step.gauge):
        note_excess(progress, moment, step, abs(by))
        return
    known, most = (progress.numbers[whose][step.gauge + end] for end in ("", MAX_SUFFIX))
    # Others play on while a question is open. Only the gap is kept, so that a correction,
    # which may change what the earlier steps did, does not read an outdated value.
    gap = progress.play.look(f"{moment.key}.gap", partial(_gap, whose, step.gauge, known))
    wanted = known + (gap or 0) + by
    progress.write(whose, step.gauge, reached := max(0, min(wanted, most)))
    note_excess(progress, moment, step, abs(wanted - reached))
    progress.work.spend(INTENT_COST * progress.play.spending)
    progress.play.at_once(f"{moment.key}.change", change_gauge, whose, step.gauge, by)


def note_excess(progress: Progress, moment: Moment, step: ChangeStep, excess: int) -> None:
    if step.excess:
        progress.excesses[moment.scope][step.excess] = excess


def _gap(character: str, name: str, known: int, campaign: Campaign) -> int | None:
    gauge, found = blueprint_of(campaign).gauges.get(name), campaign.characters.get(character)
    if not (gauge and found):
        return None
    one = profile(campaign, found)
    return in_range(one, gauge, one.written[name]) - known
