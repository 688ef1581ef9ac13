"""The area of an action on many targets: its card's, its own, or one drawn on the spot."""

from app.games.libre.actions.narration import RULE
from app.games.libre.actions.prepared_action import PreparedAction, before_any_step
from app.games.libre.actions.sides import ALLY, ENEMY, aim_of
from app.games.libre.blueprint.actions import OwnAction, Targets
from app.rules.areas.laying import Delivery
from app.world.area import LARGEST_AREA, Area
from app.world.cards.card import Design
from app.world.refusal import Invalid


def own_area(prepared: PreparedAction, design: Design | None) -> Area | None:
    """A size below 1 is no area, so that one action can serve cards with one and cards without."""
    action = prepared.mechanics.action
    if action.target is Targets.MANY and design and design.area:
        return design.area
    if action.area is None or (size := before_any_step(prepared, action.area.size)) < 1:
        return None
    width = before_any_step(prepared, action.area.width)
    return Area(
        shape=action.area.shape,
        size=min(size, LARGEST_AREA),
        width=max(1, min(width, LARGEST_AREA)),
    )


def delivery_of(
    prepared: PreparedAction, design: Design | None, drawn: Area | None
) -> Delivery | None:
    """An area that is `drawn` stays within the range, as the targets that it stands for must."""
    action = prepared.mechanics.action
    most = before_any_step(prepared, action.range) if action.range else None
    area = own_area(prepared, design)
    if drawn is None:
        return _worded(prepared, area, most) if area else None
    if area or action.target is not Targets.MANY:
        raise Invalid("libre.no-shape-to-choose", field="shape")
    if most is not None and drawn.size > most:
        raise Invalid("libre.area-beyond-range", field="size", n=most)
    return _worded(prepared, drawn, None if most is None else most - drawn.size)


def spares(action: OwnAction, is_an_ally: bool) -> bool:
    """An area strikes friend and foe, unless its action is aimed at one side."""
    return action.aim == (ENEMY if is_an_ally else ALLY)


def _worded(prepared: PreparedAction, area: Area, most: float | None) -> Delivery:
    action, maker, words = prepared.mechanics.action, prepared.actor.name.character, prepared.words
    name, harms = words.subject or words.of(action.label), aim_of(action) != ALLY
    return Delivery(area, maker, most, RULE, name=name, icon=action.icon, harms=harms)
