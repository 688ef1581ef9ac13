import re

from playwright.sync_api import expect

from tests.serving import Caller


def test_from_a_bare_map_to_the_adversaries_turn(devices, client):
    gm = Caller.open_campaign(client, sample=False)
    gm.do("character.create", name="Aude", place=True)
    gm.do("character.create", name="Rat", side="adversary", place=True)
    page = devices.sit(gm)
    start_drawing = page.locator(".board-bare [data-take=draw]")
    expect(start_drawing).to_be_visible()
    gm.do("fight.start")
    expect(start_drawing).to_be_hidden()
    page.locator("#order .unit", has_text="Aude").click()
    expect(page).to_have_url(re.compile("character="))
    gm.do("fight.next")
    expect(page.locator("#who h2")).to_have_text(re.compile("^Rat"))


def test_a_phone_opens_on_both_sides(devices, client):
    gm = Caller.open_campaign(client, sample=False, game="donjon")
    (player := gm.invite("Inès")).do("character.make", name="Aude")
    gm.do("character.create", name="Rat", side="adversary", place=True)
    tokens = devices.sit(player, phone=True).locator("#pieces .token")
    expect(tokens).to_have_count(2)
    for token in tokens.all():
        expect(token).to_be_in_viewport(ratio=0.9)
