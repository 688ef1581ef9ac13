"""A table of Aqua Somnia whose tests deal ready cards, and look into pockets."""

from app.games import GAMES
from tests.games.aqua_somnia.table import AquaTable
from tests.helpers.memory.table import ENGLISH

LIBRARY = GAMES["aqua-somnia"].library(ENGLISH)


class CardTable(AquaTable):
    def deal(self, character, key, quantity=1, place=None):
        design = LIBRARY.designs[key].to_json()
        self.do("card.give", design=design, character=character, quantity=quantity)
        card = max(self.campaign.cards)
        if place:
            self.do("card.move", card=card, character=character, place=place)
        return card

    def lay_out(self, key):
        pile = LIBRARY.piles[key]
        stacks = [stack.to_json() for stack in pile.stacks]
        self.do("pile.create", name=pile.name, pile_kind=pile.kind, role=pile.role, stacks=stacks)
        return max(self.campaign.piles)

    def artisan(self, name="Ondine", **sheet):
        hero = self.hero(name, **sheet)
        self.deal(hero, "cook-apron")
        return hero

    def has(self, character, place):
        """The kind, the quality and the number of each stack there."""
        held = self.campaign.held_by(character)
        return [(d.kind, d.quality, card.quantity) for card, d in held if card.place == place]

    def newest(self, character):
        return max(self.campaign.held_by(character), key=lambda pair: pair[0].id)

    def place(self, card):
        return self.campaign.cards[card].place
