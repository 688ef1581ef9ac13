"""Behind nginx and Caddy. Pitfall: subpath."""

import re

import pytest
from playwright.sync_api import expect

from app.settings import Settings
from tests.helpers.browser.devices import live
from tests.helpers.browser.table import button, drawer, en, look, said, say
from tests.helpers.data.pictures import plain
from tests.helpers.server.driver import HOST_KEY, Caller, free_port
from tests.helpers.services.proxies import PROXIES, SITE, logs, nginx
from tests.programs.search import NGINX
from tests.programs.selection import needs


@pytest.fixture(params=["/", "/jdr/"])
def prefix(request):
    return request.param


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def settings(tmp_path, port, prefix):
    public_url = f"https://{SITE}:{port}{prefix}"
    return Settings(data=tmp_path, host_key=HOST_KEY, public_url=public_url)


@pytest.fixture(params=PROXIES)
def proxy(request, tmp_path, client, port, prefix):
    with request.param(tmp_path, port, prefix, client.base_url.netloc.decode()):
        yield


@pytest.mark.usefixtures("no_workers")
def test_an_evening_behind_a_proxy(proxy, devices, settings, tmp_path):
    gm, player = devices.blank(), devices.blank(phone=True)
    failed = []
    for page in (gm, player):
        page.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
    many_seats = ({"name": f"tablee_seat_{n}", "value": "x" * 80} for n in range(150))
    player.context.add_cookies([{**each, "url": settings.public_url} for each in many_seats])
    gm.goto(f"{settings.public_url}/host?key={HOST_KEY}")
    button(gm, en("lobby.new.sample")).click()
    look(live(gm), "drawer=invite")
    invite = drawer(gm).get_by_role("textbox").input_value()
    assert invite.startswith(f"{settings.public_url}/join/")

    player.goto(invite)
    player.get_by_label(en("lobby.your-name")).fill("Inès")
    button(player, en("lobby.join")).click()
    look(live(player), "tab=journal")
    say(player, "Can you hear me?")
    expect(said(gm, "Can you hear me?")).to_have_count(1)
    assert [cookie["secure"] for cookie in player.context.cookies() if cookie["httpOnly"]] == [True]

    gm.goto(gm.url.partition("?")[0] + "?tab=sheets")
    large = plain() + bytes(2 * 2**20)  # Over nginx's own limit.
    with live(gm).expect_response(re.compile("/pictures/art-")):
        file = {"name": "face.png", "mimeType": "image/png", "buffer": large}
        gm.locator("#pane input[type=file]").first.set_input_files(file)

    look(gm, "drawer=menu")
    look(gm, "drawer=keeping")
    with gm.expect_download() as download:
        gm.get_by_role("link", name=en("keeping.export")).click()
    gm.goto(f"{settings.public_url}/")
    gm.get_by_text(en("lobby.import")).click()
    gm.get_by_label(en("lobby.import.file")).set_input_files(download.value.path())
    button(gm, en("lobby.import.send")).click()
    expect(said(live(gm), "Can you hear me?")).to_have_count(1)
    assert failed == []
    cookies = [cookie["value"] for page in (gm, player) for cookie in page.context.cookies()]
    secrets = HOST_KEY, invite.rpartition("/")[2], *cookies
    assert [secret for secret in secrets if secret in logs(tmp_path)] == []


@needs(NGINX)
def test_pages_move_to_the_other_server_when_theirs_is_killed(
    devices, serve, postgres, port, tmp_path
):
    options = "--data", tmp_path, "--database", postgres.new_database()
    options += "--public-url", f"https://{SITE}:{port}"
    ports = [free_port(), free_port()]

    def start(own):
        server = serve(*options, "--port", str(own), forked=True, TABLEE_HOST_KEY=HOST_KEY)
        server.client.base_url = f"http://127.0.0.1:{own}"
        return server

    servers = list(map(start, ports))
    gm = Caller.open_campaign(servers[0].client)
    with nginx(tmp_path, port, "/", *(f"127.0.0.1:{own}" for own in ports)):
        laptop, phone = devices.sit(gm), devices.sit(gm.invite("Inès"), phone=True)
        look(phone, "tab=journal")
        for server, own in zip(servers, ports, strict=True):
            server.kill()
            say(phone, f"Without {own}")
            expect(said(laptop, f"Without {own}")).to_have_count(1)
            expect(said(phone, f"Without {own}")).to_have_count(1)
            start(own)
