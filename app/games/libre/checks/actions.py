"""What can be wrong with an action."""

from collections.abc import Iterator
from functools import partial

from app.games.libre.blueprint.actions import (
    CARD,
    FIELD,
    MODIFIER,
    TARGET,
    ChangeStep,
    MarkStep,
    OfferStep,
    OwnAction,
    OwnArea,
    Price,
    RollStep,
    Step,
    Targets,
)
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.conditions import Reminder
from app.games.libre.blueprint.fields import INPUT_KINDS, FieldKind
from app.games.libre.checks.fault import (
    IN_COMMANDS,
    IN_FORMULAS,
    Fault,
    fault,
    name_faults,
    raised_by,
    under,
)
from app.games.libre.checks.fields import simple_faults
from app.games.libre.formulas.checks import check_formula, check_sheet_name, unknown_name
from app.games.libre.formulas.faces import rerolled_faces
from app.games.libre.formulas.names import root_of
from app.games.libre.formulas.sites import COUNT, NATURAL, OFFERS, RANK, Origin, Site, sites_of
from app.world.area import LARGEST_AREA, AreaShape
from app.world.refusal import Invalid

RESERVED = (root_of(TARGET), root_of(CARD))


def action_faults(blueprint: Blueprint, action: OwnAction) -> Iterator[Fault]:
    yield from under(("inputs",), simple_faults(blueprint, action.inputs, INPUT_KINDS))
    yield from _own_name_faults(action)
    yield from _price_faults(blueprint, action.cost)
    if action.range and action.target is Targets.NONE:
        yield fault(("range",), "libre.no-target")
    yield from _too_small(("range",), action.range, 0)
    if action.area:
        yield from _area_faults(action, action.area)
    for place, step in enumerate(action.steps):
        yield from under(("steps", place), _step_faults(blueprint, action, step, place))
    for site in sites_of(action):
        no_dice = "" if site.may_roll else "libre.no-dice-here"
        known = partial(_check_name, blueprint, action, site)
        yield from raised_by(
            site.path, partial(check_formula, blueprint, site.text, "", no_dice, known)
        )
    if action.verdict and not action.verdict_roll:
        yield fault(("verdict",), "libre.no-such-verdict", name=action.verdict)


def _area_faults(action: OwnAction, area: OwnArea) -> Iterator[Fault]:
    if action.target is not Targets.MANY:
        yield fault(("area",), "libre.area-needs-many")
    if area.is_directed and action.range:
        yield fault(("range",), "libre.area-has-no-range")
    if area.width != "1" and area.shape is not AreaShape.LINE:
        yield fault(("area", "width"), "libre.area-has-no-width")
    for key, formula in (("size", area.size), ("width", area.width)):
        yield from _too_small(("area", key), formula, 1)
        if not formula:
            yield fault(("area", key), "invalid.empty")
        elif formula.isdecimal() and int(formula) > LARGEST_AREA:
            yield fault(("area", key), "invalid.too-big", limit=LARGEST_AREA)
        elif "." in formula and formula.replace(".", "", 1).isdecimal():
            yield fault(("area", key), "invalid.integer")


def _own_name_faults(action: OwnAction) -> Iterator[Fault]:
    """Its inputs, rolls and excesses are all read as `@name`."""
    names: list[tuple[tuple[str | int, ...], str]] = [
        (("inputs", place, "name"), each.key) for place, each in enumerate(action.inputs)
    ]
    for place, step in enumerate(action.steps):
        if isinstance(step, RollStep):
            names.append((("steps", place, "roll"), step.roll))
        elif isinstance(step, ChangeStep) and step.excess:
            names.append((("steps", place, "excess"), step.excess))
    seen: set[str] = set()
    for path, name in names:
        if not IN_FORMULAS.fullmatch(name):
            yield fault(path, "libre.bad-name")
        elif name in seen or name in RESERVED:
            yield fault(path, "libre.name-in-action", name=name)
        seen.add(name)


def _step_faults(
    blueprint: Blueprint, action: OwnAction, step: Step, place: int
) -> Iterator[Fault]:
    if step.each and action.target is Targets.NONE:
        yield fault(("each",), "libre.no-target")
    if step.is_on_target:
        key = "who" if step.who == "target" else step.kind
        yield from raised_by((key,), partial(_check_target, action, step))
    match step:
        case RollStep():
            yield from _roll_faults(step)
        case OfferStep():
            yield from _price_faults(blueprint, step.cost)
            yield from _offer_faults(action, step, place)
        case ChangeStep():
            yield from _gauge_faults(blueprint, ("change",), step.gauge)
            if not step.by:
                yield fault(("by",), "invalid.empty")
        case MarkStep() if step.mark not in (*blueprint.conditions_by_name, *Reminder):
            yield fault(("mark",), "libre.unknown-condition", name=step.mark)
        case MarkStep():
            yield from _too_small(("lasts",), step.lasts, 1)


def _roll_faults(step: RollStep) -> Iterator[Fault]:
    if not step.dice:
        yield fault(("dice",), "invalid.empty")
    yield from under(("bands",), name_faults(step.bands, IN_COMMANDS))
    for place, band in enumerate(step.bands):
        is_last = place == len(step.bands) - 1
        if band.key in (NATURAL, RANK, OFFERS, COUNT):
            yield fault(("bands", place, "name"), "libre.name-in-action", name=band.name)
        if is_last == bool(band.when):
            yield fault(("bands", place, "when"), "libre.last-band" if is_last else "libre.no-when")


def _offer_faults(action: OwnAction, step: OfferStep, place: int) -> Iterator[Fault]:
    earlier = (each for each in action.steps[:place] if isinstance(each, RollStep))
    roll = next((each for each in earlier if each.roll == step.offer), None)
    if roll is None:
        yield fault(("offer",), "libre.no-such-roll", name=step.offer)
    elif roll.each:
        yield from raised_by(("offer",), partial(_check_target, action, step))
    if bool(step.add) == bool(step.reroll):
        yield fault(("add",), "libre.add-or-reroll")
    elif step.reroll and not rerolled_faces(step.reroll):
        yield fault(("reroll",), "libre.bad-faces")


def _price_faults(blueprint: Blueprint, price: Price) -> Iterator[Fault]:
    for gauge, amount in price.items():
        yield from _gauge_faults(blueprint, ("cost", gauge), gauge)
        if not amount:
            yield fault(("cost", gauge), "invalid.empty")
        yield from _too_small(("cost", gauge), amount, 0)


def _too_small(path: tuple[str, ...], formula: str, least: int) -> Iterator[Fault]:
    """Only a plain number is known before the action is played."""
    if formula.removeprefix("-").isdecimal() and int(formula) < least:
        yield fault(path, "invalid.too-small", limit=least)


def _gauge_faults(blueprint: Blueprint, path: tuple[str, ...], name: str) -> Iterator[Fault]:
    if name not in blueprint.gauges:
        yield fault(path, "libre.not-a-gauge", name=name)


def _check_target(action: OwnAction, step: Step | None) -> None:
    """Raises `Invalid` unless there is one target at that step."""
    if action.target is Targets.NONE:
        raise Invalid("libre.no-target")
    if step is None:
        raise Invalid("libre.target-too-soon")
    if action.target is Targets.MANY and not step.each:
        raise Invalid("libre.needs-each")


def _check_name(blueprint: Blueprint, action: OwnAction, site: Site, name: str) -> None:
    if origin := site.own.get(root_of(name)):
        if isinstance(origin, Step) and origin.each:
            _check_target(action, site.step)
        _check_reading(site, origin, name)
    elif name.startswith(CARD):
        _check_card_field(blueprint, action, site, name)
    elif name.startswith(TARGET):
        _check_target(action, site.step)
        _check_on_sheet(blueprint, name.removeprefix(TARGET), TARGET, ())
    elif name not in blueprint.readable and any(r.roll == root_of(name) for r in action.rolls):
        raise Invalid("libre.not-rolled-yet", name=root_of(name))
    else:
        _check_on_sheet(blueprint, name, "", tuple(site.own))


def _check_on_sheet(blueprint: Blueprint, name: str, prefix: str, own: tuple[str, ...]) -> None:
    if name not in (FIELD, MODIFIER) or name in blueprint.fields_by_name:
        check_sheet_name(blueprint, name, prefix, own)


def _check_reading(site: Site, origin: Origin, name: str) -> None:
    root, _, reading = name.partition(".")
    if not reading:
        return
    if not isinstance(origin, RollStep):
        raise unknown_name(name, [root])
    results = [band.key for band in origin.bands] + [RANK] * bool(origin.bands)
    if reading in results and origin is site.step:
        raise Invalid("libre.cycle", loop=f"@{name} → @{name}")
    counted, _, face = reading.partition(".")
    if reading not in (*results, NATURAL, OFFERS) and not (counted == COUNT and _is_a_face(face)):
        raise unknown_name(name, (f"{root}.{each}" for each in (*results, NATURAL, OFFERS)))


def _is_a_face(written: str) -> bool:
    digits = written.removeprefix("-")
    return digits.isascii() and digits.isdecimal() and written == str(int(written))


def _check_card_field(blueprint: Blueprint, action: OwnAction, site: Site, name: str) -> None:
    fields = {CARD + f.key: f for f in blueprint.card_fields if f.kind is not FieldKind.TEXT}
    if not fields:
        raise Invalid("libre.no-card-fields", name=name)
    if name not in fields:
        raise unknown_name(name, fields)
    if not action.card:
        raise Invalid("libre.no-card", name=name)
    if fields[name].kind is FieldKind.ROLL and not site.may_roll:
        raise Invalid("libre.no-dice-here")
