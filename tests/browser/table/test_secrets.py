"""What the GM prepares and what is rolled in private stay off the other screens."""

from playwright.sync_api import expect

from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, fr, look, said
from tests.helpers.server.driver import Caller


def overheard(devices, seat):
    """A phone, and all that its socket receives."""
    phone, frames = devices.blank(phone=True, language="fr"), []
    phone.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    phone.goto(seat.reply["seat_url"])
    return live(phone), frames


def test_adversaries_are_added_to_the_scene_being_drawn(devices, gm, player):
    gm.do("fight.end")
    gm.do("scene.create", name="Crypte", layout="grid")
    (phone, frames), page = overheard(devices, player), devices.sit(gm, language="fr")
    look(page, "tab=prepare")
    button(page.locator("#scenes li", has_text="Crypte"), fr("prepare.draw")).click()
    look(page, "drawer=add")
    expect(drawer(page)).to_contain_text("Crypte")
    drawer(page).get_by_label(fr("character.name"), exact=True).fill("Goule")
    button(drawer(page), fr("table.create")).click()
    expect(page.locator("#pieces .token-name")).to_have_text(["Goule"])

    look(page, "drawer=add")
    drawer(page).locator("#pick").fill("noy")
    drawer(page).get_by_role("button", name="Noyé").first.click()
    expect(page.locator("#pieces .token-name")).to_have_text(["Goule", "Noyé"])

    gm.do("chat.say", text="Prêts ?")
    expect(said(phone, "Prêts")).to_have_count(1)
    assert not any(name in frame for frame in frames for name in ("Goule", "Noyé", "Crypte"))
    button(page, fr("prepare.show")).click()
    expect(phone.locator("#pieces .token", has_text="Goule")).to_be_visible()


def test_a_button_rolls_blind_even_after_a_reload(devices, gm, player, milava, dice):
    gm.do("fight.end")
    gm.do("scene.create", name="Auberge", talk=True, show=True)
    (phone, frames), laptop = overheard(devices, player), devices.sit(gm, language="fr")
    look(phone, "tab=journal")
    phone.get_by_label(fr("table.say-to")).select_option("blind")
    look(phone, "tab=table")
    phone.reload()
    expect(live(phone).locator("#in-private")).to_contain_text(fr("hearers.blind"))
    dice.load(11)
    phone.locator("#bar .quick-rolls button", has_text="Perception").tap()
    expect(said(laptop, "Perception")).to_contain_text("Milava réussit")
    expect(phone.locator("#latest")).to_contain_text("lance à l’aveugle")
    assert not any("Milava réussit" in frame for frame in frames)

    button(phone, fr("hearers.all")).tap()
    expect(phone.locator("#in-private")).to_have_count(0)
    expect(phone.get_by_label(fr("table.say-to"))).to_have_value("")


def test_a_phone_shows_the_result_of_its_own_secret_roll(devices, client, dice):
    gm = Caller.open_campaign(client, game="libre")
    player = gm.invite("Inès")
    player.do("character.pick", character=gm.heroes()[0]["id"])
    gm.do("fight.end")
    phone = devices.sit(player, phone=True, language="fr")
    look(phone, "tab=journal")
    phone.get_by_label(fr("table.say-to")).select_option("gm")
    look(phone, "tab=sheets")
    dice.load(11)
    phone.locator(".own-roll").first.tap()
    expect(phone.locator("#latest")).to_contain_text("= 14")
