"""Lighting a torch, and putting it out."""

from app.rules.command import Access, Command, Doer
from app.rules.draft import Draft
from app.rules.torches import light_torch, put_out, torch_of
from app.world.campaign import Campaign
from app.world.entity import Id
from app.world.refusal import Conflict
from app.world.torch import TORCH


class _ByItsBearer(Command):
    access = Access.OWNER

    character: Id

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def doers(self, draft: Draft) -> list[Doer]:
        return [Doer(self.character)]


class LightTorch(_ByItsBearer):
    """Lights a plain torch, which takes no card. It is bright to 4 squares and dim to 8.

    It burns for 60 rounds. Out of a fight, five squares walked count as one.
    """

    type = "torch.light"

    def run(self, draft: Draft) -> None:
        bearer = draft.character(self.character)
        torch = torch_of(draft.campaign, bearer.id)
        if torch and not torch.is_low:
            raise Conflict("torch-alight", name=bearer.named)
        light_torch(draft, bearer.id, TORCH)


class PutOutTorch(_ByItsBearer):
    """Puts out the light that a character carries, be it a torch or a card's."""

    type = "torch.put-out"

    def run(self, draft: Draft) -> None:
        bearer = draft.character(self.character)
        if not (torch := torch_of(draft.campaign, bearer.id)):
            raise Conflict("no-torch", name=bearer.named)
        put_out(draft, torch, "torch.put-out")


COMMANDS = (LightTorch, PutOutTorch)
