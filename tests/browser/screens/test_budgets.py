"""How many taps, bytes and messages the table may cost."""

import pytest
from playwright.sync_api import expect

from tests.helpers.browser.devices import caught_up, live
from tests.helpers.browser.table import assault_button, drawer, named, option, said
from tests.helpers.data.pictures import plain
from tests.helpers.server.driver import Caller


def press(control, taps):
    """Returns the `seq` of the command that it sent, once the page shows the result."""
    page = control.page
    with page.expect_response("**/commands") as reply:
        control.click()
    taps.append(control)
    assert reply.value.ok, reply.value.text()
    caught_up(page, reply.value.json()["seq"])


@pytest.mark.parametrize("faces", [(10, 3), (4, 8), (6, 8)], ids=["win", "loss", "tie"])
def test_an_ordinary_assault_takes_three_taps_at_most(
    devices, gm, player, milava, dice, faces, record_property
):
    gm.do("character.edit", character=milava, field="sheet.destiny", value=0)
    page, taps = devices.sit(player, phone=True), []
    dice.load(*faces)
    press(assault_button(page), taps)
    while option(page, "accept").count() and len(taps) <= 3:
        press(option(page, "accept"), taps)
    record_property("taps", len(taps))
    assert len(taps) <= 3
    assert not gm.get()["questions"]
    expect(said(page, "Milava").last).to_contain_text("Grey wolf")


@pytest.mark.parametrize("faces", [(12, 1), (1, 12)], ids=["wolves-win", "wolves-lose"])
def test_five_wolves_turn_takes_ten_of_the_gms_taps_at_most(
    devices, gm, player, dice, faces, record_property
):
    wolves = set_five_wolves_on_the_heroes(gm, player)
    page, taps = devices.sit(gm), []
    dice.load(*faces * 5)
    next_turn = page.locator('#order [data-send*="fight.next"]')

    press(next_turn, taps)
    taps.append(opener := page.locator('[data-look*="ruines.onslaught"]'))
    opener.click()
    press(drawer(page).locator('button[name="command"]'), taps)
    for _ in range(30):
        if not (questions := gm.get()["questions"]):
            break
        if questions[0]["character"] in wolves:
            press(option(page, "accept"), taps)
        else:
            caught_up(page, player.do(**plainest_answer(player)))
    attacks = said(page, "Wolf 1").last.get_by_role("heading")
    expect(attacks).to_contain_text(list(wolves.values()))
    press(next_turn, taps)

    expect(page.get_by_role("heading", name="Round 3")).to_be_visible()
    record_property("taps", len(taps))
    assert len(taps) <= 10


def set_five_wolves_on_the_heroes(gm, player):
    sheet = named(gm, "Grey wolf")["sheet"]
    ford = next(zone for zone in gm.get()["scenes"][0]["zones"] if zone["name"] == "The Ford")
    for one in gm.get()["characters"]:
        if one["side"] == "hero":
            gm.do("character.assign", character=one["id"], seat=player.seat)
            gm.do("character.edit", character=one["id"], field="sheet.protection", value=20)
        else:
            gm.do("character.delete", character=one["id"])
    pack = {"name": "Wolf", "count": 5, "side": "adversary", "sheet": sheet}
    gm.do("character.create", place=True, zone=ford["id"], **pack)
    return {one["id"]: one["name"] for one in gm.get()["characters"] if one["side"] != "hero"}


def plainest_answer(player):
    answers = [offer["command"] for offer in player.get("/offers") if offer["kind"] == "answer"]
    return next(answer for answer in answers if answer["option"] in ("fight", "accept"))


def test_the_table_loads_60_kb_of_gzipped_js_and_css_at_most(devices, gm, record_property):
    record_property("bytes", size := first_load(devices.blank(), gm))
    assert size <= 60_000


def test_so_does_a_dark_dungeon_for_the_gm_and_for_a_player(devices, client, record_property):
    gm = Caller.open_campaign(client, game="donjon")
    player, hero = gm.invite("Inès"), gm.heroes()[0]["id"]
    player.do("character.pick", character=hero)
    gm.do("scene.edit", picture=gm.upload_map(plain(size=(1280, 960))))
    gm.do("scene.edit", sight=True, dark=True)
    gm.do("torch.light", character=hero)
    x, y = next((t["x"], t["y"]) for t in gm.get()["scenes"][0]["tokens"] if t["character"] == hero)
    gm.do("light.create", x=x, y=y - 1, bright=2, dim=4)
    for step, kind in enumerate(("entrance", "stairs", "trap", "chest")):
        gm.do("feature.create", kind=kind, x=x + step, y=y + 1)
    sizes = [first_load(devices.blank(), gm), first_load(devices.blank(phone=True), player)]
    gm.do("fight.end")
    sizes.append(first_load(devices.blank(), gm))
    record_property("bytes", sizes)
    assert max(sizes) <= 60_000


def first_load(page, seat):
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(seat.reply["seat_url"])
    live(page).wait_for_load_state("networkidle")
    code = [each for each in responses if each.request.resource_type in ("script", "stylesheet")]
    assert {each.request.resource_type for each in code} == {"script", "stylesheet"}
    assert {each.headers["content-encoding"] for each in code} == {"gzip"}
    files = {each.url: int(each.headers["content-length"]) for each in code}
    return sum(files.values())


def test_a_moved_token_is_sent_once_and_ahead_of_what_follows_from_it(devices, gm, player, milava):
    pages = [devices.blank(), devices.blank(phone=True)]
    frames = [fragments_sent_to(page) for page in pages]
    for page, seat in zip(pages, (gm, player), strict=True):
        page.goto(seat.reply["seat_url"])
        live(page)
    token = pages[0].locator(f'#pieces [data-character="{milava}"]').get_attribute("data-token")

    for command in (
        {"type": "chat.say", "text": "Before"},
        {"type": "token.move", "token": token, "x": 2, "y": 2},
        {"type": "chat.say", "text": "After"},
    ):
        seq = gm.do(**command)
        for page in pages:
            caught_up(page, seq)
    for received in frames:
        before, after = (
            next(place for place, frame in enumerate(received) if word in frame)
            for word in ("Before", "After")
        )
        move, *rest = received[before + 1 : after]
        assert token in move and 'data-at="[2.0, 2.0]"' in move
        assert len(rest) <= 1 and not any("data-at" in frame for frame in rest)


def fragments_sent_to(page):
    frames = []

    def note(frame):
        if "pong" not in frame[:10]:
            frames.append(frame)

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return frames
