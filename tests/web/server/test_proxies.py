"""The manual's set-ups and the compose file's, with the real programs."""

import json
import re
import socket
import ssl
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from websockets.sync.client import connect

from tests.helpers.server.driver import HOST_KEY, Caller, eventually, free_port
from tests.helpers.services import proxies
from tests.helpers.services.proxies import PROXIES, SITE, compose_file, from_the_manual, logs
from tests.programs.search import NGINX
from tests.programs.selection import needs

TRUSTING = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
TRUSTING.check_hostname, TRUSTING.verify_mode = False, ssl.CERT_NONE


@pytest.fixture
def port():
    return free_port()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "proxy").mkdir()
    return tmp_path / "proxy"


@pytest.fixture
def upstream():
    return f"127.0.0.1:{free_port()}"


@pytest.fixture
def start(serve, tmp_path, port, upstream):
    def start(**variables):
        options = "--data", tmp_path / "data", "--port", upstream.partition(":")[2]
        options += "--public-url", f"https://{SITE}:{port}/jdr/"
        server = serve(*options, forked=True, TABLEE_HOST_KEY=HOST_KEY, **variables)
        server.client.base_url = f"http://{upstream}"
        return server

    return start


def ask(port, path, method="GET", scheme="https", **headers):
    with httpx.Client(verify=TRUSTING, trust_env=False, timeout=60) as client:
        return client.request(
            method,
            f"{scheme}://127.0.0.1:{port}{path}",
            headers={"Host": f"{SITE}:{port}", **headers},
            extensions={"sni_hostname": SITE},
        )


@pytest.mark.parametrize("proxy", PROXIES)
def test_a_sub_path_answers_with_or_without_its_slash(proxy, start, folder, port, upstream):
    start()
    with proxy(folder, port, "/jdr/", upstream):
        home = ask(port, "/jdr")
        if home.is_redirect:
            assert home.headers["location"] in ("/jdr/", f"https://{SITE}:{port}/jdr/")
            home = ask(port, "/jdr/")
        styles = re.search(r'rel="stylesheet"\s+href="(/jdr/[^"]+)"', home.text)[1]
        assert ask(port, styles).headers["content-type"].startswith("text/css")
        assert len(ask(port, "/jdr/api/v1/games").json()) > 1


@pytest.mark.parametrize("proxy", PROXIES)
def test_many_cookies_pass_and_too_many_are_told_the_limit(proxy, start, folder, port, upstream):
    gm = Caller.open_campaign(start().client, sample=False)
    cookies = "; ".join(f"tablee_seat_{number}={'x' * 80}" for number in range(1000))
    with proxy(folder, port, "/jdr/", upstream):
        assert ask(port, "/jdr/", Cookie=cookies).status_code == 200
        with connect(
            f"wss://{SITE}:{port}/jdr{gm.path}/events",
            sock=socket.create_connection(("127.0.0.1", port)),
            ssl=TRUSTING,
            additional_headers=gm.headers | {"Cookie": cookies},
        ) as events:
            assert json.loads(events.recv(30))["seq"] == 1
        refused = ask(port, "/jdr/", Cookie=cookies * 2)
        assert refused.status_code == 431 and "131072" in refused.text


@pytest.mark.parametrize("proxy", PROXIES)
def test_no_secret_is_logged_and_failures_are(proxy, start, folder, port, upstream):
    server = start(TABLEE_SHOW_KEY="false")
    gm = Caller.open_campaign(server.client, sample=False)
    token, invite, cookie = gm.reply["token"], gm.reply["invite"], "a-cookies-secret"
    headers = {
        "Cookie": f"tablee_host={cookie}",
        "Referer": f"https://{SITE}/jdr/join/{invite}",
        **gm.headers,
    }
    visits = [
        ("GET", f"/jdr/host?key={HOST_KEY}"),
        ("GET", f"/jdr/seat/{token}"),
        ("GET", f"/jdr/join/{invite}"),
        ("POST", f"/jdr/join/{invite}/again?proof={cookie}"),
        ("GET", f"/jdr/language/fr?back=/join/{invite}"),
        ("GET", f"/jdr{gm.path}/journal"),
        # Links that were damaged on their way.
        ("GET", f"/jdr/host%3Fkey={HOST_KEY}"),
        ("GET", f"/jdr/Seat/{token}"),
        ("GET", f"/seat/{token}"),
    ]

    def statuses():
        with ThreadPoolExecutor(len(visits)) as threads:
            replies = threads.map(lambda visit: ask(port, visit[1], visit[0], **headers), visits)
            return [reply.status_code for reply in replies]

    with proxy(folder, port, "/jdr/", upstream):
        assert statuses()[:3] == [303, 303, 200]
        printed = server.kill()
        assert set(statuses()[:-1]) <= {502, 503}
        ask(port, "/jdr/healthz")
        eventually(lambda: "connection refused" in logs(folder).lower())
    written = logs(folder) + printed
    assert [secret for secret in (HOST_KEY, token, invite, cookie) if secret in written] == []
    for path in ("/jdr/host?", "/jdr/seat/", f"/jdr{gm.path}/journal"):
        assert re.search(rf'"{re.escape(path)}".*\b50[23]\b', written)


@needs(NGINX)
def test_nginx_logs_no_link_that_came_without_tls(folder, port, upstream):
    with proxies.nginx(folder, port, "/jdr/", upstream, plain=(plain := free_port())):
        reply = ask(plain, "/jdr/seat/a-secret", scheme="http")
        assert reply.headers["location"] == f"https://{SITE}/jdr/seat/a-secret"
        assert "a-secret" not in eventually(lambda: logs(folder))


def test_the_services_keep_the_hosts_key_out_of_their_output():
    services = compose_file()["services"].values()
    shown = [each["environment"]["TABLEE_SHOW_KEY"] for each in services if "build" in each]
    assert shown == ["false"] * 3
    assert "\nEnvironment=TABLEE_SHOW_KEY=false\n" in from_the_manual("ini")
