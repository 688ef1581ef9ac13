"""The lists of a big library are sorted and searched once, and not after each command."""

import json

from app.web.api import state
from app.web.cards.library import patterns
from app.web.prepare.lists import creatures
from tests.helpers.memory.large_libraries import counted_calls, table_with_library
from tests.helpers.memory.table import FRENCH


def names(table, query):
    seen = table.view()
    cards = [each.design.name for each in patterns(seen, "fr", query) if each.is_own]
    return cards, [each.name for each in creatures(seen, "fr", query) if each.is_own]


def test_a_command_does_not_have_them_gone_through_again():
    def lists():
        seen = table.view()
        return [of(seen, "fr", query) for query in ("", "29") for of in (patterns, creatures)]

    table = table_with_library(600)
    before = lists()
    table.do("character.edit", character=table.campaign.party[0].id, field="name", value="Aude")
    table.do("scene.create", name="Gué")
    with counted_calls() as calls:
        after = lists()
    assert after == before
    assert calls["alphabetical"] + calls["fold"] < 200
    assert calls["_words_of"] < 50


def test_a_search_wants_every_word_and_follows_the_library():
    table = table_with_library(130)
    assert names(table, "29 EPEE") == (["Épée 29", "Épée 129"], [])
    assert names(table, "ogre 29") == ([], ["Ogre 29", "Ogre 129"])
    table.do("character.edit", character=table.id("Ogre 29"), field="name", value="Troll")
    assert names(table, "ogre 29") == ([], ["Ogre 129"])
    table.do("design.import", designs=[{"name": "Arc", "description": "Vaut 29 épées"}])
    assert names(table, "29 EPEE") == (["Arc", "Épée 29", "Épée 129"], [])
    assert names(table, "")[0][:6] == ["Arc", *(f"Épée {n}" for n in range(126, 130)), "Épée 0"]


def test_the_state_is_encoded_an_item_at_a_time_into_the_same_bytes():
    seen = table_with_library(100).view()
    whole = state._state(seen, FRENCH).model_dump(mode="json")
    with counted_calls() as calls:
        body = state._reply(seen, FRENCH).body.decode()
    assert body == json.dumps(whole, sort_keys=True, ensure_ascii=False, separators=(",", ":"))
    assert calls["iterencode"] > len(whole["cards"]) + len(whole["shelved"]) > 300
