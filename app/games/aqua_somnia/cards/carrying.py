"""What every deed with a card begins with: that the card is there, and that there is time."""

from collections.abc import Iterable

from app.games.aqua_somnia.card_traits import HeldCard, carried, held_by
from app.games.aqua_somnia.character.pv import require_standing
from app.games.aqua_somnia.terms import CardKind, Spell
from app.rules.cards.moving import discard
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character
from app.world.refusal import Conflict, Invalid


def carried_card(draft: Draft, character: str, card: str, *kinds: CardKind) -> HeldCard:
    """Another's card gets the same answer as one that never was."""
    own = held_by(draft.campaign, character)
    held = next((each for each in own if each.card.id == card and each.card.quantity), None)
    if held is None:
        raise Conflict("card-gone")
    if held.card.place is Place.BANK:
        raise Conflict("card-in-bank")
    if kinds and held.design.kind not in kinds:
        raise Invalid("invalid.choice", field="card")
    return held


def spell_card(campaign: Campaign, character: str, spell: Spell) -> HeldCard | None:
    spells = (each for each in carried(campaign, character) if each.design.kind == CardKind.SPELL)
    return next((each for each in spells if each.traits.spell is spell), None)


def require_card_form(draft: Draft, held: HeldCard) -> None:
    is_card = held.card.place is Place.HAND
    draft.require(is_card, "aqua-somnia.not-a-card", "aqua-somnia.holder", card=held.design.name)


def require_free_time(draft: Draft, one: Character, rule: str) -> None:
    require_standing(draft, one)
    fighting = draft.campaign.is_fighting(one.id)
    draft.require(not fighting, "aqua-somnia.no-leisure", rule, name=one.named)


def copies(stacks: Iterable[HeldCard]) -> list[str]:
    """A card's id, once for each copy in its stack."""
    return [each.card.id for each in stacks for _ in range(each.card.quantity)]


def use_up(draft: Draft, character: str, cards: Iterable[str]) -> None:
    """One copy for each id. Raises `Conflict` if one has left the character since it was named."""
    for card in cards:
        discard(draft, carried_card(draft, character, card).card, 1)
