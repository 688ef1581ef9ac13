"""Pitfall: secret-leak. Nothing that the table sends to a player or a spectator holds a secret."""

import json
import re

import pytest

from app.web.table.drawers import DRAWERS, GM_DRAWERS

NAME, NOTES, WHISPER, GEAR = "Xanthrax", "betrays-them-at-dawn", "meet-me-at-the-mill", "Zornblade"
ORIGIN = {"Origin": "http://testserver"}


class Plot:
    """What the GM and one confidant know."""

    def __init__(self, gm):
        self.gm, self.confidant = gm, gm.invite("Noé")
        self.hero = gm.heroes()[0]["id"]
        gm.do("character.create", name=NAME, side="adversary", hidden=True, place=True)
        self.villain = next(c["id"] for c in gm.get()["characters"] if c["name"] == NAME)
        gm.do("card.create", character=self.villain, design={"name": GEAR})
        self.card = next(card["id"] for card in gm.get()["cards"] if card["name"] == GEAR)
        self.secrets = (NAME, self.villain, NOTES, WHISPER, GEAR)

    def thicken(self):
        """Yields after each secret doing."""
        gm, who = self.gm, {"character": self.villain}
        token = next(t for t in gm.get()["scenes"][0]["tokens"] if t["character"] == self.villain)
        hurt = {"kind": "wound", "amount": 1}
        yield gm.do("character.edit", character=self.hero, field="secret", value=NOTES)
        yield gm.do("chat.say", text=WHISPER, to=self.confidant.seat)
        yield self.confidant.do("chat.say", text=WHISPER, to="gm")
        yield gm.do("token.move", token=token["id"], x=8, y=8)
        yield gm.do("character.affect", characters=[self.villain, self.hero], impact=hurt)
        yield gm.do("journal.undo")
        yield gm.do("ruines.check", skill="discretion", difficulty=40, override=True, **who)
        yield gm.do("fight.remove", **who)
        yield gm.do("fight.add", **who)
        yield gm.do("fight.next", override=True)

    def focuses(self):
        """All that a page can ask to look at, with ids that it could only have guessed."""
        for tab in ("table", "sheets"):
            for character in (self.villain, self.hero):
                yield {"tab": tab, "character": character, "target": self.villain}
        for drawer in (*DRAWERS, *GM_DRAWERS):
            yield {"drawer": drawer, "subject": self.villain}
        yield {"drawer": "card", "subject": self.card}
        for type in ("ruines.opposed", "ruines.move", "ruines.onslaught"):
            yield {"drawer": "offer", "subject": type, "character": self.hero}
        for action in range(2, self.gm.get()["seq"] + 1):
            yield {"drawer": "why", "subject": str(action)}

    def found_in(self, text):
        # A drawer's own id repeats what it was asked about, which tells the asker nothing.
        text = re.sub(r'id="drawer-[^"]*"', "", text)
        return {secret for secret in self.secrets if secret in text}


@pytest.fixture
def plot(gm):
    return Plot(gm)


def everything_sent(plot, seat, **fixed):
    client = seat.client
    path = client.get(seat.reply["seat_url"]).headers["location"]
    address = f"{path}/socket?after=0&preview={fixed.get('preview', '')}"
    sent = []
    with client.websocket_connect(address, headers=ORIGIN) as socket:

        def drain():
            for _ in range(2):  # The first answer can overtake the push that was due.
                socket.send_text("ping")
                while '"pong"' not in (message := socket.receive_text()):
                    sent.append(message)

        for _ in plot.thicken():
            drain()
        for focus in plot.focuses():
            socket.send_text(json.dumps(focus | fixed))
            drain()
            sent.append(client.get(path, params=focus | fixed).raise_for_status().text)
    earlier = client.get(f"{path}/journal", params={"before": 1000, **fixed})
    return "\n".join([*sent, earlier.raise_for_status().text])


def test_the_gm_is_sent_every_secret(gm, plot):
    assert plot.found_in(everything_sent(plot, gm)) == set(plot.secrets)


@pytest.mark.parametrize("role", ["player", "spectator"])
def test_secret_leak_not_to_a_seat_even_if_it_asks_for_a_preview(gm, plot, role):
    seat = gm.invite("Inès", role=role)
    if role == "player":
        seat.do("character.pick", character=plot.hero)
    assert plot.found_in(everything_sent(plot, seat, preview=plot.confidant.seat)) == set()


@pytest.mark.parametrize("whom", ["anyone", "the confidant", "the GM"])
def test_secret_leak_not_in_the_view_as_a_player(gm, plot, whom):
    plot.confidant.do("character.pick", character=plot.hero)
    preview = {"the confidant": plot.confidant.seat, "the GM": gm.seat}.get(whom, whom)
    assert plot.found_in(everything_sent(plot, gm, preview=preview)) == set()


@pytest.mark.parametrize("mangled", ["{", "[]", '{"tab": "nowhere", "preview": "anyone"}'])
def test_secret_leak_not_when_a_preview_sends_nonsense(client, gm, plot, mangled):
    path = client.get(gm.reply["seat_url"]).headers["location"]
    sent = client.get(path, params={"preview": "anyone", "tab": "nowhere"}).text
    address = f"{path}/socket?preview=anyone&tab=nowhere"
    with client.websocket_connect(address, headers=ORIGIN) as socket:
        socket.send_text(mangled)
        socket.send_text("ping")
        while '"pong"' not in sent:
            sent += socket.receive_text()
        gm.do("chat.say", text="Curtain")
        while "Curtain" not in sent:
            sent += socket.receive_text()
    assert plot.found_in(sent) == set()


def test_secret_leak_not_in_a_refusal(client, gm, player, plot):
    player.do("character.pick", character=plot.hero)
    path = client.get(player.reply["seat_url"]).headers["location"]

    def refusal(target):
        command = {"type": "ruines.assault", "character": plot.hero, "target": target}
        reply = client.post(f"{path}/commands", data={"command": json.dumps(command)})
        assert reply.is_client_error
        return reply.status_code, reply.json()

    assert refusal(plot.villain) == refusal("nobody")
