from app.games.libre.blueprint.blueprint import blueprint_of
from tests.helpers.memory.bot import Bot
from tests.helpers.memory.table import Table


class LibreBot(Bot):
    game, heroes, villain = "libre", ("Maëlys", "Idris"), "Loader"
    edits = (("numbers.health", (-3, 0, 9)), ("numbers.agility", (-9, 0, 9)))


class StarterBot(Bot):
    game = "libre"

    def __init__(self, starter, seed):
        campaign = Table(self.game, sample=True, starter=starter).campaign
        self.starter = starter
        self.heroes = tuple(one.name for one in campaign.fighters if one.is_hero)[:2]
        self.villain = next(one.name for one in campaign.fighters if not one.is_hero)
        self.edits = tuple((f"numbers.{name}", (0, 1)) for name in blueprint_of(campaign).gauges)
        self.sent = []
        super().__init__(seed)
        # The check of secrets looks for names, which ready heroes and the bestiary have too.
        for n, one in enumerate(self.table.campaign.cast):
            self.table.do("character.edit", character=one.id, field="name", value=f"Fighter {n:02}")

    def play_one_of(self, actions):
        """For somebody who can, unless a question is open."""
        table, cast = self.table, list(self.table.campaign.cast)
        for one in () if table.questions else self.random.sample(cast, len(cast)):
            seat = table.campaign.controller(one.id).id
            bodies = (offer.postable.to_json() for offer in table.offers(seat, one.id))
            if wanted := [body for body in bodies if body.get("action") in actions]:
                return self.post(seat, self.random.choice(wanted))
        return self.play()

    def post(self, seat, body):
        super().post(seat, body)
        self.sent.append(body)
