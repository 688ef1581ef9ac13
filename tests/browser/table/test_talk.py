"""A scene of talk, and the map in words."""

from playwright.sync_api import expect

from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, enter, look, said
from tests.helpers.server.driver import Caller


def test_a_skill_is_rolled_in_two_taps_and_a_stranger_made_from_a_name(
    devices, gm, player, milava, dice
):
    gm.do("fight.end")
    laptop, phone = devices.sit(gm), devices.sit(player, phone=True)
    look(laptop, "tab=prepare")
    laptop.get_by_label("Kind of scene").select_option("true")
    enter(laptop.locator("#new-scene").get_by_role("textbox"), "The Drowned Hen")
    button(laptop.locator("#scenes li", has_text="The Drowned Hen"), "Open").click()
    expect(phone.get_by_role("heading", name="The Drowned Hen").first).to_be_visible()
    expect(phone.locator(".board")).to_be_hidden()

    laptop.get_by_label("A newcomer’s name").fill("Old Berthe")
    laptop.get_by_label("A newcomer’s name").press("Enter")
    expect(phone.locator("#met")).to_have_text("Old Berthe")

    perception = phone.locator(".quick-rolls button", has_text="Perception")
    expect(phone.locator(".quick-rolls button")).to_have_count(24)
    expect(perception).to_contain_text("41.7%")  # 8 to 12, with a score of 2
    phone.get_by_label("Difficulty").select_option(label="Easy 7")
    expect(perception).to_contain_text("66.7%")
    dice.load(5)
    perception.tap()
    expect(said(laptop, "Perception")).to_contain_text("Milava succeeds")

    button(laptop, "Old Berthe leaves the scene").click()
    expect(phone.locator("#met li")).to_have_count(0)


def test_the_zones_in_words_say_who_is_where_and_take_a_hero_there(devices, gm, player, milava):
    gm.do("fight.end")
    phone = devices.sit(player, phone=True)
    look(phone, "drawer=words")
    mound = (
        drawer(phone)
        .get_by_role("listitem")
        .filter(has=phone.get_by_role("heading", name="The Mound"))
    )
    expect(mound).to_contain_text("1 zone to the north-west")
    expect(mound).to_contain_text("Here: Irka and Svetla.")
    expect(drawer(phone)).not_to_contain_text("Lookout")
    button(phone, "Go there The Mound").tap()
    expect(mound).to_contain_text("Here: Milava, Irka, and Svetla.")


def test_a_dungeon_is_explored_in_words_alone(devices, client):
    gm = Caller.open_campaign(client, sample=False)
    gm.do("scene.edit", layout="grid", width=12, height=3)
    gm.do("wall.create", points=[(6, 0), (6, 3)])
    gm.do("door.create", ends=(6, 1, 6, 2))
    for name, side, x in (("Aude", "hero", 1.5), ("Ghoul", "adversary", 9.5)):
        gm.do("character.create", name=name, side=side)
        gm.do("token.place", character=gm.get()["characters"][-1]["id"], x=x, y=1.5)
    gm.do("scene.edit", sight=True)
    player = gm.invite("Inès")
    player.do("character.pick", character=gm.heroes()[0]["id"])

    phone = devices.sit(player, phone=True)
    look(phone, "drawer=words")
    expect(drawer(phone).locator("h3")).to_have_text(["Aude", "Closed door"])
    button(phone, "Go towards Closed door").tap()
    expect(drawer(phone)).to_contain_text("Next to: Closed door.")
    button(phone, "Open").tap()
    ghoul = drawer(phone).get_by_role("listitem").last
    expect(ghoul).to_contain_text("Ghoul")
    expect(ghoul).to_contain_text("4 squares to the east · column 10, row 2")


def test_a_stranger_made_on_a_spot_in_the_fog_is_never_heard_of(devices, gm, player, milava):
    gm.do("scene.create", name="Crypt", layout="grid", fog=True, show=True, override=True)
    laptop = devices.sit(gm)
    laptop.goto(f"{laptop.url}?drawer=add&subject=2.5,3.5")
    enter(drawer(live(laptop)).get_by_label("Name"), "Ghoul")
    expect(laptop.locator("#order li", has_text="Ghoul")).to_contain_text("out of sight")
    token = gm.get()["scenes"][-1]["tokens"][-1]
    assert (token["x"], token["y"]) == (2.5, 3.5)
    assert "Ghoul" not in f"{player.get()} {player.get('/journal')}"
