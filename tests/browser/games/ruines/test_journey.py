"""A journey, between the GM's laptop and a player's phone."""

from playwright.sync_api import expect

from tests.helpers.browser.table import enter
from tests.helpers.server.driver import Caller


def step(page, name):
    return page.locator("#panel button", has_text=name)


def pack(page, name):
    """A hero's food, then their fatigue."""
    return page.locator(".packs li", has_text=name).locator(".cost b")


def test_a_whole_stage_over_a_terrain_of_the_gms(devices, client, dice):
    gm = Caller.open_campaign(client, sample=False)
    for name, sheet in (("Aude", {"levels": {"orientation": 7}}), ("Bastien", {"farmer": True})):
        gm.do("character.create", name=name, sheet=sheet)
    player = gm.invite("Inès")
    player.do("character.pick", character=gm.heroes()[1]["id"])
    laptop, phone = devices.sit(gm), devices.sit(player, phone=True)

    laptop.locator('.top [data-look="tab=campaign"]').click()
    laptop.locator("#grids").get_by_role("button", name="Terrains").click()
    enter(laptop.locator("form[id^=add-]").get_by_role("textbox").first, "Marsh")
    marsh = laptop.get_by_role("row", name="Marsh")
    difficulty = marsh.get_by_label("Orientation")
    difficulty.fill("hard")
    difficulty.press("Enter")
    expect(marsh.get_by_role("alert").filter(has_text="whole number")).to_be_visible()
    difficulty.fill("13")
    difficulty.press("Enter")
    expect(laptop.locator("#feed")).to_contain_text("is now 13")

    laptop.locator('.top [data-look="tab=table"]').click()
    laptop.get_by_role("button", name="Set out on a journey").click()
    laptop.get_by_label("Stage 1").select_option(label="Marsh")
    laptop.get_by_label("Stage 2").select_option(label="Forest")
    expect(laptop.get_by_label("Stage 3")).to_be_visible()
    laptop.locator("#drawer .act").click()
    expect(pack(phone, "Aude")).to_have_text(["6", "0"])

    dice.load(8)
    step(phone, "Roll the danger").click()
    expect(laptop.locator(".tally b")).to_have_text("14")
    expect(step(phone, "Force the encounter")).to_have_count(0)
    step(phone, "Go round").click()
    # Aude's 9, less Bastien's fatigue, reaches 13 on 8 faces.
    expect(step(phone, "Find the way")).to_contain_text("66.7%")
    dice.load(12)
    step(phone, "Find the way").click()
    step(phone, "Easy route").click()
    expect(step(phone, "Search ruins")).to_contain_text("It takes 8 points, and the party has 4.")
    expect(step(phone, "Search ruins")).to_be_disabled()

    step(phone, "Hunt").click()
    phone.locator("#drawer").get_by_label("Aude").check()
    expect(phone.locator("#drawer .odds")).to_have_text("33.3%")
    dice.load(11)
    phone.locator("#drawer .act").click()
    expect(pack(laptop, "Bastien")).to_have_text(["5", "3"])
    step(phone, "Make camp").click()
    expect(pack(phone, "Aude")).to_have_text(["4", "1"])
    for label, value in (("Food", "4"), ("Fatigue", "1")):
        vital = phone.locator(".vital", has_text=label)
        expect(vital).to_be_in_viewport()
        expect(vital).to_contain_text(value)
    step(phone, "End the stage").click()
    expect(laptop.locator(".stages [aria-current]")).to_have_text("Forest")

    step(laptop, "Play a scene").click()
    expect(phone.locator("#panel")).to_be_hidden()
    laptop.get_by_role("button", name="Resume the journey").click()
    laptop.locator("#drawer .act").click()
    expect(step(phone, "Roll the danger")).to_be_visible()


def test_the_gm_rolls_for_each_hungry_hero_while_a_spectator_watches(devices, client, dice):
    gm = Caller.open_campaign(client, sample=False)
    for name in ("Aude", "Bastien"):
        gm.do("character.create", name=name)
    gm.do("ruines.set-out", stages=["plain"])
    laptop = devices.sit(gm)
    phone = devices.sit(gm.invite("Zoé", role="spectator"), phone=True)
    expect(step(phone, "Roll the danger")).to_be_disabled()

    dice.load(1, 12, 12, 12)
    for name in ("Roll the danger", "Force the", "Back on the road", "Find the way", "Easy route"):
        step(laptop, name).click()
    step(laptop, "Arrive").click()
    expect(phone.locator("#panel")).to_contain_text("Still to roll: Aude and Bastien.")
    step(laptop, "Aude rolls").click()
    step(laptop, "Bastien rolls").click()
    expect(laptop.locator("#feed")).to_contain_text("the party has arrived")
    expect(phone.get_by_role("heading", name="Journey’s end")).to_be_in_viewport()
    expect(step(phone, "Back to the map")).to_have_count(0)
    step(laptop, "Back to the map").click()
    expect(phone.locator("#panel")).to_be_hidden()
