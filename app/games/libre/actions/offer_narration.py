"""What an offer asks, and what the journal says when it is taken."""

import math
from collections.abc import Mapping
from fractions import Fraction

from app.dice.rolling import exact_value
from app.dice.tree import Node, has_dice
from app.games.libre.actions import veils
from app.games.libre.actions.narration import RULE
from app.games.libre.actions.progress import Moment, Progress, Rolled, Values
from app.games.libre.blueprint.actions import OfferStep
from app.games.libre.formulas.sites import RANK
from app.world.line import Line
from app.world.text import Param, Percent, Text, Words, figures
from app.world.waiting.question import Cost, Option, Prompt

PAY, KEEP = "pay", "keep"


def offer(
    progress: Progress,
    moment: Moment,
    step: OfferStep,
    roll: Rolled,
    costs: tuple[Cost, ...],
    dice: int,
    added: Node | None,
    chances: Mapping[int, Fraction],
) -> Prompt:
    words, payer, now = progress.prepared.words, progress.subject(moment), _result(progress, roll)
    does = Text("libre.act.reroll", n=dice)
    if added is not None:
        amount = None if has_dice(added) else math.floor(exact_value(added))
        does = Text("libre.act.add-dice") if amount is None else Text("libre.act.add", n=amount)
        does = figures(does, veils.others(veils.read_by(progress, moment, step.add, payer), payer))
    bands = (
        Text(
            "libre.act.chance",
            band=words.of(roll.step.bands[rank - 1].label),
            odds=Percent(float(p)),
        )
        for rank, p in chances.items()
    )
    others = veils.others(veils.present(progress, moment, payer), payer)
    forecast = figures(Text("plain", text=tuple(bands)), others) if chances else None
    detail = forecast
    if step.label:
        detail = Text("libre.act.does", does=does, odds=forecast) if forecast else does
    pay = Option(PAY, words.of(step.label) or does, detail, costs, "die" if dice else "plus")
    title = Text("libre.act.offer", label=words.of(roll.step.label), result=now)
    if moment.is_one_of_many and payer != moment.target:
        title = Text("libre.act.offer-on", offer=title, target=progress.name(moment.target))
    keep = Option(KEEP, Text("libre.act.keep"), icon="check")
    return Prompt(payer, title, (pay, keep), RULE, minor=True)


def offer_taken(
    progress: Progress, moment: Moment, step: OfferStep, roll: Rolled, price: Values
) -> Line:
    name, words = progress.name(progress.subject(moment)), progress.prepared.words
    paid = tuple(
        Text("libre.act.number", label=progress.words_for(gauge), value=-due)
        for gauge, due in price.items()
        if due
    )
    key = "libre.act.added" if step.add else "libre.act.rerolled"
    text = Text(key, name=name, label=words.of(roll.step.label), was=_result(progress, roll))
    detail = figures(Text("plain", text=paid), [name]) if paid else None
    if label := words.of(step.label):
        with_price = Text("libre.act.with", action=label, subject=detail or "")
        detail = with_price if detail else Text("plain", text=label)
    return Line(text, detail=detail, rule=RULE, icon="star")


def source_of(progress: Progress, step: OfferStep) -> Words:
    """What an offer's bonus is called in a sum."""
    paid_with = progress.words_for(next(iter(step.cost))) if step.cost else Text("libre.modifier")
    return progress.prepared.words.of(step.label) or paid_with


def _result(progress: Progress, roll: Rolled) -> Param:
    """Its band, or else its total."""
    readings, step = progress.readings[roll.moment.scope], roll.step
    if rank := readings[f"{step.roll}.{RANK}"]:
        return progress.prepared.words.of(step.bands[rank - 1].label)
    total = Text("plain", text=readings[step.roll])
    has_public_total = roll.result and roll.result.dice
    about = veils.read_by(progress, roll.moment, step.dice, progress.subject(roll.moment))
    return total if has_public_total else figures(total, about)
