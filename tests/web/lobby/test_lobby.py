import re

import pytest

from tests.helpers.server.driver import HOST_KEY, Caller

MARKUP = '"><script>alert(1)</script>'


@pytest.fixture
def host(client):
    assert client.get("/host", params={"key": HOST_KEY}).headers["location"] == "/"
    return client


@pytest.fixture
def invite(gm):
    return gm.reply["invite_url"]


def tables(client):
    return re.findall(r'href="(/t/[^"]+)"', client.get("/").text)


def seat_named(gm, name):
    return next(seat for seat in gm.get()["seats"] if seat["name"] == name)


def test_a_stranger_is_told_how_to_get_in_and_starts_nothing(client):
    assert client.get("/host", params={"key": "guess"}).status_code == 401
    home = client.get("/").text
    assert "How to get in" in home and "<form" not in home
    assert client.post("/", data={"game": "ruines", "sample": "true"}).status_code == 401


def test_the_host_starts_the_sample_without_naming_it(host):
    reply = host.post("/", data={"name": " ", "game": "ruines", "sample": "true"})
    assert reply.status_code == 303
    assert tables(host) == [reply.headers["location"]]


def test_an_empty_campaign_needs_a_name(host):
    reply = host.post("/", data={"name": "", "game": "ruines", "sample": "false"})
    assert reply.status_code == 422
    assert "needs a name" in reply.text and 'aria-invalid="true"' in reply.text
    assert tables(host) == []


def test_a_refused_form_keeps_what_was_typed(host):
    reply = host.post("/", data={"name": "The Ford", "game": "chess"})
    assert reply.status_code == 422
    assert 'value="The Ford"' in reply.text and "not one of the possible choices" in reply.text


def test_the_invite_is_one_form_that_starts_with_the_name(client, invite, player):
    page = client.get(invite).text
    assert page.count("<form") == 1
    assert re.search(r"<input[^>]*>", page)[0].split()[1:3] == ['type="text"', 'name="name"']


def test_the_invite_names_the_game_outside_any_sentence(client):
    """“A game of Free play” would not read."""
    gm = Caller.open_campaign(client, sample=False, game="libre")
    assert "<p>Free play</p>" in client.get(gm.reply["invite_url"]).text


def test_a_name_is_enough(client, gm, invite):
    reply = client.post(invite, data={"name": " Noé "})
    assert reply.headers["location"] == f"/t/{gm.reply['id']}/{seat_named(gm, 'Noé')['id']}"


def test_two_people_want_the_same_hero(client, gm, invite):
    hero = gm.heroes()[0]["id"]
    assert hero in client.get(invite).text
    for name in ("Noé", "Basile"):
        assert client.post(invite, data={"name": name, "hero": hero}).status_code == 303
    assert gm.heroes()[0]["player"] == seat_named(gm, "Noé")["id"]
    assert len(tables(client)) == 2
    page = client.get(invite).text
    assert hero not in page and "Back to your seats" in page


def test_a_watcher_takes_no_hero(client, gm, invite):
    client.post(invite, data={"name": "Noé", "role": "spectator", "hero": gm.heroes()[0]["id"]})
    assert seat_named(gm, "Noé")["role"] == "spectator"
    assert gm.heroes()[0]["player"] is None


def test_a_bad_name_seats_nobody_and_keeps_the_hero(client, gm, invite):
    before, hero = gm.get(), gm.heroes()[1]["id"]
    reply = client.post(invite, data={"name": "x" * 81, "hero": hero})
    assert reply.status_code == 422
    assert "80 characters at most" in reply.text
    assert f'value="{"x" * 81}"' in reply.text and f'value="{hero}" checked' in reply.text
    assert gm.get() == before


@pytest.mark.parametrize(
    ("media_type", "body"),
    [
        ("application/json", b"{}"),
        ("application/x-www-form-urlencoded", b"name=%00"),
        ("application/x-www-form-urlencoded", b"name=" + b"x" * 2_000_000),
        ("multipart/form-data", b"no boundary"),
        ("multipart/form-data; boundary=b", b"not parts"),
    ],
    ids=["json", "null byte", "huge", "no boundary", "garbled"],
)
def test_a_form_that_cannot_be_read_gets_a_page(client, invite, media_type, body):
    reply = client.post(invite, content=body, headers={"Content-Type": media_type})
    assert reply.is_client_error and "<html" in reply.text


def test_the_invite_shows_no_hidden_hero(client, gm, invite):
    gm.do("character.create", name="Zzyzx", hidden=True)
    assert "Zzyzx" not in client.get(invite).text


def test_markup_stays_text(client, gm, invite):
    """Pitfall: live-markup."""
    gm.do("campaign.edit", name=MARKUP)
    gm.do("character.create", name=MARKUP)
    client.post(invite, data={"name": MARKUP})
    pages = [client.get(address) for address in ("/", invite, f"{invite}/again")]
    pages.append(client.post(invite, data={"name": MARKUP * 4}))
    ask = {"seat": seat_named(gm, MARKUP)["id"]}
    pages.append(client.post(f"{invite}/again", data=ask, follow_redirects=True))
    for page in pages:
        assert "&lt;script&gt;" in page.text and "<script>" not in page.text


def test_a_seat_comes_back_once_the_gm_approves(client, gm, player, invite):
    for _ in range(2):
        waiting = client.post(f"{invite}/again", data={"seat": player.seat}).headers["location"]
    [claim] = gm.get()["claims"]
    page = client.get(waiting)
    assert page.status_code == 202 and claim["id"][-4:].upper() in page.text
    assert tables(client) == [] and player.get()["claims"] == []

    gm.do("seat.approve", claim=claim["id"])

    assert [client.get(waiting).headers["location"]] == tables(client)
    assert tables(client)[0].endswith(player.seat)


def test_a_claim_that_is_turned_down_says_so(client, gm, player, invite):
    waiting = client.post(f"{invite}/again", data={"seat": player.seat}).headers["location"]
    gm.do("seat.approve", claim=gm.get()["claims"][0]["id"], approve=False)
    assert "turned down" in client.get(waiting).text
    assert tables(client) == []


def test_the_gms_seat_cannot_be_claimed(client, gm, invite):
    assert client.post(f"{invite}/again", data={"seat": gm.seat}).status_code == 422
    assert gm.get()["claims"] == []


def test_a_dead_invite_is_explained_in_the_readers_language(client):
    reply = client.get("/join/nothing", headers={"Accept-Language": "fr"})
    assert reply.status_code == 404 and "Cette invitation ne fonctionne pas" in reply.text


def test_the_switch_outranks_the_browser_and_comes_back(client):
    reply = client.get("/language/fr", params={"back": "/join/abc"})
    assert reply.headers["location"] == "/join/abc"
    assert '<html lang="fr">' in client.get("/", headers={"Accept-Language": "en"}).text


@pytest.mark.parametrize("back", ["//a.test", "/\\a.test", "/\t/a.test", "https://a.test", ""])
def test_the_switch_never_leaves_the_site(client, back):
    assert client.get("/language/fr", params={"back": back}).headers["location"] == "/"
