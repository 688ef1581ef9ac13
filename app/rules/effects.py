"""Putting effects on characters, and counting them down."""

from collections.abc import Container, Iterator
from hashlib import sha256

from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.effect import Effect, Until
from app.world.text import Term, Text


def condition_id(character: str, condition: str, other: str = "") -> str:
    """A character has a condition once for each opponent, so that is enough to name it."""
    # An id is in ASCII, and a GM's condition need not be.
    plain = condition if condition.isascii() else sha256(condition.encode()).hexdigest()
    return f"{character}-{plain}-{other}"


def condition_on(
    campaign: Campaign, character: str, condition: str, other: str = ""
) -> Effect | None:
    return campaign.effects.get(condition_id(character, condition, other))


def has(campaign: Campaign, character: str, *conditions: str) -> bool:
    """Any of those conditions."""
    return any(condition_id(character, each) in campaign.effects for each in conditions)


def set_condition(
    draft: Draft, /, character: str, condition: str, other: str = "", **fields: object
) -> Effect:
    id = condition_id(character, condition, other)
    effect = Effect(id=id, character=character, condition=condition, other=other)
    return draft.put(effect.but(**fields))


def lift(draft: Draft, character: str, *conditions: str) -> None:
    borne = draft.campaign.effects_on(character)
    draft.remove(*(effect for effect in borne if effect.condition in conditions))


def count_down(draft: Draft, event: Until, character: str = "") -> None:
    """Tells the effects that an event has passed: those of one character, or everyone's."""
    campaign = draft.campaign
    for effect in campaign.effects_on(character) if character else campaign.effects.values():
        if effect.until is event:
            wear_off(draft, effect)


def wear_off(draft: Draft, effect: Effect) -> None:
    if effect.left > 1:
        draft.put(effect.but(left=effect.left - 1))
    else:
        draft.remove(effect)


def modifiers_on(
    campaign: Campaign, character: str, idle: Container[str] = ()
) -> Iterator[tuple[str, Term]]:
    """What equipped cards and free-form effects add, each with what it is added to.

    The `idle` cards and effects count for nothing.
    """
    for card, design in campaign.held_by(character):
        if card.place is Place.EQUIPPED and card.id not in idle:
            for modifier in design.modifiers:
                yield modifier.target, Term(design.name, modifier.amount)
    for effect in campaign.effects_on(character):
        for modifier in () if effect.id in idle else effect.modifiers:
            label = effect.name or Text("effect.unnamed")
            yield modifier.target, Term(label, modifier.amount * effect.stacks)
