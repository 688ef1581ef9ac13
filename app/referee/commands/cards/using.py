"""Using a card for what it says."""

from app.referee.commands.cards.handling import OnCard, own_character
from app.rules.cards.using import is_administered, use
from app.rules.command import Command, Doer
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.cards.card import Place
from app.world.entity import Id
from app.world.journal.entry import Kind
from app.world.refusal import Conflict


class UseCard(OnCard):
    """Rolls a card's dice, applies its impacts, and discards one copy if it is `consumed`.

    The game may make it cost an action.
    """

    type = "card.use"
    kind = Kind.ACTION

    target: Id = ""
    """By default, its holder."""

    def meaning(self, draft: Draft) -> Command:
        card = self.find(draft)
        user = own_character(draft, card.holder)
        if card.place is Place.BANK:
            raise Conflict("card-in-bank")
        deed = game_of(draft).cards.using(draft.campaign, card, self.target or user.id)
        return deed.but(override=self.override) if deed else self

    def doers(self, draft: Draft) -> list[Doer]:
        card = self.find(draft)
        by_hand = is_administered(draft.campaign.designs[card.design])
        return [Doer(card.holder, target=self.target, by_hand=by_hand, binds_gm=True)]

    def run(self, draft: Draft) -> None:
        card = self.find(draft)
        use(draft, card, self.target or card.holder)


COMMANDS = (UseCard,)
