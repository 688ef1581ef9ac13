"""Words and numbers have the room that they need, and nothing useless takes it."""

from playwright.sync_api import expect

from tests.helpers.browser.table import assault_button, button, drawer, look, named, option
from tests.helpers.server.driver import Caller

OVERFLOWS = "all => all.some((each) => each.scrollWidth > each.clientWidth + 1)"


def test_a_phone_fits_each_screen_from_an_empty_table_to_a_sheet(devices, client):
    gm = Caller.open_campaign(client, sample=False, game="escarmouche")
    phone = devices.sit(gm.invite("Inès"), phone=True, language="fr")
    assert not phone.locator("#order").is_visible()

    look(phone, "drawer=help")
    expect(drawer(phone)).to_be_visible()
    assert not drawer(phone).locator('[data-look="drawer=keys"]').is_visible()
    phone.keyboard.press("Escape")

    look(phone, "drawer=make")
    ready = drawer(phone).locator(".ready .choice")
    expect(ready.first).to_be_visible()
    assert not ready.evaluate_all(OVERFLOWS)

    ready.first.tap()
    numbers = phone.locator(".basics").get_by_role("textbox")
    expect(numbers).to_have_count(4)
    life, maximum, agility, force = (box.bounding_box()["y"] for box in numbers.all())
    assert life == maximum < agility == force


def test_the_bars_heading_takes_one_line_and_gives_way_to_several_targets(devices, client):
    gm = Caller.open_campaign(client, sample=False, game="donjon")
    gm.invite("Marie-Charlotte").do("character.make", name="Aude de Montfaucon")
    gm.do("character.create", name="Capitaine des brigands", side="adversary", place=True)
    gm.do("fight.start")
    while gm.get()["fight"]["turn"] != gm.heroes()[0]["id"]:
        gm.do("fight.next")
    laptop = devices.sit(gm, language="fr")
    heading = laptop.locator("#who h2")
    expect(heading).to_contain_text("Capitaine des brigands")
    assert heading.bounding_box()["height"] < 30

    gm.do("character.create", name="Brigand", side="adversary", count=2, place=True)
    expect(laptop.locator("#targets button")).to_have_count(3)
    who, targets = (laptop.locator(id).bounding_box()["width"] for id in ("#who", "#targets"))
    assert who < targets


def test_the_pinned_answer_points_to_those_that_it_covers(devices, gm, player, milava, dice):
    phone = devices.sit(player, phone=True)
    dice.load(4, 8)
    assault_button(phone).tap()
    expect(option(phone, "accept")).to_be_in_viewport()
    button(phone, "More choices").tap()
    expect(button(phone, "More choices")).to_be_hidden()
    covered, pinned = (way.bounding_box() for way in phone.locator(".ways > .way").all()[-2:])
    assert covered["y"] + covered["height"] <= pinned["y"]
    assert gm.get()["questions"]


def test_the_techniques_share_a_row_and_a_cards_first_line_spares_its_time(devices, client):
    gm = Caller.open_campaign(client, sample=False, game="escarmouche")
    gm.do("character.create", name="Aude", place=True)
    gm.do("character.create", name="Thug", side="adversary", place=True)
    gm.do("fight.start")
    laptop = devices.sit(gm, language="fr")
    techniques = laptop.locator("#bar .act")
    expect(techniques).to_have_count(4)
    assert len({each.bounding_box()["y"] for each in techniques.all()}) == 1

    aude, thug = (named(gm, name)["id"] for name in ("Aude", "Thug"))
    gm.do("escarmouche.attack", character=aude, target=thug, override=True)
    line, time = (laptop.locator(f".roll {it}").first.bounding_box() for it in (".event", "time"))
    assert line["y"] < time["y"] + time["height"] and line["x"] + line["width"] <= time["x"]
