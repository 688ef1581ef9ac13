"""Putting effects on characters, counting them down, and applying what a card does."""

from collections.abc import Container, Iterable, Iterator
from typing import TYPE_CHECKING

from app.rules.draft import Draft
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.effect import Effect, Impact, ImpactKind, Modifier, Until
from app.world.entity import MAX_COUNT
from app.world.refusal import Invalid
from app.world.text import Term, Text, Words

if TYPE_CHECKING:
    from app.rules.game import Game


def condition_id(character: str, condition: str, other: str = "") -> str:
    """A character has a condition once for each opponent, so that is enough to name it."""
    return f"{character}-{condition}-{other}"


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


def label_of(choices: Iterable[Choice], value: str, field: str = "") -> Words:
    """Raises `Invalid` for a value that is not among the choices."""
    for choice in choices:
        if choice.value == value:
            return choice.label
    raise Invalid("invalid.choice", field=field)


def describe(game: "Game", campaign: Campaign, impact: Impact, field: str = "impact") -> Text:
    """Raises `Invalid` for an impact that means nothing in this game."""
    key = f"impact.{impact.kind}"
    match impact.kind:
        case ImpactKind.WOUND | ImpactKind.HEAL:
            if impact.amount < 1:
                raise Invalid("invalid.too-small", field=f"{field}.amount", limit=1)
            return Text(key, n=impact.amount)
        case ImpactKind.AFFLICT | ImpactKind.CURE:
            condition = label_of(game.effects.conditions, impact.condition, f"{field}.condition")
            return Text(key, condition=condition)
        case ImpactKind.MODIFY:
            target = label_of(game.effects.modifiable(campaign), impact.target, f"{field}.target")
            until = Text(f"until.{impact.until}", n=impact.lasts)
            return Text(key, target=target, amount=impact.amount, until=until)


def inflict(draft: Draft, character: str, impact: Impact, source: str = "") -> None:
    game, name = draft.game, draft.character(character).named
    description = describe(game, draft.campaign, impact)
    match impact.kind:
        case ImpactKind.WOUND:
            return game.wound(draft, character, impact.amount)
        case ImpactKind.HEAL:
            return game.heal(draft, character, impact.amount)
        case ImpactKind.AFFLICT:
            game.effects.afflict(draft, character, impact.condition)
            effect = condition_on(draft.campaign, character, impact.condition)
            if effect and impact.until is not Until.CLEARED:
                draft.put(effect.but(until=impact.until, left=_duration(draft, character, impact)))
        case ImpactKind.CURE:
            lift(draft, character, impact.condition)
        case ImpactKind.MODIFY:
            game.effects.before_modifier(draft, character, impact)
            _modify(draft, character, impact, source)
    return draft.note(Text("impact.on", name=name, impact=description), icon="star")


def _modify(draft: Draft, character: str, impact: Impact, source: str) -> None:
    """A named source renews its modifier, or piles it up. One without a name is always new."""
    modifiers = (Modifier(target=impact.target, amount=impact.amount),)
    twins = (e for e in draft.campaign.effects_on(character) if e.modifiers == modifiers)
    twin = next((e for e in twins if e.name == source and (source or impact.stacking)), None)
    effect = twin or Effect(
        id=draft.new_id(), character=character, name=source, modifiers=modifiers
    )
    stacks = min(99, twin.stacks + 1) if twin and impact.stacking else 1
    left = _duration(draft, character, impact)
    draft.put(effect.but(stacks=stacks, until=impact.until, left=left))


def _duration(draft: Draft, character: str, impact: Impact) -> int:
    """A turn whose action is already spent does not count, or a potion would end as it is drunk."""
    spent = impact.until is Until.TURN and draft.game.turns.has_acted(draft.campaign, character)
    return min(MAX_COUNT, impact.lasts + spent)
