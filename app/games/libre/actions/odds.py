"""An action's odds: those of the bands of its verdict, when nothing is spent."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import lru_cache

from app.dice.weights import BoundedArithmetic, TooCostly
from app.games.libre.actions.perform import take_steps
from app.games.libre.actions.prepared_action import Mechanics, Participant, PreparedAction
from app.games.libre.actions.progress import Progress
from app.games.libre.blueprint.actions import ChangeStep, MarkStep, RollStep, Step
from app.games.libre.blueprint.dice import shapes_of
from app.games.libre.blueprint.fields import MAX_SUFFIX
from app.games.libre.formulas.names import root_of, value_names_in
from app.games.libre.formulas.script import script_of
from app.rules.odds import NamedOutcome, Odds, enumerated
from app.rules.play import Play, Verdict
from app.world.caching.memo import by_identity
from app.world.refusal import Invalid
from app.world.text import Name, Term, total

ODDS_WORK = 200_000
RUN_COST = 60
ACTOR, OTHER = Name("actor", ""), Name("target", "")


@dataclass(slots=True)
class OddsAllowance:
    """For a page with many actions on it, each of which could take all that one may."""

    left: int = 4 * ODDS_WORK
    charged: set[PreparedAction] = field(default_factory=set)


def odds_of_action(prepared: PreparedAction, allowance: OddsAllowance | None = None) -> Odds | None:
    """For its first target. None if it has no bands, or if they would take too long."""
    verdict = prepared.mechanics.action.verdict_roll
    if verdict is None or (allowance and allowance.left <= 0):
        return None
    if verdict.each and not prepared.targets:  # An area that catches nobody.
        return None
    chances, cost = _chances(numbers := bare(prepared))
    if allowance and numbers not in allowance.charged:
        allowance.charged.add(numbers)
        allowance.left -= cost
    if chances is None:
        return None
    outcomes = (
        # What the target rolls well, the actor has done badly.
        NamedOutcome(
            b.name, prepared.words.of(b.label), verdict.succeeds(b) != verdict.is_on_target
        )
        for b in verdict.bands
    )
    return Odds(chances, tuple(outcomes))


@by_identity(16)
def odds_by_target(prepared: PreparedAction) -> Mapping[str, Odds | None]:
    """By id. They share one allowance, which serves first those whom the party sees."""
    allowance = OddsAllowance()
    everyone = (*prepared.targets, *(each.participant for each in prepared.unseen))
    return {
        one.name.character: odds_of_action(replace(prepared, targets=(one,)), allowance)
        for one in everyone
    }


def odds_rest_on_target(prepared: PreparedAction) -> bool:
    """Whether its verdict reads the target, or is rolled by it."""
    mechanics = _up_to_verdict(prepared.mechanics)
    action = mechanics.action
    reads_it = bool(script_of(action, shapes_of(mechanics.dice)).of_target)
    return reads_it or any(step.is_on_target or step.each for step in action.steps)


def bare(prepared: PreparedAction) -> PreparedAction:
    """Without names or words, so that equal numbers share their odds."""

    def nameless(one: Participant) -> Participant:
        name = ACTOR if one.name == prepared.actor.name else OTHER
        terms = (Term("", total(one.terms)),) if one.terms else ()
        return replace(one, name=name, terms=terms)

    targets = tuple(map(nameless, prepared.targets[:1]))
    return PreparedAction(
        _up_to_verdict(prepared.mechanics), nameless(prepared.actor), targets, prepared.given
    )


@lru_cache(maxsize=4096)
def _chances(prepared: PreparedAction) -> tuple[Mapping[Verdict, Fraction] | None, int]:
    odds, cost = bounded_odds(prepared, take_steps)
    return odds.chances if odds else None, cost


def bounded_odds(
    prepared: PreparedAction, conclude: Callable[[Progress], None]
) -> tuple[Odds | None, int]:
    """Those of whatever `conclude` makes of the action, with the work that they took."""
    work, charged = BoundedArithmetic(ODDS_WORK), set[object]()

    def rule(play: Play, _: object) -> None:
        work.spend(RUN_COST + len(prepared.actor.numbers))
        conclude(Progress(play, prepared, work, charged))

    try:
        return enumerated(rule, None), work.spent
    except (TooCostly, Invalid):
        return None, ODDS_WORK


@by_identity(1024)
def _up_to_verdict(mechanics: Mechanics) -> Mechanics:
    """With only the steps that its verdict depends on. No offer is among them."""
    action = mechanics.action
    readings = script_of(action, shapes_of(mechanics.dice)).readings
    verdict = action.verdict_roll
    own, on_sheets, kept = {verdict.roll if verdict else ""}, set[str](), []
    for step, reading in zip(reversed(action.steps), reversed(readings), strict=True):
        if _matters(mechanics, step, own, on_sheets):
            kept.append(step)
            own.update(map(root_of, reading.own))
            on_card = (text for _, text in mechanics.card_dice if reading.of_card)
            on_sheets.update(reading.on_sheets, *map(value_names_in, on_card))
            if isinstance(step, ChangeStep):
                on_sheets.add(step.gauge)
            for name, text in reversed(mechanics.computed):
                on_sheets.update(value_names_in(text) if name in on_sheets else ())
    shortened = action.but(steps=tuple(reversed(kept)), verdict=verdict.roll if verdict else "")
    return replace(mechanics, action=shortened)


def _matters(mechanics: Mechanics, step: Step, own: set[str], on_sheets: set[str]) -> bool:
    match step:
        case RollStep():
            return step.roll in own
        case ChangeStep():
            return step.excess in own or step.gauge in on_sheets
        case MarkStep():
            modified: Iterable[tuple[str, int]] = dict(mechanics.conditions).get(step.mark, ())
            return any({n, n.removesuffix(MAX_SUFFIX)} & on_sheets for n, _ in modified)
    return False
