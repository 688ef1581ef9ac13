"""What the journal says of an action."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.dice.rolling import Result
from app.dice.tree import Negative, Node, Noted
from app.games.libre.actions import veils
from app.games.libre.actions.prepared_action import PreparedAction
from app.games.libre.actions.progress import Moment, Progress, Rolled, Values
from app.games.libre.actions.reasons import reasons
from app.games.libre.actions.workings import in_each_language, terms_of, without_notes
from app.games.libre.blueprint.actions import MODIFIER, ChangeStep
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.conditions.effects import LibreEffects
from app.rules.proposal import label_of
from app.rules.rolls.expressions import MOST_SHOWN, shown
from app.world.campaign import Campaign
from app.world.effect import Impact, ImpactKind, Until
from app.world.line import GM, Line, Style
from app.world.text import Name, Term, Text, figures

RULE = "libre.actions"


def action_begins(prepared: PreparedAction) -> Line:
    action, words = prepared.mechanics.action, prepared.words
    label = words.of(action.label)
    if words.subject:
        label = Text("libre.act.with", action=label, subject=words.subject)
    targets = tuple(one.name for one in prepared.targets)
    key = "libre.act.begins-on" if targets else "libre.act.begins"
    # "Why?" finds the action's steps by `played`, which no message shows.
    text = Text(key, name=prepared.actor.name, action=label, targets=targets, played=action.name)
    paid = tuple(Text("libre.act.number", label=t.label, value=-t.amount) for t in prepared.paid)
    payer = veils.guarded(prepared.actor.name)
    detail = figures(Text("plain", text=paid), [payer]) if paid else None
    return Line(text, Style.TITLE, detail, RULE, action.icon)


def caught_unseen(name: Name) -> Line:
    return Line(Text("libre.act.caught-unseen", name=name), icon="hidden")


def left_to_the_gm(name: Name, cause: Text) -> Line:
    text = Text("libre.act.left-to-the-gm", name=name, cause=cause)
    return Line(text, icon="hidden", audience=(GM,))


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
        node, total = without_notes(node.of), -total
    label = progress.prepared.words.of(step.label)
    if not label and isinstance(step, ChangeStep):
        label = progress.words_for(step.gauge)
    about, slot = (name, *veils.read_by(progress, moment, formula, by)), f"{moment.key}{key}.roll"
    label = label or progress.prepared.words.of(progress.action.label)
    worded = in_each_language(working, progress.prepared.words)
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
    if (added := terms_of(progress, node, total - sum(term.amount for term in terms))) is not None:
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
        found = tuple(reasons(progress, progress.script.formulas[when].calculation or 0, values))
        detail = figures(Text("plain", text=found), about) if found else None
    yield Line(text, Style.VERDICT, detail, RULE, slot=f"{moment.key}.band")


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
