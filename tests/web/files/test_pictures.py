"""Who may send a picture, who may see it, and what an import leaves behind."""

import random
import re

import pytest
from PIL import Image
from sqlalchemy import select

from app.referee.view.seat_view import view
from app.store.rows.schema import BLOBS
from app.web.rendering.picture_links import tile_link
from app.web.rendering.tile_cache import TileCache
from tests.helpers.data.pictures import (
    BLUE,
    RED,
    UNIVERSAL_VTT_WALLS,
    is_near,
    opened,
    plain,
    points,
    saved,
    universal_vtt,
)
from tests.helpers.server.driver import Caller

FOG = (0x17, 0x11, 0x0C)


@pytest.fixture
def gm(client):
    return Caller.open_campaign(client, sample=False)


def refusal(reply):
    return reply.status_code, reply.json()["code"]


def scene_of(gm, id):
    return next(scene for scene in gm.get()["scenes"] if scene["id"] == id)


def show(gm, file, **fields):
    id = gm.send("/imports", file, kind="map", **fields).raise_for_status().json()["scene"]
    gm.do("scene.open", scene=id)
    return id


def test_maps_are_the_gms_and_art_is_any_players(client, gm, player):
    spectator = gm.invite("Sam", role="spectator")
    stranger = Caller(client, {**gm.reply, "token": "wrong"})
    reply = player.send("/pictures", plain(size=(1280, 320))).json()
    assert re.fullmatch("art-[0-9a-f]{32}", reply.pop("id"))
    assert reply == {"width": 640, "height": 160}
    assert refusal(player.send("/pictures", plain(), use="map")) == (403, "gm-only")
    assert refusal(player.send("/imports", universal_vtt(), kind="map")) == (403, "gm-only")
    assert refusal(spectator.send("/pictures", plain())) == (403, "spectator")
    assert refusal(stranger.send("/pictures", bytes(2_000_000))) == (401, "bad-token")


def test_art_reaches_only_the_seats_whose_view_names_it(client, gm, player):
    art = gm.upload(plain())
    link = f"/pictures/{art}"
    gm.do("character.create", name="Spy", side="adversary", hidden=True)
    [spy] = (one["id"] for one in gm.get()["characters"])
    assert is_near(opened(gm.fetch(link).content).getpixel((5, 5)), RED)
    gm.do("character.edit", character=spy, field="portrait", value=art)
    gm.do("design.save", design={"name": "Plans", "kind": "item", "picture": art})
    assert refusal(player.fetch(link)) == (404, "not-found")
    assert art not in str(player.get())

    gm.do("character.hide", character=spy, hidden=False)
    assert player.fetch(link).content == gm.fetch(link).content
    assert player.fetch(link).headers["cache-control"].startswith("private")

    other = Caller.open_campaign(client, sample=False)
    assert other.fetch(link).status_code == 404
    borrowed = other.post({"type": "design.save", "design": {"name": "Copy", "picture": art}})
    assert refusal(borrowed) == (404, "picture.missing")
    other.do("chat.say", text=art)


def test_fog_leak(gm, player):
    """Two pictures that differ only under the fog are the same bytes to a player, at any size."""
    pictures = [
        Image.frombytes("RGB", (2048, 512), random.Random(seed).randbytes(2048 * 512 * 3))
        for seed in (1, 2)
    ]
    for picture in pictures:
        # Squares 1.3125 to 4.6875 across, 0.5625 to 2.0625 down: the edges of odd cells.
        picture.paste(Image.effect_mandelbrot((432, 192), (-2, -1, 1, 1), 30), (168, 72))
    window = [[1.3125, 0.5625], [4.6875, 0.5625], [4.6875, 2.0625], [1.3125, 2.0625]]
    tails = [f"{column}-0?size={size}" for column in range(4) for size in (512, 256, 128, 64)]
    scenes, seen = [], []
    for picture in pictures:
        scenes.append(show(gm, saved(picture), fog=True))
        gm.do("fog.paint", outline=window)
        links = [f"/tiles/{scenes[-1]}/{tail}" for tail in tails]
        assert gm.fetch(links[0]).content != player.fetch(links[0]).content
        seen.append([player.fetch(link).raise_for_status().content for link in links])
        assert gm.fetch(f"{links[0]}&preview=anyone").content == seen[-1][0]
        assert player.fetch(f"{links[0]}&preview={gm.seat}").content == seen[-1][0]

    assert seen[0] == seen[1]
    first = opened(seen[0][0])
    assert is_near(first.getpixel((167, 100)), FOG, by=2)
    assert is_near(first.getpixel((400, 100)), pictures[0].getpixel((400, 100)))
    assert [opened(tile).width for tile in seen[0][:4]] == [512, 256, 128, 64]

    whole = scene_of(gm, scenes[1])["picture"]
    for link in (f"/tiles/{scenes[0]}/0-0", f"/thumbnails/{scenes[1]}", f"/pictures/{whole}"):
        assert refusal(player.fetch(link)) == (404, "not-found")
    assert gm.fetch(f"/pictures/{whole}").status_code == 404
    assert opened(gm.fetch(f"/thumbnails/{scenes[1]}").content).size == (256, 64)


def test_a_tile_is_kept_for_good_only_under_its_current_link(client, gm, player):
    scene = show(gm, plain(BLUE), fog=True)
    room, seat = client.portal.call(client.app.state.site.rooms.by_token, player.reply["token"])

    def link():
        return tile_link(view(room.campaign, seat), room.campaign.scenes[scene], (0, 0))

    fogged = link()
    assert "immutable" in player.fetch(fogged).headers["cache-control"]
    gm.do("fog.paint")
    assert player.fetch(fogged).headers["cache-control"] == "no-store"
    assert is_near(opened(player.fetch(link()).content).getpixel((9, 9)), BLUE)
    gm.do("journal.undo")
    assert is_near(opened(player.fetch(f"/tiles/{scene}/0-0").content).getpixel((9, 9)), FOG)
    for tail, status in (("4-0", 404), ("0-3", 404), ("0-0?size=100", 422), ("a-b", 422)):
        assert player.fetch(f"/tiles/{scene}/{tail}").status_code == status


@pytest.mark.anyio
async def test_the_cache_lets_go_of_the_tile_least_lately_asked_for():
    reads = []

    class Album:
        def read(self, picture, part):
            reads.append(picture)
            return bytes(100)

    tiles = TileCache(capacity=250)
    for picture in "abacab":
        await tiles.get(Album(), (picture, (0, 0), None, 512))
    assert "".join(reads) == "abcb"


def test_a_map_is_imported_as_one_scene_that_one_undo_takes_back(gm):
    before = gm.get()
    reply = gm.send("/imports", universal_vtt(), "old_mill-cellar.dd2vtt", kind="map").json()
    scene = scene_of(gm, reply["scene"])
    assert (reply["seq"], reply["walls"], reply["doors"]) == (before["seq"] + 1, 6, 2)
    assert (scene["name"], scene["layout"]) == ("Old mill cellar", "grid")
    assert (scene["grid"], scene["walls"]) == ({"columns": 8, "rows": 4}, UNIVERSAL_VTT_WALLS)
    assert [door["open"] for door in scene["doors"]] == [False, True]
    assert not (scene["active"] or scene["fog"] or scene["sight"])
    gm.do("journal.undo")
    assert gm.get()["scenes"] == before["scenes"]

    file = universal_vtt(image="cellar.png")
    reply = gm.send("/imports", file, kind="map", name="Crypte", fog=True).json()
    scene = scene_of(gm, reply["scene"])
    assert [scene[key] for key in ("name", "picture", "fog", "sight")] == ["Crypte", "", True, True]
    assert "does not hold its picture" in reply["warnings"][0]


def test_a_preview_or_a_refusal_stores_nothing(client, gm, database):
    before = gm.get()
    preview = gm.send("/imports", universal_vtt(), kind="map", preview=True).json()
    assert (preview["scene"], preview["walls"], preview["picture"]) == (None, 6, True)
    maze = universal_vtt(line_of_sight=[points(*[(3, 2), (4, 2)] * 5001)])
    assert refusal(gm.send("/imports", maze, kind="map")) == (409, "too-many-walls")
    assert refusal(gm.send("/imports", universal_vtt()[:-9], kind="map")) == (422, "map.truncated")
    assert refusal(gm.send("/imports", universal_vtt())) == (422, "invalid.missing")
    assert refusal(gm.post({"kind": "map"}, to="/imports")) == (422, "file.missing")
    assert gm.get() == before
    with database.reading() as reader:
        assert reader.execute(select(BLOBS.c.part)).all() == []


def test_only_an_upload_may_be_big_and_not_without_end(client, gm):
    assert gm.send("/pictures", plain() + bytes(3_000_000)).status_code == 200
    assert gm.post({"type": "chat.say", "text": "a" * 1_100_000}).status_code == 413

    address, form = f"{gm.path}/pictures", {"Content-Type": "multipart/form-data; boundary=b"}
    announced = gm.headers | form | {"Content-Length": "60000000", "Accept-Language": "fr"}
    reply = client.post(address, content=b"", headers=announced)
    assert refusal(reply) == (413, "file.too-big")
    assert "50\N{NO-BREAK SPACE}Mo" in reply.json()["detail"]

    head = b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
    unannounced = client.post(
        address, content=iter([head, bytes(53_000_000)]), headers=gm.headers | form
    )
    assert refusal(unannounced) == (413, "file.too-big")
