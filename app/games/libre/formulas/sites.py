"""Where an action has formulas, and which of the action's own names each can read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from app.games.libre.blueprint.actions import (
    ChangeStep,
    MarkStep,
    OfferStep,
    OwnAction,
    RollStep,
    Step,
)
from app.games.libre.blueprint.fields import SimpleField

JsonPath = tuple[str | int, ...]
Origin = SimpleField | RollStep | ChangeStep
"""What gives an action a name of its own: an input, a roll, or a change with an `excess`."""

NATURAL, RANK, OFFERS, COUNT = "natural", "rank", "offers", "count"
"""What can be read of a roll besides its total and its bands."""


@dataclass(frozen=True, slots=True)
class Site:
    path: JsonPath
    """Within the action."""
    text: str
    own: Mapping[str, Origin]
    """By name. Each hides any field of the sheet that has the same."""
    step: Step | None = None
    may_roll: bool = False

    @property
    def is_a_band(self) -> bool:
        return self.path[-1] == "when" and "bands" in self.path


def sites_of(action: OwnAction) -> Iterator[Site]:
    """In the order in which they are read."""
    own: dict[str, Origin] = {each.key: each for each in action.inputs}
    yield from (Site(path, text, own) for path, text in _settings_of(action) if text)
    for place, step in enumerate(action.steps):
        at = ("steps", place)
        for path, text, may_roll in ((("if",), step.only_if, False), *_formulas_of(step)):
            if text:
                yield Site((*at, *path), text, own, step, may_roll)
        if isinstance(step, RollStep):
            own = own | {step.roll: step}
            for rank, band in enumerate(step.bands):
                if band.when:
                    yield Site((*at, "bands", rank, "when"), band.when, own, step)
        elif isinstance(step, ChangeStep) and step.excess:
            own = own | {step.excess: step}


def _settings_of(action: OwnAction) -> Iterator[tuple[JsonPath, str]]:
    yield ("range",), action.range
    if action.area:
        yield ("area", "size"), action.area.size
        yield ("area", "width"), action.area.width
    yield from ((("cost", gauge), text) for gauge, text in action.cost.items())


def _formulas_of(step: Step) -> Iterator[tuple[JsonPath, str, bool]]:
    match step:
        case RollStep():
            yield ("dice",), step.dice, True
        case OfferStep():
            yield from ((("cost", gauge), text, False) for gauge, text in step.cost.items())
            yield ("add",), step.add, True
        case ChangeStep():
            yield ("by",), step.by, True
        case MarkStep():
            yield ("lasts",), step.lasts, True
