"""The card library: the GM's own designs, and copies of any card."""

from app.referee.commands.cards import checked_design
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.library import give
from app.world.card import Place
from app.world.entity import Count, Id, Json
from app.world.refusal import Conflict
from app.world.text import Text


class SaveDesign(Command):
    """Adds a design to the library, or changes the fields given of the one that it `replaces`."""

    type = "design.save"

    design: Json
    replaces: Id = ""

    def run(self, draft: Draft) -> None:
        old = draft.find(draft.campaign.designs, self.replaces).to_json() if self.replaces else {}
        body = {**old, **self.design, "id": self.replaces or draft.new_id()}
        design = draft.put(checked_design(draft, body))
        draft.note(Text("prepare.design-saved", name=design.name), icon="cards", secret=True)


class DeleteDesign(Command):
    """Its discarded copies go with it. One that is still in use stops it."""

    type = "design.delete"

    source: Id

    def run(self, draft: Draft) -> None:
        design = draft.find(draft.campaign.designs, self.source)
        copies = [card for card in draft.campaign.cards.values() if card.design == design.id]
        if any(card.place is not Place.DISCARD for card in copies):
            raise Conflict("design-in-use", name=design.name)
        draft.remove(design, *copies)
        draft.note(Text("prepare.deleted", name=design.name), icon="trash", secret=True)


class GiveCard(Command):
    """Gives a character a new copy of a design of the campaign."""

    type = "card.give"

    source: Id
    character: Id
    quantity: Count = 1

    def run(self, draft: Draft) -> None:
        design = draft.find(draft.campaign.designs, self.source)
        holder = draft.character(self.character)
        draft.put(give(draft, design, holder.id).but(quantity=self.quantity))
        draft.note(Text("card.received", name=holder.named, card=design.name), icon="cards")


COMMANDS = (SaveDesign, DeleteDesign, GiveCard)
