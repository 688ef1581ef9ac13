"""Carried lights. There is no clock, so they burn by the rounds fought and the squares walked."""

from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.text import Text
from app.world.torch import Flame, Torch

SQUARES_A_ROUND = 5
"""Out of a fight, walking that far takes a round."""


def torch_of(campaign: Campaign, character: str) -> Torch | None:
    return next(iter(campaign.where(Torch, "character", character)), None)


def light_torch(draft: Draft, character: str, flame: Flame, card: str = "") -> None:
    """It takes the place of the one that the character had."""
    draft.remove(*draft.campaign.where(Torch, "character", character))
    torch = Torch(
        id=draft.new_id(),
        character=character,
        bright=flame.bright,
        dim=flame.reach,
        left=flame.rounds or None,
        card=card,
    )
    _tell(draft, "torch.lit", draft.put(torch))


def put_out(draft: Draft, torch: Torch, key: str = "torch.gone-out") -> None:
    _tell(draft, key, torch)
    draft.remove(torch)


def burn_on_the_way(draft: Draft, character: str, squares: float) -> None:
    """In a fight, the round counts for the walk."""
    if not draft.campaign.fight and (torch := torch_of(draft.campaign, character)):
        _burn(draft, torch, squares / SQUARES_A_ROUND)


def burn_for_a_round(draft: Draft) -> None:
    campaign = draft.campaign
    for torch in campaign.torches.values():
        if torch.character in campaign.placed or campaign.is_fighting(torch.character):
            _burn(draft, torch, 1)


def burn_for_a_day(draft: Draft) -> None:
    for torch in draft.campaign.torches.values():
        if torch.left:
            put_out(draft, torch)


def keep_torches_with_their_cards(draft: Draft) -> None:
    """A lantern lights whoever is handed it, and goes out anywhere else."""
    for torch in draft.campaign.torches.values():
        if torch.character not in draft.campaign.characters:
            draft.remove(torch)
        elif torch.card and (carrier := _carrier(draft.campaign, torch.card)) != torch.character:
            if torch.id not in draft.before.torches:  # Lighting it has used the card up.
                draft.put(torch.but(card=""))
            elif carrier and not torch_of(draft.campaign, carrier):
                draft.put(torch.but(character=carrier))
            else:
                put_out(draft, torch)


def _carrier(campaign: Campaign, id: str) -> str:
    card = campaign.cards.get(id)
    if card is None or not card.quantity or card.place is Place.BANK:
        return ""
    return card.holder if card.holder in campaign.characters else ""


def _burn(draft: Draft, torch: Torch, rounds: float) -> None:
    if torch.left is None:
        return
    if (left := round(torch.left - rounds, 2)) <= 0:
        put_out(draft, torch)
    elif (now := draft.put(torch.but(left=left))).is_low and not torch.is_low:
        _tell(draft, "torch.low", now)


def _tell(draft: Draft, key: str, torch: Torch) -> None:
    bearer = draft.character(torch.character)
    is_out_of_sight = not bearer.is_hero and bearer.id in draft.campaign.unseen
    secret = bool(bearer.shelf) or bearer.hidden or is_out_of_sight
    draft.note(Text(key, name=bearer.named, n=torch.rounds), icon="torch", secret=secret)
