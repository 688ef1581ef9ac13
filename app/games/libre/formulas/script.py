"""What an action reads and writes, found once from its formulas."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.dice.formula import Formula, NamedDice, read_formula
from app.dice.tallies import Watched
from app.games.libre.blueprint.actions import (
    CARD,
    TARGET,
    ChangeStep,
    OfferStep,
    OwnAction,
    RollStep,
    Step,
)
from app.games.libre.formulas.names import root_of
from app.games.libre.formulas.sites import COUNT, NATURAL, sites_of
from app.world.caching.memo import by_identity


@dataclass(frozen=True, slots=True)
class Reading:
    """What one step reads."""

    own: frozenset[str]
    """Of the action's inputs, rolls and excesses."""
    on_sheets: frozenset[str]
    """Whoever's sheet it is."""
    of_card: bool


@dataclass(frozen=True, slots=True, eq=False)
class Script:
    formulas: Mapping[str, Formula]
    """By their text."""
    of_actor: frozenset[str]
    of_target: frozenset[str]
    of_card: frozenset[str]
    gauges: frozenset[str]
    """Those that it changes or costs."""
    readings: tuple[Reading, ...]
    """One for each step."""
    watched: Mapping[str, Watched]
    """What is read of each roll's dice."""
    read_later: frozenset[str]
    """The rolls of which another step reads more than the band."""


@by_identity(1024)
def script_of(action: OwnAction, dice: NamedDice) -> Script:
    """Of an action that has no fault."""
    formulas: dict[str, Formula] = {}
    own: dict[int, set[str]] = {id(step): set() for step in (None, *action.steps)}
    others: dict[int, set[str]] = {key: set() for key in own}
    for site in sites_of(action):
        formulas[site.text] = formula = read_formula(site.text, dice)
        for name in formula.names:
            (own if root_of(name) in site.own else others)[id(site.step)].add(name)
    named, of_rolls = set().union(*others.values()), set().union(*own.values())
    return Script(
        formulas=formulas,
        of_actor=frozenset(name for name in named if not name.startswith((TARGET, CARD))),
        of_target=_after(TARGET, named),
        of_card=_after(CARD, named),
        gauges=frozenset((*action.cost, *(n for step in action.steps for n in _gauges_of(step)))),
        readings=tuple(_reading(own[id(step)], others[id(step)]) for step in action.steps),
        watched={roll.roll: _watched(roll.roll, of_rolls) for roll in action.rolls},
        read_later=frozenset(
            roll.roll
            for roll in action.rolls
            if any(_reads_dice(roll, own[id(step)]) for step in action.steps if step is not roll)
        ),
    )


def _after(prefix: str, names: set[str]) -> frozenset[str]:
    return frozenset(name.removeprefix(prefix) for name in names if name.startswith(prefix))


def _gauges_of(step: Step) -> tuple[str, ...]:
    if isinstance(step, ChangeStep):
        return (step.gauge,)
    return tuple(step.cost) if isinstance(step, OfferStep) else ()


def _reading(own: set[str], others: set[str]) -> Reading:
    on_sheets = (name.removeprefix(TARGET) for name in others if not name.startswith(CARD))
    return Reading(frozenset(own), frozenset(on_sheets), bool(_after(CARD, others)))


def _watched(roll: str, names: set[str]) -> Watched:
    faces = sorted(map(int, _after(f"{roll}.{COUNT}.", names)))
    return Watched(roll in names, f"{roll}.{NATURAL}" in names, tuple(faces))


def _reads_dice(roll: RollStep, names: set[str]) -> bool:
    return _watched(roll.roll, names) != Watched(total=False)
