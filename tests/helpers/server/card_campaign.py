"""A campaign with cards everywhere, for the tests of their screens."""

from tests.helpers.server.driver import Caller


class CardCampaign:
    """Inès plays Aude, who has 10 gold, and Malo plays Basile. There is a shop and a deck."""

    def __init__(self, client, game="aqua-somnia"):
        self.gm = gm = Caller.open_campaign(client, sample=False, game=game)
        self.ines, self.malo = gm.invite("Inès"), gm.invite("Malo")
        for name in ("Aude", "Basile"):
            gm.do("character.create", name=name)
        self.aude, self.basile = (one["id"] for one in gm.heroes())
        self.ines.do("character.pick", character=self.aude)
        self.malo.do("character.pick", character=self.basile)
        gm.do("money.grant", characters=[self.aude], coins={"gold": 10})
        prices = {"Lantern": 4, "Pearl": 25}
        wares = [{"design": {"name": name, "prices": {"gold": n}}} for name, n in prices.items()]
        gm.do("pile.create", name="Stall", pile_kind="shop", stacks=wares)
        gm.do("pile.create", name="Omens", stacks=[{"design": {"name": "Comet"}, "quantity": 10}])
        self.shop, self.deck = (pile["id"] for pile in gm.get()["piles"])

    def card(self, name):
        """The newest copy of that name."""
        copies = (c for c in self.gm.get()["cards"] if c["name"] == name and c["place"])
        return max(copies, key=lambda card: card["id"])

    def give(self, name, character="", **design):
        self.gm.do("card.give", design={"name": name, **design}, character=character)
        return self.card(name)["id"]

    def where(self, name):
        card = self.card(name)
        return card["place"], card["holder"]

    def gold(self, holder):
        purses = (purse for purse in self.gm.get()["purses"] if purse["holder"] == holder)
        return sum(purse["coins"].get("gold", 0) for purse in purses)
