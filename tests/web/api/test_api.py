from fractions import Fraction

import pytest
from starlette.testclient import WebSocketDenialResponse
from starlette.websockets import WebSocketDisconnect

from tests.helpers.server.driver import HOST_KEY, Caller, bearer

FRENCH = {"Accept-Language": "fr-CA,en;q=0.5"}


def but_seq(state):
    return state | {"seq": None}


def first_roll(seat):
    return next(offer for offer in seat.get("/offers") if offer["odds"])


def test_anyone_reads_the_games_and_their_rules(client):
    assert "ruines" in [game["id"] for game in client.get("/api/v1/games").json()]
    english, french = (client.get("/api/v1/games/ruines/rules", headers=h) for h in ({}, FRENCH))
    assert "ruines.assault" in [rule["id"] for rule in english.json()]
    assert english.json()[0]["text"] != french.json()[0]["text"]


def test_only_the_host_key_opens_a_campaign(client, gm):
    body = {"name": "Mine", "game": "ruines"}
    for headers in ({}, bearer("guess"), gm.headers):
        assert client.post("/api/v1/campaigns", json=body, headers=headers).status_code == 401
    reply = client.post("/api/v1/campaigns", json=body, headers=bearer(HOST_KEY)).json()
    assert reply["seat_url"] == f"http://testserver/seat/{reply['token']}"
    assert reply["invite_url"] == f"http://testserver/join/{reply['invite']}"
    state = Caller(client, reply).get()
    assert (state["id"], state["name"], state["characters"]) == (reply["id"], "Mine", [])


def test_a_newcomer_sees_the_sample_on_its_map(player):
    state = player.get()
    [scene] = (scene for scene in state["scenes"] if scene["active"])
    assert (scene["active"], scene["layout"], scene["walls"]) == (True, "zones", [])
    assert scene["zones"] and state["fight"]
    assert {t["character"] for t in scene["tokens"]} == {c["id"] for c in state["characters"]}


def test_the_library_is_for_the_gm(gm, player):
    gm.do("design.save", design={"name": "Ring"})
    held, everything = player.get()["cards"], gm.get()["cards"]
    assert held and all(card["place"] and card["name"] for card in held)
    assert [card["name"] for card in everything if not card["place"]] == ["Ring"]


def test_a_token_opens_its_own_campaign_only_and_a_cookie_none(client, gm):
    other = Caller.open_campaign(client)
    assert client.get(gm.path, headers=other.headers).status_code == 404
    client.get(gm.reply["seat_url"])
    assert client.get(gm.path).status_code == 401


def test_a_spectator_talks_and_does_not_play(gm):
    spectator = gm.invite("Noé", role="spectator")
    spectator.do("chat.say", text="Bravo")
    reply = spectator.post({"type": "character.pick", "character": gm.heroes()[0]["id"]})
    assert (reply.status_code, reply.json()["code"]) == (403, "spectator")
    assert spectator.get("/offers") == []


def test_only_the_gm_reads_or_renews_the_invite(gm, player):
    assert player.post({}, "/invite").status_code == 403
    assert gm.client.get(f"{gm.path}/invite", headers=player.headers).status_code == 403
    renewed = gm.post({}, "/invite").json()
    assert renewed == gm.get("/invite")
    late = gm.client.post("/api/v1/join", json={"invite": gm.reply["invite"], "name": "Late"})
    assert (late.status_code, late.json()["code"]) == (404, "bad-invite")


def test_an_offer_has_exact_odds_and_fields_with_their_defaults(gm):
    before, offer = gm.get(), first_roll(gm)
    assert list(offer["odds"]) == ["win", "tie", "lose"]
    assert sum(map(Fraction, offer["odds"].values())) == 1
    defaults = {field["name"]: field["default"] for field in offer["fields"]}
    assert defaults
    assert gm.post(offer["command"] | defaults, "/odds").json() == offer["odds"]
    assert gm.post({"type": "chat.say", "text": "Hello"}, "/odds").json() is None
    assert gm.get() == before


def test_offers_are_for_ones_own_characters(gm, player):
    hero = first_roll(gm)["command"]["character"]
    assert player.get("/offers") == []
    gm.do("character.assign", character=hero, seat=player.seat)
    assert {offer["command"]["character"] for offer in player.get("/offers")} == {hero}
    assert {o["command"]["character"] for o in gm.get("/offers", character=hero)} == {hero}


def test_every_offer_can_be_posted_and_undone(gm):
    before = gm.get()
    for offer in gm.get("/offers")[::4]:
        seq = gm.do(**offer["command"])
        gm.do("journal.undo")
        assert but_seq(gm.get()) == but_seq(before), offer
        assert gm.get("/journal", after=seq)[0]["undoes"] == seq


def test_a_question_lists_its_options_to_whoever_may_answer(gm, player):
    question = gm.play_until_asked()
    answers = [offer for offer in gm.get("/offers") if offer["kind"] == "answer"]
    assert {answer["label"] for answer in answers} <= {o["label"] for o in question["options"]}
    assert player.get()["questions"] == [question | {"options": []}]
    assert player.post(answers[0]["command"]).status_code == 403
    assert gm.post(answers[0]["command"]).status_code == 200
    assert gm.post(answers[0]["command"]).json()["code"] == "stale-question"


def test_a_roll_is_in_the_journal_in_the_readers_language(gm, player, dice):
    dice.load(2, 5)
    seq = player.do("dice.roll", expr="2d6+3")
    [entry] = gm.get("/journal", after=seq - 1)
    [roll] = entry["rolls"]
    assert ([die["face"] for die in roll["dice"]], roll["total"]) == ([2, 5], 10)
    assert (entry["kind"], entry["action"], entry["undoes"]) == ("roll", seq, None)
    french = gm.client.get(f"{gm.path}/journal?after={seq - 1}", headers=gm.headers | FRENCH)
    assert french.json()[0]["text"] != entry["text"]


def test_a_rewind_names_the_action_asked_for_and_the_others(gm):
    first, second = (gm.do("campaign.edit", name=name) for name in ("One", "Two"))
    assert gm.post({"type": "journal.undo", "seq": first}).status_code == 409
    gm.do("journal.undo", seq=first, rewind=True)
    [entry] = gm.get("/journal", after=second)
    assert (entry["undoes"], entry["rewinds"]) == (first, [second])


def test_paging_crosses_a_long_run_of_whispers(gm, player):
    start = gm.get()["seq"]
    said = [gm.do("chat.say", text="Before")]
    for _ in range(450):
        gm.do("chat.say", text="Hush", to="gm")
    said += [gm.do("chat.say", text="After") for _ in range(3)]
    assert [e["seq"] for e in player.get("/journal", after=start, limit=2)] == said[:2]
    assert [e["seq"] for e in player.get("/journal", after=said[1], limit=9)] == said[2:]
    assert [e["seq"] for e in gm.get("/journal", after=start)] == [*range(start + 1, said[-1] + 1)]


def test_a_hidden_character_reaches_no_player(gm, player):
    """Pitfall: secret-leak."""
    hero = gm.heroes()[0]["id"]
    player.do("character.pick", character=hero)
    gm.do("character.edit", character=hero, field="secret", value="Zzyzx is her father")
    gm.do("character.create", name="Zzyzx", side="adversary", hidden=True, place=True)
    hidden = gm.get()["characters"][-1]["id"]
    gm.do("character.affect", characters=[hidden], impact={"kind": "wound", "amount": 1})
    known = str([player.get(path) for path in ("", "/journal", "/offers")])
    assert "Zzyzx" not in known and hidden not in known
    assert "Zzyzx" in str(gm.get("/journal"))


def test_the_socket_sends_what_was_missed_and_then_what_happens(gm, player):
    start = gm.do("chat.say", text="Old")
    gm.do("chat.say", text="Missed")
    with player.events(after=start) as socket:
        received = [socket.receive_json()]
        gm.do("chat.say", text="Hush", to="gm")
        gm.do("chat.say", text="Live")
        received.append(socket.receive_json())
    assert received == player.get("/journal", after=start)
    assert "Missed" in received[0]["text"] and "Live" in received[1]["text"]


def test_a_removed_seats_socket_closes(gm, player):
    with player.events(after=gm.get()["seq"]) as socket:
        gm.do("seat.remove", seat=player.seat)
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == 1008
    with pytest.raises(WebSocketDenialResponse) as denied, player.events(after=0):
        pass
    assert (denied.value.status_code, denied.value.json()["code"]) == (401, "seat-removed")


def test_openapi_describes_every_command_and_has_no_loose_reference(client):
    reply = client.get("/api/v1/openapi.json")
    schemas = reply.json()["components"]["schemas"]
    named = {part.partition('"')[0] for part in reply.text.split("#/components/schemas/")[1:]}
    assert named <= schemas.keys()
    assert schemas["Say"]["properties"]["type"] == {"const": "chat.say"}
    assert all(path.startswith("/api/v1/") for path in reply.json()["paths"])
    assert client.get("/docs").status_code == 404
