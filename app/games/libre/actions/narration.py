"""What the journal and the questions say of an action."""

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial

from app.dice.rolling import Result, exact_value
from app.dice.tree import Dice, Negative, Node, Noted, Pool, Sum, has_dice
from app.games.libre.actions import veils
from app.games.libre.actions.prepared_action import ActionWords, PreparedAction
from app.games.libre.actions.progress import EXCESS_LABEL, Moment, Progress, Rolled, Values
from app.games.libre.actions.reasons import reasons
from app.games.libre.blueprint.actions import MODIFIER, TARGET, ChangeStep, OfferStep
from app.games.libre.blueprint.blueprint import LANGUAGES, blueprint_of
from app.games.libre.conditions.effects import LibreEffects
from app.games.libre.formulas.sites import COUNT, NATURAL, OFFERS, RANK
from app.rules.proposal import label_of
from app.rules.rolls.expressions import MOST_SHOWN, shown
from app.world.campaign import Campaign
from app.world.effect import Impact, ImpactKind, Until
from app.world.line import Line, Style
from app.world.text import Name, Param, Percent, Term, Text, Words, figures
from app.world.waiting.question import Cost, Option, Prompt

RULE = "libre.actions"
PAY, KEEP = "pay", "keep"


def action_begins(prepared: PreparedAction) -> Line:
    action, words = prepared.mechanics.action, prepared.words
    label = words.of(action.label)
    if words.subject:
        label = Text("libre.act.with", action=label, subject=words.subject)
    targets = tuple(one.name for one in prepared.targets)
    key = "libre.act.begins-on" if targets else "libre.act.begins"
    text = Text(key, name=prepared.actor.name, action=label, targets=targets)
    paid = tuple(Text("libre.act.number", label=t.label, value=-t.amount) for t in prepared.paid)
    payer = veils.guarded(prepared.actor.name)
    detail = figures(Text("plain", text=paid), [payer]) if paid else None
    return Line(text, Style.TITLE, detail, RULE, action.icon)


def rolled(
    progress: Progress,
    moment: Moment,
    by: str,
    formula: str,
    node: Node,
    result: Result,
    key: str = "",
    terms: tuple[Term, ...] = (),
) -> Line:
    """`result` is that of the `node` with the `terms` added. A loss is shown without its sign."""
    step, name, total, working = moment.step, progress.name(by), result.total, result.working
    is_loss = isinstance(node, Negative) or total < 0
    if isinstance(step, ChangeStep) and isinstance(node, Negative):
        working = working.removeprefix("−")
        if isinstance(node.of, Noted) and not node.of.label and not terms:
            working = working[1:-1]  # The brackets were only there for the sign.
        node, total = _bare(node.of), -total
    label = progress.prepared.words.of(step.label)
    if not label and isinstance(step, ChangeStep):
        label = progress.words_for(step.gauge)
    about, slot = (name, *veils.read_by(progress, moment, formula, by)), f"{moment.key}{key}.roll"
    label = label or progress.prepared.words.of(progress.action.label)
    worded = _in_each_language(working, progress.prepared.words)
    told = Text("libre.act.rolled", name=name, label=label, working=worded, total=total)
    if not result.dice:
        return Line(figures(told, about), slot=slot, icon="sliders")
    roll = shown(node, result).roll
    assert roll
    roll = replace(roll, total=total, hostile=by != progress.actor, label=label)
    if isinstance(step, ChangeStep) and not step.label:
        roll = replace(
            roll, label=Text("libre.act.loss" if is_loss else "libre.act.gain", of=label)
        )
    if (added := _terms(progress, node)) is not None:
        roll = replace(roll, by=name, terms=(*added, *terms))
    if any(each.veiled for each in about):  # Its dice and its total would give the rest away.
        roll = replace(roll, by=replace(name, veiled=True))
    return Line(figures(told, about), Style.ROLL, roll=roll, slot=slot)


def band(progress: Progress, roll: Rolled, values: Values, rank: int) -> Iterator[Line]:
    """The last band is explained by the one before it."""
    if not rank:
        return
    bands, moment = roll.step.bands, roll.moment
    name = progress.name(progress.subject(moment))
    label = progress.prepared.words.of(bands[rank - 1].label)
    text, detail = Text("libre.act.band", name=name, band=label), None
    if moment.is_one_of_many and not moment.step.is_on_target:
        text = Text("libre.act.band-on", name=name, target=progress.name(moment.target), band=label)
    if bands[1:]:
        when = bands[min(rank, len(bands) - 1) - 1].when
        about = (name, *veils.read_by(progress, moment, when, name.character, is_a_band=True))
        wording = partial(_label, progress, values), partial(_as_a_test, progress, values)
        found = tuple(reasons(progress.script.formulas[when].calculation or 0, values, *wording))
        detail = figures(Text("plain", text=found), about) if found else None
    yield Line(text, Style.VERDICT, detail, RULE, slot=f"{moment.key}.band")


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
    paid = (figures(Text("plain", text=paid), [name]),) if paid else ()
    detail = Text("plain", text=(*filter(None, [words.of(step.label)]), *paid))
    return Line(text, detail=detail if paid or step.label else None, rule=RULE, icon="star")


def marked(campaign: Campaign, impact: Impact) -> Text | None:
    """A condition, with what it changes and how long it lasts."""
    if impact.kind is not ImpactKind.AFFLICT:
        return None
    blueprint = blueprint_of(campaign)
    own = blueprint.conditions_by_name.get(impact.condition)
    told = label_of(LibreEffects().conditions_in(campaign), impact.condition)
    labels = {MODIFIER: Text("libre.every-roll"), **blueprint.modifiable}
    if own and own.modifiers:
        added = own.modifiers.items()
        changes = (Text("libre.act.signed", label=labels.get(k, k), amount=n) for k, n in added)
        told = Text("libre.act.with", action=told, subject=tuple(changes))
    if impact.until is Until.CLEARED:
        return Text("plain", text=told)
    until = Text(f"until.{impact.until}", n=impact.lasts)
    return Text("libre.act.lasting", condition=told, until=until)


def die_asked(by: Name, die: str, count: int, so_far: Sequence[str]) -> Text:
    """What a physical die is called when it is one of several. Some bring on more than `count`."""
    place, faces = len(so_far) + 1, tuple(so_far[-MOST_SHOWN:])
    which = Text("libre.act.die-of", place=place, count=max(place, count))
    which = Text("libre.act.die-after", which=which, faces=faces) if faces else which
    return figures(Text("libre.act.with", action=die, subject=which), [by], Text("plain", text=die))


def source_of(progress: Progress, step: OfferStep) -> Words:
    """What an offer's bonus is called in a sum."""
    paid_with = progress.words_for(next(iter(step.cost))) if step.cost else Text("libre.modifier")
    return progress.prepared.words.of(step.label) or paid_with


def _in_each_language(working: str, words: ActionWords) -> Words:
    """The dice write their working with the labels as the game has them, each after a space."""
    said = {
        written: each.params
        for written, each in words.translated
        if isinstance(each, Text) and f" {written}" in working
    }
    if not said:
        return working
    labels = re.compile(f"(?<= )({'|'.join(map(re.escape, sorted(said, key=len)[::-1]))})")
    parts = labels.split(working)
    translated = {
        code: "".join(str(said[part][code]) if n % 2 else part for n, part in enumerate(parts))
        for code in LANGUAGES
    }
    return Text("libre.words", **translated)


def _result(progress: Progress, roll: Rolled) -> Param:
    """Its band, or else its total."""
    readings, step = progress.readings[roll.moment.scope], roll.step
    if rank := readings[f"{step.roll}.{RANK}"]:
        return progress.prepared.words.of(step.bands[rank - 1].label)
    total = Text("plain", text=readings[step.roll])
    has_public_total = roll.result and roll.result.dice
    about = veils.read_by(progress, roll.moment, step.dice, progress.subject(roll.moment))
    return total if has_public_total else figures(total, about)


def _as_a_test(progress: Progress, values: Values, name: str) -> Text:
    """A band is told by the one that its roll fell in, and a switch by a yes or a no."""
    root, _, reading = name.partition(".")
    words, roll = progress.prepared.words, progress.rolls_by_name.get(root)
    if roll and reading in (band.key for band in roll.bands):
        rank = values[f"{root}.{RANK}"]
        result = words.of(roll.bands[rank - 1].label) if rank else Text("libre.act.not-rolled")
        return Text("libre.act.offer", label=words.of(roll.label), result=result)
    label, value = _label(progress, values, name), values[name]
    if value in (0, 1) and not reading.startswith(f"{COUNT}."):
        return Text("libre.act.yes" if value else "libre.act.no", label=label)
    return Text("libre.act.number", label=label, value=value)


def _label(progress: Progress, values: Values, name: str) -> Words:
    root, _, reading = name.partition(".")
    words, roll = progress.prepared.words, progress.rolls_by_name.get(root)
    if progress.is_an_excess(name):
        return EXCESS_LABEL
    if roll is None or f"{root}.{OFFERS}" not in values:  # Until it is rolled, that is a field.
        plain = name.removeprefix(TARGET)
        return Text("libre.modifier") if plain == MODIFIER else progress.words_for(plain)
    if reading.startswith(f"{COUNT}."):
        return Text("libre.act.count", face=int(reading.partition(".")[2]))
    if reading in (NATURAL, RANK, OFFERS):
        return Text(f"libre.act.{reading}")
    bands = (band.label for band in roll.bands if band.key == reading)
    return words.of(next(bands, roll.label))


def _terms(progress: Progress, node: Node) -> list[Term] | None:
    """What is added to one handful of dice, if that is all that the roll is."""
    parts = list(_summands(node))
    dice = [part for part in map(_bare, parts) if has_dice(part)]
    is_summed = isinstance(dice[0], Pool) or (
        isinstance(dice[0], Dice) and not dice[0].scoring.success
    )
    amounts = [(part, exact_value(part)) for part in parts if not has_dice(part)]
    if dice[1:] or not is_summed or any(amount % 1 for _, amount in amounts):
        return None
    words = progress.prepared.words
    return [Term(words.of(_label_on(part)), int(amount)) for part, amount in amounts if amount]


def _summands(node: Node) -> Iterator[Node]:
    if isinstance(inner := _bare(node), Sum) and has_dice(inner):
        yield from (part for term in inner.terms for part in _summands(term))
    else:
        yield node


def _bare(node: Node) -> Node:
    while isinstance(node, Noted):
        node = node.of
    return node


def _label_on(node: Node) -> str:
    node = node.of if isinstance(node, Negative) else node
    return node.label if isinstance(node, Noted) else ""
