"""What any card does when it is used: its dice, its effects, and being used up."""

from collections.abc import Sequence

from app.rules.cards.moving import discard
from app.rules.draft import Draft
from app.rules.shared.impacts import inflict
from app.rules.shared.typed_dice import rolled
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
    user, design = draft.character(card.holder).named, draft.campaign.designs[card.design]
    if not card.quantity:
        raise Conflict("cannot-pay", unit=design.name)
    draft.note(Text("card.used", name=user, card=design.name), rule=rule, icon=design.icon)
    card = draft.put(card.but(face_down=None))
    if design.consumed:
        discard(draft, card, 1)
    if design.dice:
        draft.say(rolled(draft, design.dice, "card", card.holder)[1])
    for impact in impacts or design.impacts:
        inflict(draft, draft.character(target).id, impact, design.name)
