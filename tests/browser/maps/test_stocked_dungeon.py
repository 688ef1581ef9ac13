"""Stocking a scene with monsters and a chest, meeting them, and looting, by taps."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.table import button, drawer, enter, look, named, wound
from tests.helpers.server.driver import Caller

AUDE, CHEST, BODY, CRYPT = (4.5, 3.5), (3.5, 2.5), (3.5, 4.5), (8.5, 3.5)


@pytest.fixture
def gm(client):
    gm = Caller.open_campaign(client, game="donjon", sample=False)
    door = {"ends": (5, 3, 5, 4)}
    walls = [(5, 0, 5, 3), (5, 4, 5, 7)]
    gm.do("scene.create", name="Crypt", width=11, height=7, sight=True, walls=walls, doors=[door])
    return gm


def crypt_of(gm):
    return gm.get()["scenes"][-1]


def arrive(gm, player):
    gm.do("feature.create", scene=crypt_of(gm)["id"], kind="entrance", x=AUDE[0], y=AUDE[1])
    gm.do("character.create", name="Aude", sheet={"capacity": 6, "hp_max": 9})
    gm.do("character.assign", character=named(gm, "Aude")["id"], seat=player.seat)
    gm.do("scene.open", scene=crypt_of(gm)["id"])


def test_creatures_are_put_by_taps_wait_unseen_and_fight_at_one_press(devices, gm, player):
    page = devices.sit(gm, language="fr")
    look(page, "tab=prepare")
    look(page, f"tab=table&scene={crypt_of(gm)['id']}")
    board = Board(page)
    expect(page.locator(".backstage")).to_be_visible()
    board.button("Construire la carte").click()
    board.take("Poser un pion")
    board.click(CRYPT)
    board.root.locator('[data-act="create"]').click()
    drawer(page).get_by_label("Exemplaires").fill("6")
    button(drawer(page), "Gobelin").click()
    expect(board.map.locator(".token")).to_have_count(6)

    arrive(gm, player)
    phone = Board(devices.sit(player, phone=True, language="fr"))
    order = page.locator("#order")
    expect(order.locator(".unmet")).to_have_count(4)
    assert "Gobelin" not in phone.page.content()
    player.do("door.set", door=crypt_of(gm)["doors"][0]["id"], open=True)
    expect(order.get_by_role("button", name="Combattre")).to_be_visible()
    order.get_by_role("button", name="Combattre").click()
    expect(order).to_contain_text("Tour 1")
    expect(phone.token("Gobelin 1")).to_be_visible()


def test_the_gm_stocks_a_chest_and_a_player_loots_it_and_a_body(devices, gm, player):
    arrive(gm, player)
    gm.do("feature.create", kind="chest", x=CHEST[0], y=CHEST[1])
    gm.do("character.create", name="Rat", side="adversary", veiled=True, place=True, point=BODY)
    rat = named(gm, "Rat")["id"]
    gm.do("card.give", character=rat, design={"name": "Clé de fer"})
    wound(gm, rat, 99)
    board, phone = (
        Board(devices.sit(gm, language="fr")),
        Board(devices.sit(player, phone=True, language="fr")),
    )
    stock, loot = drawer(board.page), drawer(phone.page)
    board.click(CHEST)
    stock.get_by_label("Fermé à clé").check()
    enter(stock.locator('[name="coins.gold"]'), "30")
    stock.locator("#pick").fill("potion")
    expect(stock.locator("#pager-pick_leaf")).to_have_count(0)
    stock.locator("#chest-stock li button").first.click()
    expect(stock.locator("#loot-lines li")).to_have_count(2)

    phone.tap(CHEST)
    expect(phone.page.locator("#toast")).to_contain_text("fermé à clé")
    stock.get_by_label("Fermé à clé").uncheck()
    expect(phone.page.locator("#loot-lines")).to_have_count(0)
    button(loot, "Fermer").tap()
    phone.tap(CHEST)
    expect(loot).to_contain_text("30")
    button(loot, "Tout prendre").tap()
    expect(stock).to_contain_text("Rien à prendre")
    button(loot, "Fermer").tap()

    phone.tap(BODY)
    expect(loot).to_contain_text("Clé de fer")
    button(loot, "Prendre").tap()
    expect(loot).to_contain_text("Rien à prendre")
    aude = named(gm, "Aude")["id"]
    assert [card["holder"] for card in gm.get()["cards"]] == [aude, aude]
