"""Using a card for what it says."""

from app.games import GAMES
from app.referee.commands.cards.handling import OnCard, own_character
from app.rules.areas.aimed import Aimed
from app.rules.areas.laying import Delivery
from app.rules.cards.aiming import AimedCard
from app.rules.cards.using import is_administered, use, use_on_all
from app.rules.command import Command, Doer
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.campaign import Campaign
from app.world.cards.card import Place
from app.world.entity import Id
from app.world.journal.entry import Kind
from app.world.refusal import Conflict, Invalid


class UseCard(AimedCard, OnCard):
    """Rolls a card's dice, applies its impacts, and discards one copy if it is `consumed`.

    The game may make it cost an action. One with an `area` acts on all whom `aim` catches. If it
    has an area or a `save` and a player has `noted` it, the GM has to approve it first.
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
        if deed is None:
            return self
        for name in ("aim", "targets"):
            if given := getattr(self, name):
                if name not in type(deed).model_fields:
                    raise Invalid("area.none", field=name)
                deed = deed.but(**{name: given})
        return deed.but(override=self.override)

    def delivery(self, campaign: Campaign) -> Delivery | None:
        card = campaign.cards.get(self.card)
        if card is None or card.holder not in campaign.characters:
            return None
        deed = GAMES[campaign.setup.game].cards.using(campaign, card, card.holder)
        if deed is None:
            return super().delivery(campaign)
        return deed.delivery(campaign) if isinstance(deed, Aimed) else None

    def doers(self, draft: Draft) -> list[Doer]:
        card = self.find(draft)
        by_hand = is_administered(draft.campaign.designs[card.design])
        return [Doer(card.holder, target=self.target, by_hand=by_hand, binds_gm=True)]

    def run(self, draft: Draft) -> None:
        card = self.find(draft)
        if self.is_on_area:
            use_on_all(draft, card, self.caught(draft))
        else:
            use(draft, card, self.target or card.holder)


COMMANDS = (UseCard,)
