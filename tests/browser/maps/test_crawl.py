"""Donjon's sample dungeon, crawled by taps on a French phone while the GM's page is open."""

import json

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.board import Board
from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, en, fr, named, said
from tests.helpers.server.driver import HOST_KEY, Caller

DOOR, SECRET_DOOR, TRAP, CHEST = (6, 11.5), (15, 11.5), (17.5, 11.5), (21.5, 11.5)
ARCH, SKELETON = (20.5, 5.5), (15.5, 5.5)
NEXT_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Phone(Board):
    """That of Orsane's player."""

    def tap(self, point):
        """Once the camera has caught up, and only on what is on the screen."""
        self.page.evaluate(NEXT_FRAMES)
        under = "([x, y]) => Boolean(document.elementFromPoint(x, y)?.closest('.map'))"
        assert self.page.evaluate(under, self.on_screen(point)), f"{point} is off the screen"
        super().tap(point)

    def walk(self, *goals):
        for goal in goals:
            self.tap(goal)
            self.confirm(ending_at=goal)

    def confirm(self, ending_at):
        self.page.locator("#walk-confirm").tap()
        expect(self.token("Orsane")).to_have_attribute("data-at", json.dumps(ending_at))
        expect(self.page.locator("#walk-bar")).to_be_hidden()

    def open_door(self, point):
        opened = self.map.locator(".door.is-open")
        count = opened.count()
        self.tap(point)
        expect(opened).to_have_count(count + 1)

    def loot(self, point, shown):
        self.tap(point)
        expect(drawer(self.page)).to_contain_text(shown)
        button(drawer(self.page), "Tout prendre").tap()
        expect(drawer(self.page)).to_contain_text("Rien à prendre")
        button(drawer(self.page), "Fermer").tap()
        expect(drawer(self.page)).to_be_hidden()


@pytest.fixture
def gm(client):
    client.headers["Accept-Language"] = "fr"
    return Caller.open_campaign(client, game="donjon", sample="adventure")


@pytest.fixture
def phone(devices, gm, player):
    player.do("character.pick", character=named(gm, "Orsane")["id"])
    return Phone(devices.sit(player, phone=True, language="fr"))


def test_from_the_entrance_to_a_fireball(devices, gm, phone, dice):
    page, laptop = phone.page, Board(devices.sit(gm, language="fr"))
    button(page, fr("torch.do.use", card="Torche")).tap()
    expect(phone.map.locator(".token-badge.is-lit")).to_have_count(2)
    phone.walk((5.5, 11.5))
    assert "salle des moules" not in page.content()
    phone.open_door(DOOR)
    phone.walk((7.5, 11.5), (9.5, 11.5), (11.5, 11.5), (13.5, 11.5), (14.5, 11.5))
    expect(phone.zone("La salle des moules")).to_be_attached()

    secret_door = phone.map.locator('.door[data-ends^="[15"]')
    expect(secret_door).to_have_count(0)
    laptop.click(SECRET_DOOR)
    expect(secret_door).to_be_visible()
    phone.open_door(SECRET_DOOR)
    phone.walk((16.5, 11.5))

    assert "Dards" not in page.content()
    dice.load(3, 4, 4, 4)  # 12 is just under her Vitesse, so she takes half of 3.
    phone.tap((18.5, 11.5))
    phone.confirm(ending_at=TRAP)
    expect(said(laptop.page, "Dards de bronze")).to_contain_text("Orsane subit 1 dégât")
    phone.walk((19.5, 11.5), (20.5, 11.5))
    phone.loot(CHEST, "40 pièces d’or")

    phone.walk((20.5, 7.5), (20.5, 6.5))
    assert "Squelette" not in page.content()
    phone.tap((20.5, 4.5))
    phone.confirm(ending_at=ARCH)
    expect(phone.token("Le Fondeur")).to_be_in_viewport()

    dice.load(*[1] * 7, 6)  # Orsane's initiative is the last to be rolled.
    laptop.page.locator("#order").get_by_role("button", name="Combattre").click()
    expect(page.locator(".turn-tag")).to_contain_text("À vous")
    phone.tap((19.5, 5.5))
    # 1,090 of the 1,296 throws of 4d6 are over a skeleton's Sagesse of 10.
    expect(page.locator("#walk-bar")).to_contain_text("Boule de feu 84,1")
    phone.confirm(ending_at=(19.5, 5.5))

    page.locator("#bar .act", has_text="Boule de feu").tap()
    expect(page.locator("#aim-confirm")).to_be_enabled()
    phone.tap((14.5, 5.5))
    expect(page.locator("#aim-confirm")).to_have_text("Lancer sur 4 cibles")
    expect(laptop.map.locator(".aimed-area")).to_be_attached()
    dice.load(*[6] * 19)  # 3d6 of damage, and 4d6 for each to resist.
    page.locator("#aim-confirm").tap()
    expect(phone.map.locator(".figure.is-down")).to_have_count(4)
    assert "Squelette 4" not in page.content()

    button(laptop.page, fr("table.end-fight")).click()
    expect(page.locator(".turn-tag")).not_to_contain_text("À vous")
    phone.walk((17.5, 5.5), (16.5, 5.5))
    phone.loot(SKELETON, "2 pièces d’or")
    expect(said(laptop.page, "Orsane prend 2 pièces d’or")).to_be_visible()


def test_the_map_holds_still_between_a_tap_and_the_one_that_confirms_it(phone):
    """On this screen, all that the party knows just fits above the action bar."""
    phone.page.set_viewport_size({"width": 390, "height": 844})
    phone.page.reload()
    live(phone.page)
    phone.page.evaluate(NEXT_FRAMES)
    before = phone.on_screen((5.5, 9.5))
    phone.tap((5.5, 9.5))
    expect(phone.page.locator("#walk-confirm")).to_be_visible()
    phone.page.evaluate(NEXT_FRAMES)
    assert phone.on_screen((5.5, 9.5)) == pytest.approx(before, abs=1)


def test_a_double_click_reveals_a_secret_door_and_leaves_it_shut(devices, gm):
    laptop = Board(devices.sit(gm))
    laptop.page.clock.install()
    laptop.page.clock.pause_at(laptop.page.evaluate("Date.now()") / 1000 + 1)
    laptop.click(SECRET_DOOR)
    expect(laptop.map.locator(".door.is-secret")).to_have_count(0)
    laptop.click(SECRET_DOOR, DOOR)
    expect(laptop.map.locator('.door.is-open[data-ends^="[6"]')).to_be_attached()
    expect(laptop.map.locator(".door.is-open")).to_have_count(1)


def test_the_home_page_offers_the_adventure_of_a_game_that_has_one(devices, client):
    page = devices.blank()
    page.goto(str(client.base_url.join(f"/host?key={HOST_KEY}")))
    adventure = button(page, en("lobby.new.adventure"))
    page.locator('[name="game"][value="ruines"]').check()
    expect(adventure).to_be_hidden()
    page.locator('[name="game"][value="donjon"]').check()
    adventure.click()
    expect(live(page).get_by_role("heading", name="The bell that rings below")).to_be_visible()
    expect(Board(page).zone("The porch")).to_be_attached()
