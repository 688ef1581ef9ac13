"""What an action needs before its first step: a turn, its range, its price and its card."""

from app.games.libre.actions.narration import RULE
from app.games.libre.actions.prepared_action import PreparedAction, before_any_step
from app.games.libre.actions.reach import squares_between
from app.games.libre.blueprint.actions import OwnAction
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.parts import is_for
from app.games.libre.formulas.profile import Profile
from app.games.libre.gauges.limits import gauge_cost
from app.games.libre.turns.turn import take_actions
from app.rules.cards.moving import discard
from app.rules.draft import Draft
from app.rules.shared.lengths import squares_word
from app.world.cards.card import Card, Design
from app.world.character import Character
from app.world.waiting.question import Cost


def require_able(draft: Draft, one: Profile, action: OwnAction) -> None:
    name, label = one.character.named, one.blueprint.words(action.label)
    draft.require(
        is_for(action.side, one.character), "libre.not-theirs", RULE, name=name, action=label
    )
    draft.require(action.when_down or not one.is_down, "not-able", RULE, name=name)
    take_actions(draft, one.character, action.takes)


def require_in_range(draft: Draft, prepared: PreparedAction, targets: list[Character]) -> None:
    if not (written := prepared.mechanics.action.reach):
        return
    actor, most = prepared.actor.name, before_any_step(prepared, written)
    for target in targets:
        apart = squares_between(draft.campaign, actor.character, target.id)
        names = {"name": actor, "target": target.named}
        draft.require(apart is not None, "libre.behind-a-wall", RULE, **names)
        near, word = (apart or 0) <= most, squares_word(draft.campaign, most)
        draft.require(near, "libre.out-of-range", RULE, n=most, squares=word, **names)


def price_of(blueprint: Blueprint, prepared: PreparedAction) -> list[Cost]:
    costs = prepared.mechanics.action.cost.items()
    dues = ((gauge, before_any_step(prepared, written)) for gauge, written in costs)
    dues = ((gauge, due) for gauge, due in dues if gauge not in prepared.actor.lacks)
    payer = prepared.actor.name.character
    return [gauge_cost(payer, name, blueprint.label_of(name), due) for name, due in dues if due > 0]


def use_card(draft: Draft, card: Card, design: Design) -> None:
    """Using a card shows it."""
    if card.face_down:
        card = draft.put(card.but(face_down=None))
    if design.consumed:
        discard(draft, card, 1)
