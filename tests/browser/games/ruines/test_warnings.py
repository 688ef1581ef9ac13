"""A player's phone says what the bivouac would cost a dying companion, and asks."""

from playwright.sync_api import expect

from tests.browser.games.ruines.test_journey import step
from tests.helpers.server.driver import Caller


def test_a_bivouac_that_would_kill_asks_first(devices, client, dice):
    gm = Caller.open_campaign(client, sample=False)
    for name in ("Aude", "Bastien"):
        gm.do("character.create", name=name)
    aude, bastien = (hero["id"] for hero in gm.heroes())
    player = gm.invite("Inès")
    player.do("character.pick", character=aude)
    dice.load(1, 12)
    gm.do("ruines.set-out", stages=["plain"], provisions=True)
    gm.do("ruines.danger", character=aude)
    gm.do("ruines.go-round")
    gm.do("ruines.orient", character=aude)
    gm.do("ruines.route", route="easy")
    phone = devices.sit(player, phone=True, language="fr")
    camp = step(phone, "Bivouaquer")
    expect(camp).not_to_contain_text("Bastien")

    seq = gm.do("character.affect", characters=[bastien], impact={"kind": "wound", "amount": 12})
    expect(camp).to_contain_text("Bastien agonise, et mourra cette nuit")
    asked = []
    phone.once("dialog", lambda sure: (asked.append(sure.message), sure.dismiss()))
    camp.click()
    assert "Bastien agonise" in asked[0] and gm.get()["seq"] == seq
    phone.once("dialog", lambda sure: sure.accept())
    camp.click()
    expect(camp).to_be_disabled()
    expect(phone.locator(".packs li", has_text="Bastien")).to_have_count(0)
