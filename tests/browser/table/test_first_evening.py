import re

from playwright.sync_api import expect

from tests.helpers.server.driver import Caller, eventually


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


def test_a_phone_opens_on_both_sides_and_takes_its_token_from_under_another(devices, client):
    gm = Caller.open_campaign(client, sample=False, game="escarmouche")
    (player := gm.invite("Inès")).do("character.make", name="Aude")
    phone = devices.sit(player, phone=True)
    gm.do("scene.create", name="Ford")
    gm.do("encounter.create", name="Rats", scene=gm.get()["scenes"][-1]["id"])
    rats = gm.get()["encounters"][0]["id"]
    gm.do("character.copy", figure={"name": "Rat"}, shelf=rats, count=2)
    gm.do("encounter.open", encounter=rats)
    tokens = phone.locator("#pieces .token")
    expect(tokens).to_have_count(3)
    for token in tokens.all():
        expect(token).to_be_in_viewport(ratio=0.9)

    def places():
        return [(token["x"], token["y"]) for token in player.get()["scenes"][0]["tokens"]]

    gm.do("fight.end")
    (x, y), rat = places()[0], player.get()["scenes"][0]["tokens"][-1]
    gm.do("token.move", token=rat["id"], x=x, y=y)
    expect(phone.locator(f'#pieces [data-at="[{x}, {y}]"]')).to_have_count(2)
    box = phone.locator("#pieces .token[data-movable=true]").bounding_box()
    left, top = box["x"] + box["width"] / 2, box["y"] + box["height"] / 3
    phone.mouse.move(left, top)
    phone.mouse.down()
    phone.mouse.move(left + 60, top, steps=4)
    phone.mouse.up()
    eventually(lambda: places()[0][0] > x)
