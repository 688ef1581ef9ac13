import pytest
from fastapi import Request, WebSocket
from starlette.testclient import WebSocketDenialResponse

from app.web.http.signin import seated

OTHER_SITES = [
    {"Origin": "http://elsewhere.test"},
    {"Origin": "http://testserver:8001"},
    {"Origin": "null"},
    {"Origin": "http://["},
    {"Sec-Fetch-Site": "cross-site"},
    {"Sec-Fetch-Site": "same-site"},
    {"Sec-Fetch-Site": "cross-site", "Origin": "null", "HX-Request": "true"},
]
OUR_SITE = [
    {},
    {"Origin": "http://testserver"},
    {"Sec-Fetch-Site": "same-origin"},
    {"Origin": "null", "Sec-Fetch-Site": "same-origin"},
    {"Origin": "null", "HX-Request": "true"},
]


@pytest.fixture
def probe(client):
    """The address at which a seat is told its own name, by any method or on a socket."""

    @client.app.api_route("/probe/{campaign}/{seat}", methods=["GET", "POST"])
    async def by_request(request: Request) -> str:
        return (await seated(request))[1].name

    @client.app.websocket("/probe/{campaign}/{seat}")
    async def by_socket(socket: WebSocket) -> None:
        _, seat = await seated(socket)
        await socket.accept()
        await socket.send_text(seat.name)
        await socket.close()

    return lambda caller: f"/probe/{caller.reply['campaign']}/{caller.seat}"


def test_a_seat_url_signs_in_again_and_again(client, player):
    for _ in range(2):
        reply = client.get(player.reply["seat_url"])
        assert reply.headers["location"] == f"/t/{player.reply['campaign']}/{player.seat}"
    cookie = reply.headers["set-cookie"]
    assert "HttpOnly" in cookie and "SameSite=lax" in cookie and "Secure" not in cookie


def test_one_browser_holds_several_seats_and_no_others(client, gm, player, probe):
    client.get(player.reply["seat_url"])
    assert client.get(probe(gm)).status_code == 401
    client.get(gm.reply["seat_url"])
    assert [client.get(probe(seat)).json() for seat in (gm, player)] == ["GM", "Inès"]


def test_a_token_under_another_seats_cookie_opens_nothing(client, gm, player, probe):
    client.cookies.set(f"tablee_seat_{gm.reply['id']}_{gm.seat}", player.reply["token"])
    assert client.get(probe(gm)).status_code == 401


def test_a_removed_seat_is_told_so(client, gm, player, probe):
    client.get(player.reply["seat_url"])
    gm.do("seat.remove", seat=player.seat)
    for address in (probe(player), player.reply["seat_url"]):
        assert "removed this seat" in client.get(address).text
    assert "My tables" not in client.get("/").text


@pytest.mark.parametrize("headers", OTHER_SITES, ids=str)
def test_another_site_can_link_but_not_post_or_listen(client, gm, probe, headers):
    client.get(gm.reply["seat_url"])
    assert client.get(probe(gm), headers=headers).status_code == 200
    for address in (probe(gm), "/", gm.reply["invite_url"], f"{gm.reply['invite_url']}/again"):
        assert client.post(address, data={"name": "Eve"}, headers=headers).status_code == 403
    with (
        pytest.raises(WebSocketDenialResponse) as denied,
        client.websocket_connect(probe(gm), headers=dict(headers)),
    ):
        pass
    assert denied.value.status_code == 403


@pytest.mark.parametrize("headers", OUR_SITE, ids=str)
def test_our_own_pages_post_and_listen(client, gm, probe, headers):
    client.get(gm.reply["seat_url"])
    assert client.post(probe(gm), headers=headers).json() == "GM"
    with client.websocket_connect(probe(gm), headers=dict(headers)) as socket:
        assert socket.receive_text() == "GM"


def test_a_form_with_no_origin_needs_the_proof_of_its_own_page(client, gm):
    def join(proof):
        address, headers = f"{gm.reply['invite_url']}?proof={proof}", {"Origin": "null"}
        return client.post(address, data={"name": "Eve"}, headers=headers).status_code

    assert [join(""), join("a-guess")] == [403, 403]
    client.cookies.set("tablee_proof", "secret")
    assert [join("a-guess"), join("secret")] == [403, 303]
