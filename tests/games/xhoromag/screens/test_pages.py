"""What the reader and a friend are shown."""

import re
from html import unescape

import pytest

from tests.helpers.server.driver import Caller
from tests.helpers.server.pages import moves

GM = re.compile(r"\bMJ\b")


@pytest.fixture
def reader(client):
    return Caller.open_campaign(client, sample=True, game="xhoromag")


def page(client, seat, query=""):
    table = client.get(seat.reply["seat_url"], follow_redirects=True).url
    reply = client.get(f"{table}?{query}")
    assert reply.status_code == 200
    return reply.text


def test_the_reader_never_meets_a_gm(client):
    client.headers["Accept-Language"] = "fr"
    reader = Caller.open_campaign(client, sample=True, game="xhoromag")
    state = reader.get()
    her, bear = (one["id"] for one in state["characters"])
    reader.do("xhoromag.find", character=her, name="Anvil", volume=500, override=True)
    looks = [
        *(f"tab={tab}" for tab in ("table", "sheets", "cards", "rules", "campaign&grid=damage")),
        "tab=campaign",
        f"tab=sheets&character={bear}",
        *(f"drawer={name}" for name in ("menu", "invite", "spreadsheet&subject=table:damage")),
        *(f"drawer={name}&subject={her}" for name in ("card", "card-form")),
        f"drawer=card&subject={state['cards'][0]['id']}",
    ]
    for look in looks:
        text = page(client, reader, look)
        assert not GM.search(text), look
        assert not re.search(r"tab=prepare|drawer=(add|time|pile|character)|\?preview=", text), look


def test_a_friend_watches_and_has_no_controls(client, reader):
    friend = reader.invite("Zoé")
    assert friend.get("/offers") == []
    assert friend.post({"type": "character.make", "name": "Zoé"}).status_code == 403
    text = page(client, friend)
    assert "to win the fight" in text and "xhoromag.assault" not in text


def test_several_enemies_are_not_passed_off_as_one(client, reader):
    assert "63.4%" in page(client, reader)
    her = reader.heroes()[0]["id"]
    reader.do("xhoromag.meet", character=her, name="<b>Wolf", skill=20, endurance=20)
    text = page(client, reader)
    assert "against Snowdrift bear alone" in text and "to win the fight" not in text
    assert 'class="odds partial"' in text and "the whole fight is harder" in text
    assert "<b>Wolf" not in text


@pytest.mark.rule("xhoromag.damage-table")
def test_a_pasted_table_is_the_one_that_is_played(client, reader):
    lines = [["Avantage Offensif", *range(16)], ["-1 et moins", *[-4] * 16], ["0 à 3", *[9] * 16]]

    def paste(rows):
        text = "\n".join("\t".join(map(str, row)) for row in rows)
        assert reader.send("/imports", text.encode(), kind="table", table="damage").is_success
        return page(client, reader)

    short = "\n".join("\t".join(map(str, row[:-1])) for row in lines).encode()
    assert reader.send("/imports", short, kind="table", table="damage").status_code == 422
    assert "only one side is ever hit" in paste([lines[0], lines[2]])
    text = paste(lines)
    assert "only one side" not in text and "not the book’s" not in text
    reader.do("xhoromag.assault", character=reader.heroes()[0]["id"])
    assert reader.get()["characters"][1]["sheet"]["endurance"] == 70 - (9 + 4 - 1)


def test_her_own_sheet_opens_first_even_in_a_fight(client, reader):
    assert f'id="sheet-{reader.heroes()[0]["id"]}"' in page(client, reader, "tab=sheets")


def test_the_flag_is_lit_on_a_paragraph_that_has_a_bookmark(client, reader):
    assert "btn icon marked" not in (text := page(client, reader)) and 'id="mark"' in text
    reader.do("xhoromag.mark", character=reader.heroes()[0]["id"], note="Before the bear")
    assert "btn icon marked" in (text := page(client, reader)) and "Before the bear" in text


def test_an_empty_campaign_offers_the_ready_heroines_and_tells_a_friend_to_wait(client):
    reader = Caller.open_campaign(client, sample=False, game="xhoromag")
    assert page(client, reader).count("xhoromag.pick") == 3
    assert "as soon as it has a heroine" in page(client, reader.invite("Zoé"))


def test_with_no_heroine_each_tab_says_where_she_is_made(client):
    reader = Caller.open_campaign(client, sample=False, game="xhoromag")
    for tab in ("sheets", "cards"):
        assert "She is made in the Table tab" in page(client, reader, f"tab={tab}")


def test_her_sheet_asks_for_the_maximum_of_endurance_before_its_value(client, reader):
    text = page(client, reader, "tab=sheets")
    assert text.index('sheet.endurance_max"') < text.index('sheet.endurance"')


def test_the_damage_table_leads_back_to_the_fight(client, reader):
    assert 'data-look="grid=&tab=table"' in unescape(
        page(client, reader, "tab=campaign&grid=damage")
    )


def test_a_friend_has_no_bin_and_is_not_the_one_who_is_hit(client, reader):
    assert "drawer=bin" in page(client, reader, "drawer=menu")
    text = page(client, reader.invite("Zoé"), "drawer=menu")
    assert "drawer=bin" not in text and "underlined: the heroine is" in text


def test_each_way_to_equip_a_weapon_says_where_it_goes(client, reader):
    lance = {"name": "Lance", "kind": "weapon"}
    reader.do("card.give", character=reader.heroes()[0]["id"], design=lance)
    card = max(each["id"] for each in reader.get()["cards"])
    reader.do("card.move", card=card, place="bag", override=True)
    ways = [label for label in moves(reader, card) if label.startswith("Equip")]
    assert len(ways) == 3 and "Equip" not in ways
