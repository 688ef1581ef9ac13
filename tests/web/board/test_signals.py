"""Pings, drags and rulers, as each page's socket receives them."""

import asyncio
import json
from contextlib import ExitStack

import pytest

from app.live.watchers import relay
from app.live.watchers.signals import Signal
from tests.helpers.server.driver import Caller
from tests.helpers.server.large_map import page_socket, pending


class Stage(ExitStack):
    """A grid of 20 by 10 whose eastern half is in the fog."""

    def __init__(self, client):
        super().__init__()
        self.gm = gm = Caller.open_campaign(client, sample=False)
        gm.do("scene.create", name="Hall", layout="grid", width=20, height=10, fog=True, show=True)
        gm.do("fog.paint", outline=[[0, 0], [10, 0], [10, 10], [0, 10]])
        self.tokens = {}
        for name, x in (("Aude", 1.5), ("Wolf", 3.5), ("Spy", 5.5), ("Ogre", 15.5)):
            side = "hero" if name == "Aude" else "adversary"
            gm.do("character.create", name=name, side=side, hidden=name == "Spy")
            gm.do("token.place", character=gm.get()["characters"][-1]["id"], x=x, y=1.5)
            self.tokens[name] = self.scene["tokens"][-1]["id"]
        seats = {"gm": gm, "player": gm.invite("Inès")}
        seats["spectator"] = gm.invite("Noé", role="spectator")
        gm.do("character.assign", character=gm.heroes()[0]["id"], seat=seats["player"].seat)
        self.sockets = {name: self.enter_context(page_socket(s)) for name, s in seats.items()}
        self.news()

    @property
    def scene(self):
        return next(scene for scene in self.gm.get()["scenes"] if scene["active"])

    def news(self):
        return {name: "".join(pending(socket)) for name, socket in self.sockets.items()}

    def send(self, sender, message):
        """What each page then receives. The sender's is read first, to wait for the server."""
        self.sockets[sender].send_text(message if isinstance(message, str) else json.dumps(message))
        own = "".join(pending(self.sockets[sender]))
        news = self.news()
        return news | {sender: own + news[sender]}

    def hold(self, sender, *points, names=(), kind="hold", **more):
        self.send(sender, ["rest"])
        tokens = [self.tokens[name] for name in names]
        gesture = {"scene": self.scene["id"], "points": points, "tokens": tokens, **more}
        return self.send(sender, [kind, gesture])


def reached(news):
    return {name for name, text in news.items() if text}


@pytest.fixture
def stage(client):
    with Stage(client) as stage:
        yield stage


def test_a_drag_shows_nothing_hidden_and_nothing_in_the_fog(stage):
    news = stage.hold("gm", (3.5, 5.5), names=["Wolf"])
    assert all("4 squares · 6" in text for text in news.values())
    assert f"#figure-{stage.tokens['Wolf']}" in news["player"]

    for point, name in (((5.5, 5.5), "Spy"), ((8.5, 5.5), "Ogre"), ((12.5, 5.5), "Wolf")):
        assert reached(stage.hold("gm", point, names=[name])) == {"gm"}

    # The spy is in hand, and the wolf follows two squares to its west.
    seen = stage.hold("gm", (9.5, 5.5), names=["Spy", "Wolf", "Ogre"])["player"]
    assert f"translate({7.5 * 48:g} {5.5 * 48:g})" in seen and f"{9.5 * 48:g} " not in seen
    assert stage.tokens["Spy"] not in seen and stage.tokens["Ogre"] not in seen

    stage.gm.do("fog.paint", reveal=False, outline=[[6, 4], [10, 4], [10, 8], [6, 8]])
    assert (
        '<g id="signals" hx-swap-oob="outerMorph" class="signals" aria-hidden="true">\n</g>'
        in (stage.news()["player"])
    )


def test_a_seat_drags_only_its_own_and_a_spectator_measures_alone(stage):
    assert reached(stage.hold("player", (2.5, 4.5), names=["Aude"])) == {"gm", "spectator"}
    for sender, names in (
        ("player", ["Wolf"]),
        ("player", ["Aude", "Spy"]),
        ("spectator", ["Aude"]),
    ):
        assert not reached(stage.hold(sender, (2.5, 4.5), names=names))
    assert reached(stage.hold("spectator", (1, 1), (4, 4))) == {"spectator"}


def test_the_gms_ruler_and_ping_give_nothing_away(stage):
    # Three squares, then a diagonal of four, at 1.5 m each.
    way = (0.5, 3.5), (3.5, 3.5), (7.5, 7.5)
    assert "7 squares · 10.5" in stage.hold("gm", *way)["player"]
    assert reached(stage.hold("gm", *way, secret=True)) == {"gm"}
    for secret in ((5.5, 1.5), (15.5, 1.5)):
        assert reached(stage.hold("gm", secret, (1.5, 1.5))) == {"gm"}
        assert reached(stage.hold("player", secret, (1.5, 1.5))) == set(stage.sockets)
    news = stage.hold("gm", (15.5, 1.5), kind="ping")
    assert reached(news) == {"gm"} and "Only you see this" in news["gm"]
    news = stage.hold("player", (2.5, 6.5), kind="ping")
    assert "Inès points: column 3, row 7" in news["spectator"]


@pytest.mark.parametrize(("layout", "figure"), [("free", "7.5\N{NBSP}m"), ("zones", "2 zones")])
def test_the_ruler_counts_in_the_scenes_unit(stage, layout, figure):
    stage.gm.do("scene.edit", layout=layout)
    for left in (0, 2, 4):
        outline = [[left, 0], [left + 2, 0], [left + 2, 9], [left, 9]]
        stage.gm.do("zone.create", name=f"Aisle {left}", outline=outline)
    # The long side of a 3-4-5 triangle, from the first aisle to the third.
    assert f'data-name="{figure}"' in stage.hold("player", (1.5, 2), (4.5, 6))["player"]


def test_nothing_comes_from_backstage_or_outlives_its_socket(stage):
    stage.gm.do("scene.create", name="Crypt", layout="grid")
    crypt = stage.gm.get()["scenes"][-1]["id"]
    stage.send("gm", {"scene": crypt})
    assert reached(stage.hold("gm", (1, 1), (3, 3), scene=crypt)) == {"gm"}
    assert not reached(stage.hold("player", (1, 1), (3, 3), scene=crypt))

    with page_socket(stage.gm) as stage.sockets["tab"]:
        assert "ghost" in stage.hold("tab", (3.5, 5.5), names=["Wolf"])["player"]
    del stage.sockets["tab"]
    gone = stage.sockets["player"].receive_text()
    assert 'id="signals"' in gone and "ghost" not in gone


def test_mangled_signals_are_ignored(stage):
    good = {"scene": stage.scene["id"], "points": [[1, 1], [2, 2]]}
    flaws = (
        {"points": []}, {"points": [[1, 1]] * 21}, {"points": [[float("nan"), 1]]},
        {"points": [[1e9, 1]]}, {"points": "x"}, {"tokens": ["nobody"]}, {"scene": "\ud800"},
        {"more": 1},
    )  # fmt: skip
    texts = "[", "[" * 4000, '["hold"]', '["hold", 7]', f'["hold", {" " * 5000}{json.dumps(good)}]'
    for message in (*texts, *(["hold", good | flaw] for flaw in flaws)):
        assert not reached(stage.send("player", message))
    assert reached(stage.send("player", ["hold", good])) == set(stage.sockets)


@pytest.mark.anyio
async def test_a_page_holds_one_gesture_and_one_ping_and_both_expire(room, monkeypatch):
    monkeypatch.setattr(relay, "PING_SECONDS", 0)
    monkeypatch.setattr(relay, "GESTURE_SECONDS", 0)
    monkeypatch.setattr(relay, "PING_GAP", 3600)
    signals = [Signal(room.campaign.gm, "scene", ((x, 0),)) for x in range(100)]
    with room.relay.channel() as channel:
        for signal in signals:
            channel.hold(signal)
            channel.ping(signal)
        assert [signal for _, signal, _ in channel.heard] == [signals[-1], signals[0]]
        await asyncio.sleep(0.001)
        assert not room.relay.signals
