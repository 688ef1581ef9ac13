"""What a character can do about light, for the buttons of its bar, its sheet and its token."""

from dataclasses import dataclass

from app.rules.torches import torch_of
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.character import Character
from app.world.entity import Json
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class TorchButton:
    type: str
    fields: Json
    label: Text
    icon: str = "torch"


def torch_buttons(campaign: Campaign, one: Character) -> list[TorchButton]:
    """A light is made only in the dark, and by a card if there is one. It is put out anywhere."""
    torch, bearer = torch_of(campaign, one.id), Json(character=one.id)
    buttons = []
    if campaign.scene and campaign.scene.dark and (torch is None or torch.is_low):
        label = Text("torch.do.renew" if torch else "torch.do.light")
        buttons = _of_cards(campaign, one) or [TorchButton("torch.light", bearer, label)]
    if torch:
        left = Text("torch.left", n=torch.rounds)
        label = Text("torch.do.put-out-with", left=left) if torch.left else Text("torch.do.put-out")
        buttons.append(TorchButton("torch.put-out", bearer, label))
    return buttons


def flame_of(campaign: Campaign, one: Character) -> str:
    """For its token's badge: `lit`, `low` or nothing."""
    torch = torch_of(campaign, one.id)
    return "low" if torch and torch.is_low else "lit" if torch or one.glow else ""


def _of_cards(campaign: Campaign, one: Character) -> list[TorchButton]:
    lights = {
        design.name: TorchButton(
            "card.use", {"card": card.id}, Text("torch.do.use", card=design.name), design.icon
        )
        for card, design in campaign.held_by(one.id)
        if design.light.reach and card.quantity and card.place is not Place.BANK
    }
    return list(lights.values())
