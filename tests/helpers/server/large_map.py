"""A map of 200 tokens and 2,000 wall segments, with a page's socket open for each kind of seat."""

import json
import random
from contextlib import ExitStack

from tests.helpers.server.driver import Caller

ORIGIN = {"Origin": "http://testserver"}
HEROES, FOES, WALLS = 6, 194, 2000


def page_socket(seat, **focus):
    """Signs in, and returns the context of its page's socket."""
    path = seat.client.get(seat.reply["seat_url"]).headers["location"]
    query = "&".join(f"{name}={value}" for name, value in focus.items())
    address = f"{path}/socket?after={seat.get()['seq']}&{query}"
    return seat.client.websocket_connect(address, headers=ORIGIN)


def pending(socket):
    """What the server has sent so far. The second pong comes after any push that was under way."""
    messages = []
    for _ in range(2):
        socket.send_text("ping")
        while (message := socket.receive_text()) != json.dumps({"pong": True}):
            messages.append(message)
    return messages


class LargeMap(ExitStack):
    """The heroes stand in column 10, and the foes from column 14. Fog covers the east."""

    def __init__(self, client, layout):
        super().__init__()
        self.gm = gm = Caller.open_campaign(client, sample=False)
        scene = {"layout": layout, "width": 80, "height": 60, "fog": True, "walls": _rubble()}
        gm.do("scene.create", name="Caves", show=True, **scene)
        gm.do("fog.paint", outline=[[0, 0], [60, 0], [60, 60], [0, 60]])
        for left in range(0, 80, 12) if layout == "zones" else ():
            outline = [[left, 0], [left + 12, 0], [left + 12, 60], [left, 60]]
            gm.do("zone.create", name=f"Gallery {left}", outline=outline)
        for name, side, count in (("Hero", "hero", HEROES), ("Goblin", "adversary", FOES)):
            for done in range(0, count, 20):
                gm.do("character.create", name=name, side=side, count=min(20, count - done))
        self.characters = [one["id"] for one in gm.get()["characters"]]
        for number, character in enumerate(self.characters):
            x, y = self.post(number)
            gm.do("token.place", character=character, x=x, y=y)
        [shown] = (scene for scene in gm.get()["scenes"] if scene["active"])
        self.scene, self.tokens = shown["id"], [token["id"] for token in shown["tokens"]]
        self.player = gm.invite("Inès")
        gm.do("character.assign", character=self.characters[0], seat=self.player.seat)
        self.seats = {"GM": gm, "player": self.player}
        self.seats["spectator"] = gm.invite("Noé", role="spectator")
        self.sockets = {}

    @staticmethod
    def post(number):
        if number < HEROES:
            return 10.5, 20.5 + 2 * number
        return 14.5 + (number - HEROES) // 10 * 2, 20.5 + (number - HEROES) % 10 * 2

    def start_again(self):
        posts = map(self.post, range(len(self.tokens)))
        moves = [{"token": t, "x": x, "y": y} for t, (x, y) in zip(self.tokens, posts, strict=True)]
        self.gm.do("token.move-many", moves=moves)

    def darken(self):
        """With 50 lamps and a torch. Returns a step of the player's that reveals nothing."""
        far_away = [{"token": each, "x": 75.5, "y": 55.5} for each in self.tokens[HEROES:]]
        self.gm.do("token.move-many", moves=far_away)
        self.gm.do("scene.edit", dark=True)
        for number in range(50):
            self.gm.do("light.create", x=4 + number % 10 * 8, y=6 + number // 10 * 12)
        self.player.do("torch.light", character=self.characters[0])
        step = {"type": "token.move", "token": self.tokens[0], "x": 11.5, "y": 20.5}
        for x in (11.5, 10.5):
            self.player.do(**step | {"x": x})
        return step

    def sit(self):
        """The GM and the player both have the first hero selected."""
        for name, seat in self.seats.items():
            socket = page_socket(seat, character=self.characters[0])
            self.sockets[name] = self.enter_context(socket)
        self.received()

    def received(self):
        return {name: pending(socket) for name, socket in self.sockets.items()}

    def moves(self):
        """What happens, by whom, and its command. Each is played before the next is made."""
        for words, seat, number, (x, y) in (
            ("the player moves their hero", self.player, 0, (11.5, 20.5)),
            ("the GM moves that hero, to another nearest foe", self.gm, 0, (11.5, 26.5)),
            ("the GM moves another hero", self.gm, 3, (9.5, 31.5)),
            ("the GM moves a distant foe", self.gm, 150, (43.5, 29.5)),
            ("the GM moves a foe into the fog", self.gm, 151, (70.5, 29.5)),
            ("the GM moves that foe within the fog", self.gm, 151, (71.5, 30.5)),
            ("the GM brings a foe next to the hero", self.gm, 152, (11.5, 27.5)),
            ("the GM takes the hero out of reach", self.gm, 0, (2.5, 2.5)),
            ("the GM brings the hero back within reach", self.gm, 0, (12.5, 27.5)),
        ):
            yield words, seat, {"type": "token.move", "token": self.tokens[number], "x": x, "y": y}


def _rubble():
    """Short walls at every angle, which make the most ragged reach, but none in the first move."""
    chance, walls = random.Random(4), []
    while len(walls) < WALLS:
        x, y = chance.uniform(1, 79), chance.uniform(1, 59)
        if abs(x - 11) > 1.2 or abs(y - 20.5) > 0.7:
            ends = x, y, x + chance.uniform(-0.5, 0.5), y + chance.uniform(-0.5, 0.5)
            walls.append([round(length, 2) for length in ends])
    return walls
