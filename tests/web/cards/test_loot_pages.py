"""The drawers of chests and bodies, and the GM's lists in a stocked dungeon."""

import pytest

from app.games import GAMES
from tests.helpers.server.driver import Caller
from tests.helpers.server.host import imported
from tests.helpers.server.pages import page, words


def dungeon(client, game="ruines"):
    gm = Caller.open_campaign(client, sample=False, game=game)
    player = gm.invite("Inès")
    gm.do("scene.edit", layout="grid", width=30, height=20)
    gm.do("character.create", name="Aude", place=True, point=(2.5, 2.5))
    gm.do("character.assign", character=gm.heroes()[0]["id"], seat=player.seat)
    gm.do("wall.create", points=[(5, 0), (5, 20)])
    gm.do("scene.edit", sight=True)
    gm.do("feature.create", kind="chest", x=3.5, y=2.5)
    return gm, player, gm.get()["scenes"][0]["features"][0]["id"]


@pytest.mark.parametrize("game", [id for id, game in GAMES.items() if not game.solo])
def test_a_chest_and_a_body_show_a_player_nothing_until_they_are_opened(client, game):
    gm, player, chest = dungeon(client, game)
    gm.do("character.create", name="Rat", side="adversary", veiled=True, place=True, point=(2, 3))
    rat = gm.get()["characters"][-1]["id"]
    gm.do("chest.stock", chest=chest, design={"name": "<i>Opal"})
    gm.do("card.give", character=rat, design={"name": "<i>Amber"})
    gm.do("character.affect", characters=[rat], impact={"kind": "wound", "amount": 99})
    for drawer, source, name in (("feature", chest, "Opal"), ("body", rat, "Amber")):
        assert f"&lt;i&gt;{name}" in page(gm, drawer=drawer, subject=source)
        assert name not in f"{page(player, drawer=drawer, subject=source)} {player.get()}"
        player.do("loot.open", source=source)
        shown = page(player, drawer=drawer, subject=source)
        assert f"&lt;i&gt;{name}" in shown and "Take all" in shown
    assert ("aqua-somnia.capture" in shown) == (game == "aqua-somnia")


def test_an_archive_keeps_what_a_chest_holds(client):
    gm, _, chest = dungeon(client)
    gm.do("chest.stock", chest=chest, design={"name": "Opal"}, quantity=3)
    gm.do("chest.edit", chest=chest, locked=True, coins={"gold": 12})
    here, there = gm.get(), imported(client, gm.fetch("/export").content).get()
    assert [card["holder"] for card in there["cards"]] == [chest]
    assert all(here[key] == there[key] for key in ("cards", "purses", "scenes"))


def test_of_two_hundred_who_wait_the_gm_gets_four_rows_and_a_player_none(client):
    gm, player, _ = dungeon(client)
    for _ in range(10):
        gm.do("character.create", name="Bat", side="adversary", count=20, place=True, point=(20, 9))
    shown = page(gm)
    assert shown.count('class="unit foes unmet"') == 4 and "196" in words(shown)
    assert page(gm, drawer="affect").count('id="tick-') == 1
    assert page(gm, drawer="fight").count(" checked") - shown.count(" checked") == 1
    assert "Bat " not in page(player, everyone="yes") and "Waiting" not in words(page(player))
