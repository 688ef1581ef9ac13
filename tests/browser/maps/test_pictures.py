"""Pictures by picker, drop and paste, and a map from its file to a player's phone."""

import base64
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.helpers.browser.devices import HOME_NETWORK_NAME, caught_up, live
from tests.helpers.browser.table import drawer, named
from tests.helpers.data.pictures import (
    BLUE,
    GREEN,
    RED,
    is_near,
    opened,
    plain,
    saved,
    universal_vtt,
)
from tests.helpers.server.driver import Caller

HAND_OVER = """(target, [type, name, encoded]) => {
    const data = new DataTransfer();
    data.items.add(new File([Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0))], name));
    const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    target.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, init));
}"""
FETCH = 'async (link) => (await fetch(link)).headers.get("content-type")'


def hand_over(target, how, content, name="file"):
    target.evaluate(HAND_OVER, [how, name, base64.b64encode(content).decode()])


def pick(zone, content, name="file.png"):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    zone.locator("[type=file]").first.set_input_files(file)


def colour_of(element):
    shot = opened(element.screenshot()).convert("RGB")
    return shot.getpixel((shot.width // 2, shot.height // 2))


def loaded(image):
    expect(image).not_to_have_js_property("naturalWidth", 0)
    return image


def test_a_player_gives_their_hero_a_face_over_plain_http(devices, gm, player, milava):
    table, phone = devices.sit(gm), devices.blank(phone=True)
    phone.goto(player.reply["seat_url"].replace("127.0.0.1", HOME_NETWORK_NAME))
    live(phone).locator('.tabs [data-for="sheets"]').tap()
    phone.get_by_label("Portrait and emblem").tap()
    field = phone.locator(f"#edit-{milava}-portrait")
    pick(field, b"<svg/>")
    expect(field).to_contain_text("SVG drawings are not accepted")
    pick(field, plain(GREEN))
    medal = table.locator(".unit", has_text="Milava").locator(".medal img")
    assert is_near(colour_of(loaded(medal)), GREEN)
    expect(field).not_to_contain_text("SVG")

    phone.get_by_label("Remove: Portrait").tap()
    expect(medal).to_have_count(0)
    hand_over(phone.locator(".sheet h3").first, "drop", plain(BLUE))
    assert is_near(colour_of(loaded(medal)), BLUE)
    assert named(gm, "Milava")["token_picture"] == ""

    for card in gm.get()["cards"]:
        if card.get("holder") == milava:
            seq = gm.do("card.edit", card=card["id"], design={"picture": gm.upload(plain())})
    caught_up(phone, seq)
    assert len(re.findall(rb"/Type\s*/Page\b", phone.pdf(format="A4"))) == 1


def test_a_cards_picture_outlasts_pushes_and_an_early_save(devices, gm, player, milava):
    page, held = devices.sit(player), []
    page.locator('.top [data-look="tab=sheets"]').click()
    page.locator(f'[data-look="drawer=card&subject={milava}"]').click()
    page.locator(f'[data-look="drawer=card-form&subject={milava}"]').click()
    drawer(page).get_by_label("Name", exact=True).fill("Lantern")
    hand_over(drawer(page).get_by_label("Name", exact=True), "paste", plain(BLUE))
    loaded(preview := drawer(page).locator(".preview img"))
    drawer(page).locator('[name="design.kind"]').select_option("item")
    expect(drawer(page).locator("#traits-item")).to_be_attached()
    caught_up(page, gm.do("chat.say", text="Hurry up"))
    assert is_near(colour_of(preview), BLUE)

    page.route("**/pictures", lambda route: held.append(route))
    with page.expect_request("**/pictures"):
        pick(drawer(page), plain(RED))
    expect(drawer(page).get_by_role("progressbar")).to_be_visible()
    drawer(page).get_by_role("button", name="Create").click()
    held[0].continue_()
    art = page.locator(".holdings li", has_text="Lantern").locator("img")
    assert is_near(colour_of(loaded(art)), RED)


@pytest.fixture
def newcomer(client):
    return Caller.open_campaign(client, sample=False)


def test_a_dropped_map_opens_backstage(devices, newcomer):
    page = devices.sit(newcomer)
    page.locator('.top [data-look="tab=prepare"]').click()
    hand_over(page.locator("#prepare h2"), "drop", universal_vtt(), "wine_cellar.dd2vtt")
    expect(page.locator(".backstage")).to_contain_text("Wine cellar")
    [scene] = (scene for scene in newcomer.get()["scenes"] if not scene["active"])
    assert (scene["fog"], scene["sight"], len(scene["walls"])) == (True, True, 6)

    page.locator('.top [data-look="tab=prepare"]').click()
    expect(tile := page.locator(f"#tile-{scene['id']}")).to_contain_text("8 × 4 squares")
    thumbnail = page.evaluate(FETCH, tile.locator("image").get_attribute("href"))
    assert thumbnail == "image/jpeg"


def test_huge_map(devices, newcomer):
    """9046 × 12050 is scaled down, and shows on a phone."""
    huge = Image.new("P", (9046, 12050))
    huge.putpalette(GREEN)
    reply = newcomer.send("/imports", saved(huge, compress_level=1), kind="map").json()
    newcomer.do("scene.open", scene=reply["scene"])
    player = newcomer.invite("Inès")
    player.do("character.make", name="Ysolde")
    # 32 megapixels in the same proportions: each side is multiplied by √(32 / 109.0043).
    assert player.get()["scenes"][0]["picture"].endswith("-4901x6528")

    canvas = devices.sit(player, phone=True).locator(".board canvas")
    expect(canvas).to_have_attribute("data-sharp", "true")
    shot = opened(canvas.screenshot()).convert("RGB")
    green = sum(count for count, colour in shot.getcolors(2**20) if is_near(colour, GREEN, by=30))
    assert green > shot.width * shot.height / 3
