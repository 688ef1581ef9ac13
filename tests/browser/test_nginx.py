"""Pitfall: subpath. A real nginx with TLS, on loopback, set up as the manual says."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import suppress

import pytest
import trustme
from playwright.sync_api import expect

from app.settings import Settings
from tests.browser.devices import HOME_NETWORK_NAME, live
from tests.browser.table import button, drawer, en, look, said, say
from tests.files import plain
from tests.serving import HOST_KEY, ROOT, eventually, free_port

CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log error.log;
events {{}}
http {{
  client_body_temp_path temp; proxy_temp_path temp;
  fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
  server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate site.pem; ssl_certificate_key site.pem;
    access_log off;
    {location}
  }}
}}
"""


@pytest.fixture(params=["/", "/jdr/"])
def prefix(request):
    return request.param


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def settings(tmp_path, port, prefix):
    public_url = f"https://{HOME_NETWORK_NAME}:{port}{prefix}"
    return Settings(data=tmp_path, host_key=HOST_KEY, public_url=public_url)


@pytest.fixture
def nginx(tmp_path, client, port, prefix):
    manual = (ROOT / "docs/remote-play.md").read_text("utf-8")
    location = re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
    location = location.replace("/jdr/", prefix).replace(
        "http://127.0.0.1:8000", str(client.base_url)
    )
    (tmp_path / "nginx.conf").write_text(CONFIGURATION.format(port=port, location=location))
    certificate = trustme.CA().issue_cert(HOME_NETWORK_NAME)
    certificate.private_key_and_cert_chain_pem.write_to_path(tmp_path / "site.pem")
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")

    def is_listening():
        assert process.poll() is None, (tmp_path / "error.log").read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen(
        [program, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]
    ) as process:
        try:
            yield eventually(is_listening)
        finally:
            process.terminate()


def test_an_evening_behind_nginx(nginx, devices, settings, tmp_path):
    gm, player = devices.blank(), devices.blank(phone=True)
    failed = []
    for page in (gm, player):
        page.on("response", lambda reply: reply.status >= 400 and failed.append(reply.url))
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
