"""Copies, spreadsheets and pages, when a campaign's sheet is its own."""

import re

import pytest

from app.world.text import Text
from tests.formats.spreadsheets.test_spreadsheets import exported, take
from tests.helpers.memory.table import ENGLISH
from tests.helpers.server.driver import Caller

MARKUP = "<img src=x>{n}"


def copy(into, source, **picks):
    return into.post({"token": source.reply["token"], **picks}, to="/copies")


def named(things, name):
    return next(each for each in things if each["name"] == name)


def pages(gm, *queries):
    table = gm.client.get(gm.reply["seat_url"]).headers["location"]
    found = [gm.client.get(f"{table}?{query}") for query in queries]
    assert {page.status_code for page in found} == {200}
    return "".join(page.text for page in found)


@pytest.fixture
def sample(client):
    return Caller.open_campaign(client, True, "libre")


def test_a_hero_from_another_design_keeps_all_and_gets_it_back_with_that_design(client, sample):
    fresh, idris = Caller.open_campaign(client, False, "libre"), named(sample.heroes(), "Idris")
    fresh.do("libre.save-field", field={"label": "Agility", "kind": "text"})
    copy(fresh, sample, heroes=["*"]).raise_for_status()
    twin = named(fresh.heroes(), "Idris")
    assert twin["sheet"]["numbers"] == idris["sheet"]["numbers"]
    cards = [
        f"drawer={d}&subject={c['id']}" for c in fresh.get()["cards"] for d in ("card", "card-form")
    ]
    html = pages(
        fresh, "tab=cards", "window=game&topic=sheet", f"tab=sheets&character={twin['id']}", *cards
    )
    assert "<dt>role</dt><dd>Pilot</dd>" in html and "defence (not on the sheet)" in html
    crowbar = named(fresh.get()["cards"], "Crowbar")["id"]
    assert fresh.post({"type": "card.use", "card": crowbar}).json()["code"] == "dice.no-such-value"
    copy(fresh, sample, house_rules=["blueprint"]).raise_for_status()
    fresh.do("card.use", card=crowbar)
    assert "<b>15</b>" in pages(fresh, f"tab=sheets&character={twin['id']}")


def test_the_gms_words_stay_text_on_every_page(sample):
    hero = sample.heroes()[0]["id"]
    sample.do("libre.save-die", name="odd", faces=f"{MARKUP} = 0\n{MARKUP} = 0")
    for kind in ("gauge", "number", "computed", "text", "notes", "roll"):
        formula = f"odd #{MARKUP}" if kind == "roll" else f"1[{MARKUP}]"
        field = {"label": MARKUP, "name": f"a_{kind}", "kind": kind, "section": MARKUP}
        sample.do("libre.save-field", field=field | {"formula": formula})
    sample.do("libre.move-field", name="a_gauge", place=1)
    sample.do("libre.roll", character=hero, roll="a_roll")
    drawers = (
        "die&subject=odd",
        "field&subject=a_roll",
        "field",
        "add",
        "call",
        "offer&subject=libre.order",
    )
    html = pages(
        sample, "tab=sheets", "window=game&topic=sheet", *(f"drawer={each}" for each in drawers)
    )
    player = sample.invite("Inès")
    player.do("character.pick", character=hero)
    table = sample.client.get(player.reply["seat_url"]).headers["location"]
    assert "&lt;img src=x&gt;" in (kept := sample.client.get(f"{table}/download").text)
    assert "<img src=x" not in html + kept and 'title="odd">&lt;img src=x&gt;{n}<' in html


def test_a_sheet_without_any_field_still_plays(client):
    gm = Caller.open_campaign(client, False, "libre")
    gm.do("character.create", name="Aude", place=True)
    for name in ("health", "roll", "notes"):
        gm.do("libre.delete-field", name=name)
    gm.do("fight.start")
    drawers = ("call", "affect", "add", "field", f"character&subject={gm.heroes()[0]['id']}")
    tabs = (f"tab={tab}" for tab in ("sheets", "campaign", "prepare&section=bestiary", "rules"))
    assert 'class="gauge"' not in pages(gm, *tabs, *(f"drawer={each}" for each in drawers))


def test_the_bestiarys_columns_are_the_gms_fields(table):
    take(table, "Name,Health,force,Notes\nOgre,30,5,Hungry\nRat,,,", "bestiary")
    assert table.values(table.id("Ogre")) == {
        "health": 30,
        "health_max": 30,
        "force": 5,
        "guard": 12,
    }
    assert table.values(table.id("Rat"))["health"] == 10
    file = exported(table, ENGLISH, "bestiary")
    before = table.state
    take(table, file, "bestiary")
    assert "Health (max),Force,Notes" in str(file) and table.state == before


def test_a_new_gm_is_led_to_the_design_and_a_gauge_asks_for_its_maximum_first(client):
    gm = Caller.open_campaign(client, False, "libre")
    assert "Design the game" in pages(gm, "tab=table")
    gm.do("character.create", name="Aude")
    html = pages(gm, "tab=sheets")
    assert html.index('sheet.numbers.health_max"') < html.index('sheet.numbers.health"')


def test_the_form_of_a_field_offers_a_refill_and_the_section_that_it_will_join(client):
    gm = Caller.open_campaign(client, False, "libre")
    gm.do("libre.save-field", field={"label": "Force", "section": "Body"})
    assert 'name="field.section" value="Body"' in pages(gm, "drawer=field")
    assert re.search(r'name="field.refills"[^>]*checked', pages(gm, "drawer=field&subject=health"))
    assert pages(gm, "window=game&topic=sheet").count(ENGLISH(Text("libre.refills"))) == 1


def test_the_bestiary_calls_numbers_by_their_labels(client):
    gm = Caller.open_campaign(client, False, "libre")
    gm.do("libre.save-field", field={"label": "Sang-froid", "name": "sf"})
    ogre = {"name": "Ogre", "sheet": {"numbers": {"health": 4, "health_max": 30, "sf": 2}}}
    gm.do("character.copy", figure=ogre, shelf="bestiary")
    chips = re.findall(r'class="chip">([^<]+)', pages(gm, "tab=prepare&section=bestiary"))
    assert {"Health 30", "Sang-froid 2"} <= set(chips)
