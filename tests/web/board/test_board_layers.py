"""The picture, the fog, walls and doors: what each seat is sent of them, and when."""

import html
import re
from contextlib import contextmanager

import numpy as np
import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from app.web.board import for_templates as board
from app.world.geometry.fog import CELL
from tests.helpers.data.pictures import plain
from tests.helpers.memory.table import Table
from tests.helpers.server.driver import Caller

ORIGIN = {"Origin": "http://testserver"}
LAYERS = re.compile(r'id="((?:picture|ground|fog|doors?|walls|patch|cloud|region)\b[^"]*)"')
PICTURE = f"map-{'0' * 32}-2560x1280"


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, sample=False)
    gm.do("scene.edit", layout="grid", width=40, height=20, fog=True)
    gm.do("fog.paint", outline=[[0, 0], [7, 0], [7, 7], [0, 7]])
    return gm


@contextmanager
def watching(seat):
    """Gives the page, and a function that returns what its socket has sent since the last call."""
    page = seat.client.get(seat.reply["seat_url"], follow_redirects=True).text
    address = html.unescape(re.search(r'hx-ws:connect="([^"]+)"', page)[1])
    with seat.client.websocket_connect(address, headers=ORIGIN) as socket:

        def news():
            sent = []
            for _ in range(2):  # The first answer can overtake the push that was due.
                socket.send_text("ping")
                while '"pong"' not in (message := socket.receive_text()):
                    sent.append(message)
            return "".join(sent)

        yield page, news


def test_fog_leak_no_wall_door_or_zone_reaches_a_page_until_it_is_revealed(gm, player):
    def build(x, name):
        gm.do("wall.create", points=[[x, 11.25], [x, 12.75]])
        gm.do("door.create", ends=[x + 1, 14, x + 1, 15])
        gm.do("zone.create", name=name, outline=[[x, 16], [x + 3, 16], [x, 19]])
        return {f"M{x} 11.25 {x} 12.75", f"M{x + 1} 14 {x + 1} 15", name}

    secrets = build(21.375, "Ossuary")
    with watching(player) as (page, news):
        secrets |= build(31.625, "Treasury")
        gm.do("fog.paint", stroke=[[9, 9]])
        sent = page + news()
        assert not re.search(r"[23][12]\.(375|625)|Ossuary|Treasury|data-door", sent)
        gm.do("fog.paint")
        sent = news()
        assert {secret for secret in secrets if secret in sent} == secrets


def test_a_reveal_sends_its_own_tiles_and_a_move_none_of_the_layers(gm, player):
    walls = [[x / 2.5, y, x / 2.5 + 0.3, y] for x in range(100) for y in range(20)]
    picture = gm.upload_map(plain(size=(2560, 1280)))  # A tile is 8 squares.
    fields = {"layout": "grid", "width": 40, "picture": picture, "walls": walls, "fog": True}
    gm.do("scene.create", name="Maze", doors=[{"ends": [3, 3, 3, 4]}], show=True, **fields)
    gm.do("character.create", name="Aude", place=True, point=(1.5, 1.5))
    gm.do("fog.paint", outline=[[0, 0], [7, 0], [7, 7], [0, 7]])
    [token] = next(scene for scene in gm.get()["scenes"] if scene["active"])["tokens"]
    for x, seat, changed in (
        (12, player, {"cloud-1-1", "patch-1-1", "fog"}),
        (20, gm, {"cloud-2-1"}),
    ):
        with watching(seat) as (page, news):
            assert ("data-walls" in page) == (seat is gm)
            assert page.count("/tiles/") == (15 if seat is gm else 1)
            news()
            gm.do("token.move", token=token["id"], x=x / 4, y=2.5)
            assert token["id"] in (sent := news()) and not LAYERS.findall(sent)
            gm.do("fog.paint", stroke=[[x, 12]])
            assert set(LAYERS.findall(news())) == changed


@settings(max_examples=15, deadline=None)
@given(st.lists(st.tuples(st.floats(0, 10), st.floats(0, 6)), min_size=1, max_size=4))
def test_the_drawn_fog_covers_every_fogged_cell_and_keeps_close_to_them(stroke):
    table = Table()
    table.do("scene.edit", width=10, height=6, fog=True)
    table.do("fog.paint", stroke=stroke, radius=0.8)
    scene = table.campaign.scene
    drawn = shapely.Polygon()
    for cloud in board.fog(table.view(), scene).tiles:
        corner = np.array(cloud.corner.split(), dtype=int)
        for ring in re.findall(r"M([\d ]+)Z", cloud.path):
            drawn ^= shapely.Polygon(np.array(ring.split(), dtype=int).reshape(-1, 2) + corner)
    revealed = table.campaign.fog_mask_of(scene).cells
    rows, columns = np.nonzero(~revealed)
    assert shapely.covers(
        drawn.buffer(1.01), shapely.box(columns, rows, columns + 1, rows + 1)
    ).all()
    assert not any(drawn.contains(shapely.Point(np.array(point) * 64 / CELL)) for point in stroke)


def test_grid_lines_start_at_the_offset_and_stop_at_the_edge():
    table = Table()
    table.do("scene.edit", picture=PICTURE, width=4)
    table.do("scene.align", corner=(0.25, 0.5), opposite=(3.25, 1), squares=3)
    down, across = "M12 0V96M60 0V96M108 0V96M156 0V96", "M0 24H192M0 72H192"
    assert board.ground(table.view(), table.campaign.scene).grid == down + across
    table.do("scene.edit", grid_lines=False)
    assert board.ground(table.view(), table.campaign.scene).grid == ""
