"""Playing a designed game's actions, with the player on a phone."""

import pytest
from playwright.sync_api import expect

from tests.games.libre.game_table import BLAST, STRIKE
from tests.helpers.browser.board import Board
from tests.helpers.browser.table import button, drawer, enter, look, named, option, said
from tests.helpers.server.driver import Caller

CHECK = {
    "name": "check",
    "label": "Check",
    "inputs": [{"name": "bonus", "label": "Bonus"}],
    "steps": [
        {
            "roll": "test",
            "dice": "1d100",
            "bands": [{"name": "passed", "when": "@test <= @field + @bonus"}, {"name": "failed"}],
        }
    ],
}
FIELDS = [
    {"label": "Luck", "kind": "gauge", "start": 2},
    {"label": "Might", "start": 3},
    {"label": "Speed", "start": 4},
    {"label": "Guard", "kind": "computed", "formula": "10 + @speed"},
]


@pytest.fixture
def seats(client):
    gm = Caller.open_campaign(client, sample=False, game="libre")
    for field in FIELDS:
        gm.do("libre.save-field", field=field)
    gm.do("libre.save-condition", condition={"label": "Dazed", "modifiers": {"might": -2}})
    for action in (STRIKE, BLAST, CHECK):
        gm.do("libre.save-action", action=action)
    for n in range(8):
        gm.do("libre.save-field", field={"label": f"Skill {n}", "start": 40 + n, "action": "check"})
    gm.do("character.create", name="Aude", side="hero")
    gm.do("character.create", name="Ogre", side="adversary")
    gm.do("character.create", name="Imp", side="adversary", sheet={"numbers": {"speed": 8}})
    player = gm.invite("Inès")
    player.do("character.pick", character=named(gm, "Aude")["id"])
    return gm, player


def test_a_player_sets_an_input_pays_for_a_reroll_and_picks_many_targets(devices, seats, dice):
    phone = devices.sit(seats[1], phone=True)
    strike = phone.locator(".act", has_text="Strike")
    expect(strike.locator(".outcomes b")).to_have_text(["5%", "45%", "50%"])
    phone.locator("#twists summary").click()
    phone.get_by_label("Edge").check()
    expect(strike.locator(".odds")).to_have_text("75%")
    dice.load(2, 3)
    strike.click()
    expect(phone.locator(".duel .die")).to_have_text(["2", "3"])
    dice.load(4, 15, 1)
    option(phone, "pay").click()
    expect(phone.locator("#latest")).to_contain_text("Ogre: Health −4.")
    expect(phone.locator("#latest")).not_to_contain_text("rerolls")

    phone.locator(".act", has_text="Blast").click()
    expect(drawer(phone).locator(".aims .odds")).to_have_text(["50%", "30%"])
    drawer(phone).get_by_label("Imp").check()
    drawer(phone).locator(".act").click()
    expect(phone.locator("#latest")).to_contain_text("Blast, on Ogre and Imp")


def test_the_gm_calls_for_a_skill_and_the_player_adds_a_bonus(devices, seats, dice):
    laptop, phone = devices.sit(seats[0]), devices.sit(seats[1], phone=True)
    look(laptop, "drawer=call")
    drawer(laptop).locator('[name="roll.type"]').select_option(label="Check")
    drawer(laptop).get_by_label("With").select_option(label="Skill 5")
    drawer(laptop).locator(".primary").click()
    called = phone.locator(".act", has_text="Skill 5")
    expect(called.locator(".odds")).to_have_text("45%")
    phone.locator("#twists summary").click()
    enter(phone.get_by_label("Bonus"), "20")
    expect(called.locator(".odds")).to_have_text("65%")
    dice.load(65)
    called.click()
    item = said(laptop, "Aude: passed")
    button(item, "why?").click()
    expect(drawer(laptop).locator(".own-rule")).to_contain_text("failed in every other case")
    button(drawer(laptop), "Close").click()
    button(item, "Undo").click()
    expect(called).to_be_visible()


def test_a_quick_button_can_open_a_form(devices, seats):
    for n in range(8):
        seats[0].do("libre.save-action", action={**BLAST, "name": f"b{n}", "label": f"Burst {n}"})
    phone = devices.sit(seats[1], phone=True)
    phone.locator(".quick-rolls button", has_text="Burst").first.click()
    expect(drawer(phone).get_by_label("Imp")).to_be_visible()


def test_a_player_aims_on_the_map_and_the_buttons_follow_a_move(devices, seats):
    gm, player = seats
    gm.do("scene.create", name="Hall", layout="grid", width=10, height=6)
    ids = {name: named(gm, name)["id"] for name in ("Aude", "Imp", "Ogre")}
    for name, x in (("Aude", 2.5), ("Imp", 3.5), ("Ogre", 7.5)):
        gm.do("token.place", character=ids[name], x=x, y=2.5)
    page = devices.sit(player)
    strike = page.locator(".act", has_text="Strike")
    expect(strike.locator(".odds")).to_have_text("30%")
    Board(page).token("Ogre").click()
    expect(strike).to_contain_text("too far")
    gm.do("token.place", character=ids["Ogre"], x=2.5, y=3.5)
    expect(strike.locator(".odds")).to_have_text("50%")
