"""Freeing unused pictures, while a command names one."""

import threading
from concurrent.futures import ThreadPoolExecutor

from app.live.picture_store import PictureStore
from app.web.table.routes import admin
from tests.helpers.data.pictures import plain


def test_a_picture_that_a_command_is_naming_is_not_freed(client, gm, monkeypatch):
    art, hero = gm.upload(plain()), gm.heroes()[0]["id"]
    client.get(gm.reply["seat_url"])
    is_checked, is_freeing = threading.Event(), threading.Event()
    check, gm_asking = PictureStore.check, admin.gm_asking

    def slow_check(*given):
        check(*given)
        is_checked.set()
        assert is_freeing.wait(30)

    async def asking(request):
        room, seat = await gm_asking(request)
        assert await room.read(lambda: art in room.picture_store.unused(room.campaign))
        is_freeing.set()
        return room, seat

    monkeypatch.setattr(PictureStore, "check", slow_check)
    monkeypatch.setattr(admin, "gm_asking", asking)
    with ThreadPoolExecutor(1) as thread:
        named = thread.submit(gm.do, "character.edit", character=hero, field="portrait", value=art)
        assert is_checked.wait(30)
        client.delete(f"/t/{gm.reply['id']}/{gm.seat}/unused-pictures").raise_for_status()
        named.result()
    assert gm.fetch(f"/pictures/{art}").status_code == 200
