"""Drawing a treasure for a monster's card."""

from app.games.aqua_somnia.card_traits import CardTraits
from app.games.aqua_somnia.cards.loot.creature_cards import spend_for_loot
from app.games.aqua_somnia.terms import CardKind, Deck
from app.rules.cards.moving import deck_for, draw_and_tell
from app.rules.cards.ready_copies import add_pile
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.entity import Id
from app.world.refusal import Conflict

RULE = "aqua-somnia.loot"


def has_treasure(creature: CardTraits) -> bool:
    """Page 36. Red and black monsters."""
    return creature.monster and creature.die in ("red", "black")


class DrawTreasure(Deed):
    """Spends the card of a red or black monster, and draws from the deck whose role is `treasure`.
    A campaign that has none gets the ready one.
    """

    type = "aqua-somnia.treasure"

    card: Id

    def run(self, draft: Draft) -> None:
        held = spend_for_loot(draft, self.character, self.card, CardKind.CREATURE)
        draft.require(has_treasure(held.traits), "aqua-somnia.no-hoard", RULE)
        if not any(pile.role == Deck.TREASURE for pile in draft.campaign.piles.values()):
            add_pile(draft, game_of(draft).library(draft.translate).piles[Deck.TREASURE])
        deck = deck_for(draft.campaign, Deck.TREASURE)
        if deck is None:
            raise Conflict("aqua-somnia.no-treasure-deck")
        draw_and_tell(draft, deck, self.character, rule=RULE)
