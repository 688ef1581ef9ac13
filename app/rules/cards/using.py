"""What any card does when it is used: its dice, its effects, and being used up."""

from collections.abc import Callable, Sequence

from app.rules.cards.moving import discard
from app.rules.draft import Draft
from app.rules.shared.impacts import inflict, with_dice_rolled
from app.rules.shared.saves import Undergo, affect
from app.rules.shared.typed_dice import rolled
from app.rules.torches import light_torch
from app.world.cards.card import Card, Design
from app.world.effect import Impact, ImpactKind
from app.world.refusal import Conflict
from app.world.text import Text


def is_administered(design: Design) -> bool:
    """What heals and is used up, such as a potion, passes from hand to hand."""
    return design.consumed and any(each.kind is ImpactKind.HEAL for each in design.impacts)


def use(
    draft: Draft, card: Card, target: str, rule: str = "", impacts: Sequence[Impact] = ()
) -> None:
    """Using a card shows it. `impacts` stand in for its own, where a rule has changed them."""
    design = draft.campaign.designs[card.design]
    if design.save:
        return use_on_all(draft, card, [target], rule, impacts)
    _spend(draft, card, rule)
    for impact in impacts or design.impacts:
        if known := with_dice_rolled(draft, impact, card.holder):
            inflict(draft, draft.character(target).id, known, design.name)
    return None


def use_on_all(
    draft: Draft,
    card: Card,
    targets: Sequence[str],
    rule: str = "",
    impacts: Sequence[Impact] = (),
    step: Callable[..., Undergo] = Undergo,
) -> None:
    """Its impacts land in the steps that follow, one for each target."""
    design = draft.campaign.designs[card.design]
    require_allowed(draft, card)
    _spend(draft, card, rule)
    if impacts := impacts or design.impacts:
        affect(draft, targets, impacts, design.save, design.name, card.holder, step)


def require_allowed(draft: Draft, card: Card) -> None:
    """An area reaches the unseen, and a save makes others roll: a player's word is not enough."""
    name = draft.campaign.designs[card.design].name
    draft.require(card.noted is None, "card.needs-approval", "", card=name)


def _spend(draft: Draft, card: Card, rule: str) -> None:
    user, design = draft.character(card.holder).named, draft.campaign.designs[card.design]
    if not card.quantity:
        raise Conflict("cannot-pay", unit=design.name)
    draft.note(Text("card.used", name=user, card=design.name), rule=rule, icon=design.icon)
    card = draft.put(card.but(face_down=None))
    if design.consumed:
        discard(draft, card, 1)
    if design.light.reach:
        light_torch(draft, card.holder, design.light, "" if design.consumed else card.id)
    if design.dice:
        draft.say(rolled(draft, design.dice, "card", card.holder)[1])
