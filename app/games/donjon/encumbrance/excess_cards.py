"""What becomes of the cards that are over the limit."""

from app.dice.die import Die
from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.encumbrance import narration
from app.games.donjon.encumbrance.limit import cards_over_limit
from app.rules.cards.moving import discard
from app.rules.command import Access, Deed
from app.rules.draft import Draft
from app.world.cards.card import Card
from app.world.refusal import Conflict

MOST_AT_ONCE = 100
"""A stack can hold thousands, and each card that is lost is a line of the journal."""


def lose_excess_cards(draft: Draft, hero: Profile) -> None:
    """« Règle d'encombrement ». They are taken at random."""
    for _ in range(min(cards_over_limit(hero), MOST_AT_ONCE)):
        card = random_card(draft, hero.id)
        discarded = discard(draft, card, 1)
        narration.tell_card_lost(draft, hero.name, card, discarded)


def random_card(draft: Draft, hero: str) -> Card:
    """Each copy of a stack is as likely as any other card."""
    copies = tuple((held.card.id, held.card.quantity) for held in look_up(draft, hero).cards)
    hand = Die("hand", copies)
    return draft.campaign.cards[hand.face_at(draft.chance.below(hand.size))]


class Shed(Deed):
    """Discards a hero's cards that are over the limit, at random."""

    type = "donjon.shed"
    access = Access.GM

    def run(self, draft: Draft) -> None:
        hero = look_up(draft, self.character)
        if not cards_over_limit(hero):
            raise Conflict("donjon.within-limit", name=hero.name)
        draft.revealing = True
        lose_excess_cards(draft, hero)
