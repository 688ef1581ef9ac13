"""However large a fight, asking for its offers costs the server little memory."""

import gc
import json

from app.referee.offers import Offer, each_offer
from app.web.api import replies
from app.web.api.offers import ChoiceReply
from app.world import limits
from tests.helpers.memory.large_casts import table_with_cast
from tests.helpers.server.driver import Caller
from tests.web.table.test_large_casts import muster


def fight_of(client, a_side):
    gm = Caller.open_campaign(client, sample=False)
    for side in ("hero", "adversary"):
        muster(gm.do, side, a_side)
    gm.do("fight.start")
    return gm, [one["id"] for one in gm.get()["characters"]]


def test_a_long_list_comes_in_parts_and_is_each_characters_then_the_tables(client):
    gm, cast = fight_of(client, 12)
    reply = gm.fetch("/offers")
    assert len(reply.content) > 2 * replies.PART_LENGTH
    assert "content-length" not in reply.headers
    table = gm.get("/offers", only="table")
    assert table[-1]["command"]["type"] == "fight.next"
    assert reply.json() == [*(o for one in cast for o in gm.get("/offers", character=one)), *table]
    assert "content-length" in gm.fetch("/offers?only=table").headers
    assert gm.fetch("/offers?only=heroes").status_code == 422


def test_a_list_is_whole_wherever_it_is_cut(monkeypatch):
    items = [ChoiceReply(value=number, label="]") for number in range(5)]
    for length in range(1, 130, 7):
        monkeypatch.setattr(replies, "PART_LENGTH", length)
        for count in (0, 1, 5):
            *early, last = replies.json_parts(items[:count])
            assert json.loads("".join(early) + last) == [dict(each) for each in items[:count]]
            assert not any(part.endswith("]") for part in early)


def test_past_the_limit_the_gm_is_told_how_to_ask(client):
    gm, cast = fight_of(client, 101)
    assert 200 * 200 <= limits.OFFERED_PAIRS < 202 * 202
    for language, words in (("en", "too many offers"), ("fr", "trop d’offres")):
        headers = gm.headers | {"Accept-Language": language}
        refusal = client.get(f"{gm.path}/offers", headers=headers)
        assert refusal.status_code == 413
        assert all(each in refusal.text for each in ("too-many-offers", words, "?character="))
    assert len(gm.get("/offers", character=cast[0])) > 101
    assert gm.get("/offers", only="table")[-1]["kind"] == "turn"
    player = gm.invite("Inès")
    gm.do("character.assign", character=cast[0], seat=player.seat)
    assert len(player.get("/offers")) > 101


def test_offers_that_have_been_read_are_not_kept():
    def offers_alive():
        gc.collect()
        return sum(type(each) is Offer for each in gc.get_objects())

    table = table_with_cast("ruines", 20)
    table.do("fight.start")
    before = offers_alive()
    assert sum(1 for _ in each_offer(table.view())) > 200
    for one in table.campaign.cast:
        table.offers(character=one.id)
    assert offers_alive() <= before
