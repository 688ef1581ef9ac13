"""Copying from another of a GM's campaigns."""

import io

import pytest
from PIL import Image

from app.games import GAMES
from app.referee.transfer.copying import Picks
from tests.helpers.server.driver import Caller

EVERYTHING = {group: ["*"] for group in Picks.model_fields}


def copy(into, source, **picks):
    return into.post({"token": source.reply["token"], **picks}, to="/copies")


def named(things, name):
    return next(each for each in things if each["name"] == name)


@pytest.fixture
def fresh(client):
    return Caller.open_campaign(client, sample=False)


def test_a_hero_comes_with_its_picture_cards_and_effects_and_one_undo_takes_it_back(
    gm, player, fresh
):
    Image.new("RGB", (8, 8), "red").save(file := io.BytesIO(), "PNG")
    hero, portrait = named(gm.heroes(), "Milava")["id"], gm.upload(file.getvalue())
    gm.do("fight.end")
    player.do("character.pick", character=hero)
    gm.do("character.edit", character=hero, field="portrait", value=portrait)
    gm.do("character.affect", characters=[hero], impact={"kind": "afflict", "condition": "blinded"})
    there, before = gm.get(), fresh.get()
    copy(fresh, gm, heroes=[hero]).raise_for_status()

    def belongings(state, holder):
        cards = [(c["name"], c["impacts"]) for c in state["cards"] if c["holder"] == holder]
        return cards, [e["condition"] for e in state["effects"] if e["character"] == holder]

    [twin] = fresh.get()["characters"]
    assert (twin["player"], twin["sheet"]) == (None, named(there["characters"], "Milava")["sheet"])
    assert belongings(fresh.get(), twin["id"]) == belongings(there, hero)
    assert fresh.fetch(f"/pictures/{portrait}").status_code == 200
    assert gm.get() == there
    fresh.do("journal.undo")
    assert fresh.get() == before | {"seq": before["seq"] + 2}


def test_scenes_tables_and_house_rules_are_copied_and_stay_from_players(gm, fresh):
    setting = GAMES["ruines"].book.settings[0]
    gm.do("campaign.house-rule", setting=setting.id, value=setting.book + 1)
    gm.do("table.edit-cell", table="terrains", row="plain", column="name", value="Steppe")
    gm.do("table.create", name="Omens", rows=[{"roll": "1", "result": "Crows"}])
    gm.do("scene.create", name="Crypt", layout="grid", walls=[[0, 0, 3, 0]])
    zone, other, *_ = (each["id"] for each in gm.get()["scenes"][0]["zones"])
    gm.do("zone.border", zone=zone, other=other, open=False)
    gm.do("design.save", design={"name": "Relic"})
    for _ in range(2):
        copy(fresh, gm, **EVERYTHING | {"heroes": []}).raise_for_status()
    here, there = fresh.get(), gm.get()
    assert (here["house_rules"], here["tables"]) == (there["house_rules"], there["tables"])
    assert named(here["scenes"], "Crypt")["walls"] == [[0, 0, 3, 0]]
    assert [card["name"] for card in here["cards"]].count("Relic") == 1
    assert {one["shelf"] for one in here["shelved"]} == {"bestiary"}
    assert any(scene["borders"] for scene in here["scenes"])
    for scene in here["scenes"]:
        zones = {zone["id"] for zone in scene["zones"]}
        assert all(zones >= {*key.split("~")} for key in scene["borders"])
    seen = str(fresh.invite("Malo").get())
    assert not [word for word in ("Crypt", "Omens", "Relic", "wolf") if word in seen]


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_sample_can_be_copied_and_its_pages_open(client, game):
    source, fresh = (Caller.open_campaign(client, sample, game) for sample in (True, False))
    before = len(fresh.heroes())
    copy(fresh, source, **EVERYTHING).raise_for_status()
    assert len(fresh.heroes()) - before >= len(source.heroes()) > 0
    table = client.get(fresh.reply["seat_url"]).headers["location"]
    for tab in ("table", "sheets", "cards", "prepare"):
        assert client.get(f"{table}?tab={tab}").status_code == 200


def test_it_takes_the_gm_of_both_and_another_game_lends_no_character(client, gm, player, fresh):
    assert copy(fresh, player, **EVERYTHING).status_code == 403
    assert copy(player, fresh, **EVERYTHING).status_code == 403
    assert copy(fresh, gm).json()["code"] == "copying.nothing"
    other = Caller.open_campaign(client, False, "aqua-somnia")
    assert copy(other, gm, heroes=[gm.heroes()[0]["id"]]).status_code == 404
    copy(other, gm, **EVERYTHING).raise_for_status()
    assert (len(other.get()["scenes"]), other.heroes()) == (len(gm.get()["scenes"]) + 1, [])
