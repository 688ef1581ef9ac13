"""A table with cards, coins, a deck and a shop."""

from collections import Counter

from tests.helpers.memory.invariants import parts
from tests.helpers.memory.table import Table

WARES = {"Lantern": 4, "Rope": 3, "Pearl": 25}


def stack(name, quantity=1, kind="", gold=0):
    design = {"id": "", "name": name, "kind": kind, "prices": {"gold": gold}}
    return {"design": design, "quantity": quantity}


class CardTable(Table):
    """Two heroes with 20 gold each, a deck of ten omens, and a shop."""

    def __init__(self, game="aqua-somnia", seed=0):
        super().__init__(game, seed=seed)
        for name in ("Aude", "Basile"):
            self.do("character.create", name=name)
        self.aude, self.basile = self.campaign.characters
        self.ines, self.malo = self.join("Inès", self.aude), self.join("Malo", self.basile)
        self.do("money.grant", characters=[self.aude, self.basile], coins={"gold": 20})
        omens = [stack(f"Omen {n}", 1 + n % 2, "spell", gold=7) for n in range(7)]
        self.do("pile.create", name="Omens", stacks=omens)
        wares = [stack(name, 3, gold=price) for name, price in WARES.items()]
        self.do("pile.create", name="Stall", pile_kind="shop", stacks=wares)
        self.deck, self.shop = self.campaign.piles

    def card(self, name):
        """The newest of that name."""
        designs = self.campaign.designs
        return max(c.id for c in self.campaign.cards.values() if designs[c.design].name == name)

    def give(self, name, character="", kind="", **fields):
        self.do("card.give", design={"name": name, "kind": kind}, character=character, **fields)
        return self.card(name)

    def gold(self, holder, banked=False):
        return self.campaign.purse(holder, banked).coins.get("gold", 0)

    def place(self, card):
        return self.campaign.cards[card].place

    def knows(self, seat):
        """Every word that has reached the seat."""
        seen = self.view(seat)
        known = (seen.campaign, [seen.lines(entry.lines) for entry in self.journal])
        return {part for part in parts(known) if isinstance(part, str)}

    @property
    def totals(self):
        campaign, cards = self.campaign, Counter()
        for card in campaign.cards.values():
            cards[campaign.designs[card.design].name] += card.quantity
        return cards, sum(purse.coins.get("gold", 0) for purse in campaign.purses.values())
