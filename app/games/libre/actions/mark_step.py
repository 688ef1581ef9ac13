"""The step `mark`: a condition goes on, or comes off."""

from app.games.libre.actions import narration
from app.games.libre.actions.change_step import INTENT_COST
from app.games.libre.actions.progress import Moment, Progress, Values
from app.games.libre.actions.throwing import amount
from app.games.libre.blueprint.actions import MarkStep
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import MAX_SUFFIX
from app.rules.draft import Draft
from app.rules.effects import has
from app.rules.shared.impacts import inflict
from app.world.effect import Impact, ImpactKind, Until
from app.world.entity import MAX_COUNT


def mark(progress: Progress, moment: Moment, step: MarkStep, values: Values) -> None:
    whose = progress.subject(moment)
    lasts = amount(progress, moment, step.lasts, values) if step.lasts else None
    if lasts is not None and lasts < 1 and not step.lift:
        return
    borne = progress.conditions[whose]
    if (step.mark in borne) == step.lift:
        borne ^= {step.mark}
        _modify(progress, whose, step.mark, -1 if step.lift else 1)
    progress.work.spend(INTENT_COST * progress.play.spending)
    progress.play.at_once(f"{moment.key}.mark", _put_on_or_lift, whose, step, lasts)


def _modify(progress: Progress, whose: str, condition: str, sign: int) -> None:
    """For the later steps to read."""
    numbers = progress.numbers[whose]
    for name, added in dict(progress.prepared.mechanics.conditions).get(condition, ()):
        if name in numbers:
            progress.write(whose, name, numbers[name] + sign * added)
            if (gauge := name.removesuffix(MAX_SUFFIX)) != name and gauge in numbers:
                progress.write(whose, name, max(0, numbers[name]))
                progress.write(whose, gauge, min(numbers[gauge], numbers[name]))


def _put_on_or_lift(draft: Draft, whose: str, step: MarkStep, lasts: int | None) -> None:
    campaign = draft.campaign
    if whose not in campaign.characters or (step.lift and not has(campaign, whose, step.mark)):
        return
    own = blueprint_of(campaign).conditions_by_name.get(step.mark)
    usual_lasts, usual_until = (own.lasts, own.until) if own else (1, Until.CLEARED)
    if lasts is not None and usual_until is Until.CLEARED:
        usual_until = Until.TURN
    impact = Impact(
        kind=ImpactKind.CURE if step.lift else ImpactKind.AFFLICT,
        condition=step.mark,
        until=step.until or usual_until,
        lasts=min(lasts or usual_lasts, MAX_COUNT),
    )
    inflict(draft, whose, impact, as_given=True, told=narration.marked(campaign, impact))
