"""With stand-ins for `cloudflared` and the DNS: nothing here leaves this machine."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.hosting.tunnel import cloudflared, dns_wait
from app.settings import Settings
from app.world import limits
from tests.helpers.server.driver import HOST_KEY, eventually
from tests.helpers.server.invite_drawer import WIFI, fake_adapters, hosting, is_listening
from tests.helpers.services.cloudflare import BACK, LOST, NAME, PUBLIC, fake_cloudflare


@pytest.fixture(autouse=True)
def cloudflare(tmp_path, monkeypatch):
    with fake_cloudflare(tmp_path, monkeypatch) as cloudflare:
        yield cloudflare


@pytest.fixture
def host(settings):
    with hosting(settings) as host:
        yield host


def open_tunnel(host, at=""):
    host.press("POST", "tunnel", at).raise_for_status()
    assert host.sees("tunnel", "on")


def from_afar(visitor="203.0.113.7"):
    return {"Host": NAME, "X-Forwarded-Proto": "https", "X-Forwarded-For": visitor}


def cookie_given(host, origin):
    link = f"{origin}/seat/{host.gm.reply['token']}"
    return host.gm.client.get(link, headers=from_afar()).headers["set-cookie"]


@pytest.mark.parametrize("meddler", ["file", "variable"])
def test_it_publishes_this_server_however_the_machine_is_set_up(
    host, cloudflare, tmp_path, monkeypatch, meddler
):
    monkeypatch.setenv("HOME", str(tmp_path))
    if meddler == "file":
        (tmp_path / ".cloudflared").mkdir()
        (tmp_path / ".cloudflared/config.yml").write_text("ingress:\n  - service: hello_world\n")
    else:
        monkeypatch.setenv("TUNNEL_HELLO_WORLD", "true")
    open_tunnel(host)
    origin = cloudflare.started()[1]
    assert origin.startswith("http://127.0.0.1:")
    assert "The Ford" in host.gm.client.get(f"{origin}/join/{host.gm.reply['invite']}").text


def test_it_opens_on_a_network_that_blocks_udp(host, cloudflare):
    (cloudflare.notes / "no-udp").touch()
    open_tunnel(host)
    assert host.invites_to() == PUBLIC


def test_the_link_waits_for_its_name_and_no_resolver_is_asked_early(host, cloudflare):
    record = cloudflare.names.records.pop(f"{NAME}.")
    host.press("POST", "tunnel")
    eventually(lambda: cloudflare.names.misses >= 3)
    assert host.stage("tunnel") == "starting" and NAME not in host.drawer()
    cloudflare.names.records[f"{NAME}."] = record
    assert host.sees("tunnel", "on") and host.invites_to() == PUBLIC
    assert cloudflare.names.cached_misses == []


def test_a_name_that_never_comes_is_a_failure(host, cloudflare, monkeypatch):
    monkeypatch.setattr(cloudflared, "TIMEOUT_SECONDS", 2)
    monkeypatch.setattr(dns_wait, "UNANSWERED_SECONDS", 0)
    del cloudflare.names.records[f"{NAME}."]
    host.press("POST", "tunnel")
    assert host.sees("tunnel", "failed") and cloudflare.has_ended()


def test_a_network_that_lets_no_question_out_gets_its_link_after_a_wait(
    host, cloudflare, monkeypatch
):
    monkeypatch.setattr(dns_wait, "UNANSWERED_SECONDS", 0.2)
    del cloudflare.names.records[f"{NAME}."]
    cloudflare.names.is_intercepted = True
    open_tunnel(host)
    assert cloudflare.names.cached_misses == []


@pytest.mark.parametrize(
    "line",
    [
        LOST,
        "INF Retrying connection in up to 2s connIndex=0",
        'WRN Connection terminated error="connection with edge closed" connIndex=0',
        'ERR Register tunnel error from server side error="Unauthorized" connIndex=0',
    ],
)
def test_a_cut_tunnel_says_so_until_it_is_back(host, cloudflare, line):
    open_tunnel(host)
    cloudflare.say(line)
    assert host.sees("tunnel", "lost") and NAME not in host.drawer()
    cloudflare.say(BACK)
    assert host.sees("tunnel", "on") and host.invites_to() == PUBLIC


def test_what_a_visitor_asked_for_is_neither_shown_nor_believed(host, cloudflare):
    open_tunnel(host)
    failed = f'ERR Request failed error="EOF" dest="{PUBLIC}/seat/a-secret {BACK}"'
    cloudflare.say('ERR Serve tunnel error error="no route"', failed)
    assert host.sees("tunnel", "lost") and "no route" in host.drawer()
    cloudflare.say("INF Retrying connection in up to 4s connIndex=0", failed)
    assert "a-secret" not in host.drawer() and host.stage("tunnel") == "lost"


@pytest.mark.parametrize(
    "options",
    [{"host": WIFI}, {"proxies": "10.9.8.7"}, {"public_url": "http://attic.test:8000"}],
    ids=lambda options: next(iter(options)),
)
def test_the_tunnel_is_believed_whatever_the_options(cloudflare, tmp_path, options):
    settings = Settings(data=tmp_path / "data", host_key=HOST_KEY, **options)
    with hosting(settings, settings.host) as host:
        open_tunnel(host)
        origin = cloudflare.started()[1]
        assert "Secure" in cookie_given(host, origin)

        def try_key(key, visitor):
            headers = from_afar(visitor)
            return host.gm.client.get(f"{origin}/host", params={"key": key}, headers=headers)

        for _ in range(limits.WRONG_KEYS.burst + 1):
            refused = try_key("mistyped", "203.0.113.7")
        assert refused.status_code == 429
        assert try_key(HOST_KEY, "203.0.113.8").status_code == 303


def test_opened_from_the_home_network_it_outlives_it_and_lends_it_no_trust(
    host, cloudflare, monkeypatch
):
    fake_adapters(monkeypatch)
    host.press("POST", "network")
    open_tunnel(host, host.at(WIFI))
    origin = cloudflare.started()[1]
    with host.socket(origin) as socket:
        assert "Secure" not in cookie_given(host, host.at(WIFI))
        host.press("DELETE", "network").raise_for_status()
        assert socket.ping().wait(30)
    assert "Secure" in cookie_given(host, origin)


def test_double_taps_leave_nothing_running(host, cloudflare):
    with ThreadPoolExecutor() as taps:
        list(taps.map(host.press, ["POST"] * 2, ["tunnel"] * 2))
        assert host.sees("tunnel", "on")
        replies = list(taps.map(host.press, ["DELETE"] * 2, ["tunnel"] * 2))
    assert [reply.status_code for reply in replies] == [204, 204]
    assert host.stage("tunnel") == "off" and cloudflare.has_ended()
    assert not is_listening(cloudflare.started()[1])
