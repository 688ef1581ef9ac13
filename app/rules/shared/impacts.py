"""What a card or the GM does to a character: a wound, a cure, a condition or a modifier."""

from app.rules.draft import Draft
from app.rules.effects import condition_on, lift
from app.rules.game import Game, game_of
from app.rules.proposal import label_of
from app.rules.shared.typed_dice import rolled
from app.world.campaign import Campaign
from app.world.effect import Effect, Impact, ImpactKind, Modifier, Until
from app.world.entity import MAX_COUNT
from app.world.refusal import Invalid
from app.world.text import Text

MOST_ROLLED = 999
"""As for an amount that is typed."""


def describe(game: Game, campaign: Campaign, impact: Impact, field: str = "impact") -> Text:
    """Raises `Invalid` for an impact that means nothing in this game."""
    key = f"impact.{impact.kind}"
    if impact.dice:
        return _describe_dice(game, campaign, impact, field)
    match impact.kind:
        case ImpactKind.WOUND | ImpactKind.HEAL:
            if impact.amount < 1:
                raise Invalid("invalid.too-small", field=f"{field}.amount", limit=1)
            return Text(key, n=impact.amount)
        case ImpactKind.AFFLICT | ImpactKind.CURE:
            conditions = game.effects.conditions_in(campaign)
            condition = label_of(conditions, impact.condition, f"{field}.condition")
            return Text(key, condition=condition)
        case ImpactKind.MODIFY:
            target = label_of(game.effects.modifiable(campaign), impact.target, f"{field}.target")
            until = Text(f"until.{impact.until}", n=impact.lasts)
            return Text(key, target=target, amount=impact.amount, until=until)


def _describe_dice(game: Game, campaign: Campaign, impact: Impact, field: str) -> Text:
    if impact.kind in (ImpactKind.AFFLICT, ImpactKind.CURE):
        raise Invalid("impact.takes-no-dice", field=f"{field}.dice")
    game.dice.check_expression(campaign, impact.dice, f"{field}.dice")
    plain = describe(game, campaign, impact.but(dice="", amount=1), field)
    params = {name: value for name, value in plain.params.items() if name not in ("n", "amount")}
    return Text(f"{plain.key}.dice", dice=game.dice.worded(campaign, impact.dice), **params)


def with_dice_rolled(draft: Draft, impact: Impact, by: str = "") -> Impact | None:
    """None if they come to nothing. `@values` are those of the character `by`."""
    if not impact.dice:
        return impact
    result, line = rolled(draft, impact.dice, "impact.dice", by)
    draft.say(line)
    least = -MOST_ROLLED if impact.kind is ImpactKind.MODIFY else 0
    amount = max(least, min(result.total, MOST_ROLLED))
    return impact.but(dice="", amount=amount) if amount else None


def inflict(
    draft: Draft,
    character: str,
    impact: Impact,
    source: str = "",
    as_given: bool = False,
    told: Text | None = None,
) -> None:
    """Unless it is taken `as_given`, a condition with no duration gets its usual one.

    `told` is what the journal says in place of its description.
    """
    if impact.dice:
        if known := with_dice_rolled(draft, impact):
            inflict(draft, character, known, source, as_given, told)
        return None
    game, name = game_of(draft), draft.character(character).named
    description = describe(game, draft.campaign, impact)
    match impact.kind:
        case ImpactKind.WOUND:
            return game.wound(draft, character, impact.amount)
        case ImpactKind.HEAL:
            return game.heal(draft, character, impact.amount)
        case ImpactKind.AFFLICT:
            usual = game.effects.usual_duration(draft.campaign, impact.condition)
            if usual and impact.until is Until.CLEARED and not as_given:
                impact = impact.but(until=usual[0], lasts=usual[1])
            game.effects.afflict(draft, character, impact.condition)
            effect = condition_on(draft.campaign, character, impact.condition)
            if effect and impact.until is not Until.CLEARED:
                draft.put(effect.but(until=impact.until, left=_duration(draft, character, impact)))
        case ImpactKind.CURE:
            lift(draft, character, impact.condition)
        case ImpactKind.MODIFY:
            game.effects.before_modifier(draft, character, impact)
            _modify(draft, character, impact, source)
    return draft.note(Text("impact.on", name=name, impact=told or description), icon="star")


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
    spent = impact.until is Until.TURN and game_of(draft).turns.has_acted(draft.campaign, character)
    return min(MAX_COUNT, impact.lasts + spent)
