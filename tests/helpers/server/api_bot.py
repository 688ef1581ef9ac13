"""A bot that reads its offers, takes one and takes it back, for as long as it is asked to."""

from itertools import count

from tests.helpers.server.driver import Caller


class ApiBot:
    """It is the GM of a sample campaign, and has one guest."""

    def __init__(self, client, game):
        self.gm = Caller.open_campaign(client, game=game)
        self.guest = self.gm.invite("Inès")
        self.gm.post(
            {"type": "character.assign", "character": self._hero(), "seat": self.guest.seat}
        )
        self._turns = count()

    def play(self, rounds):
        for _ in range(rounds):
            self.guest.get("/offers")
            offers = self.gm.get("/offers")
            chosen = offers[next(self._turns) * 7 % len(offers)]
            self.gm.do(**chosen["command"])
            self.gm.do("journal.undo")

    def blunder(self):
        """Each of these is refused, at another depth."""
        for seat, command in (
            (self.gm, {"type": "no.such-thing"}),
            (self.gm, {"type": "chat.say", "text": 7}),
            (self.gm, {"type": "dice.roll", "expr": "2d+"}),
            (self.gm, {"type": "character.delete", "character": "nobody"}),
            (self.guest, {"type": "fight.start"}),
        ):
            assert seat.post(command).is_client_error

    def _hero(self):
        return self.gm.heroes()[0]["id"]
