"""Paging, search, pins, Markdown and live odds, as the server draws them."""

import html
import re

import pytest

from tests.helpers.data.long_journal import campaign_with_journal, served
from tests.helpers.server.driver import Caller
from tests.helpers.server.large_map import page_socket, pending
from tests.web.table.test_first_evening import drink_a_tonic


def page_of(seat, **focus):
    path = seat.client.get(seat.reply["seat_url"]).headers["location"]
    return seat.client.get(path, params=focus).raise_for_status().text


def items(markup, kind="action"):
    return [int(number) for number in re.findall(rf'<li id="{kind}-(\d+)"', markup)]


def earlier(markup):
    link = re.search(r'hx-get="([^"]+/journal\?[^"]+)"', markup)
    return link and html.unescape(link[1])


def test_long_chat_10_000_entries_are_paged_while_more_arrive_with_no_gap_or_repeat(settings):
    """Pitfall: long-chat."""
    replies = campaign_with_journal(settings, 10_000)
    with served(settings) as client:
        gm, player = (Caller(client, reply) for reply in replies)
        markup = page_of(player)
        read, pages = items(markup), 0
        with page_socket(player) as socket:
            while link := earlier(markup):
                if (pages := pages + 1) % 10 == 0:
                    last = gm.do("chat.say", text="Meanwhile")
                    read += items("".join(pending(socket)))
                markup = client.get(link).text
                read = items(markup) + read
    assert last > 10_030 and read == list(range(1, last + 1))


def test_a_search_goes_on_by_itself_to_the_start_of_the_journal(settings, monkeypatch):
    monkeypatch.setattr("app.web.journal.feed.MOST_SEARCHED", 300)
    replies = campaign_with_journal(settings, 700)
    with served(settings) as client:
        markup, found = page_of(Caller(client, replies[1]), find="ines joins"), []
        while link := earlier(markup):
            assert 'hx-trigger="load, click"' in markup
            found += items(markup := client.get(link).text)
    assert found == [2]


def test_search_ignores_accents_and_case_and_filters_go_by_kind(gm, player):
    said = gm.do("chat.say", text="L’Épée du CŒUR")
    rolled = gm.do("dice.roll", expr="d6 # épée")
    whispered = gm.do("chat.say", text="Une épée maudite", to=player.seat)
    assert items(page_of(player, find="coeur l'epee")) == [said]
    for only, found in (("talk", [said, whispered]), ("rolls", [rolled]), ("private", [whispered])):
        assert items(page_of(player, find="EPEE", only=only)) == found


def test_secret_leak_neither_a_search_nor_a_pin_shows_what_a_seat_may_not_read(gm, player, dice):
    lookout = next(one["id"] for one in gm.get()["characters"] if one["name"] == "Lookout")
    dice.load(424242)
    secrets = {
        "424242": player.do("chat.say", text="/blindroll d999999"),
        "treason": gm.do("chat.say", text="treason", to="gm"),
        "Lookout": gm.do("chat.say", text="Halt", character=lookout),
    }
    for word, action in secrets.items():
        gm.do("journal.pin", action=action)
        assert action in items(page_of(gm, find=word))
        assert items(page_of(player, find=word)) == []
        assert items(page_of(gm, find=word, preview=player.seat)) == []
    known = page_of(player) + str(player.get()) + str(player.get("/journal"))
    assert [word for word in secrets if word in known] == []
    assert items(page_of(player), "moment") == [secrets["424242"], secrets["Lookout"]]


def test_secret_leak_a_blind_roll_looks_the_same_to_its_roller_whatever_it_gave(gm, player, dice):
    def pushed(*faces):
        dice.load(*faces)
        action = player.do("chat.say", text="I listen [[d6!]]", to="blind")
        return re.sub(rf"\b{action}(-\d+)?\b", "N", "".join(pending(socket)))

    with page_socket(player) as socket:
        pending(socket)
        low = pushed(1)
        assert "<b>?</b>" in low and low == pushed(6, 6, 5)


def test_a_live_page_follows_its_search_and_its_pins(gm, player):
    with page_socket(player) as socket:
        socket.send_json({"find": "dragon"})
        assert items("".join(pending(socket))) == []
        gm.do("chat.say", text="A goat")
        dragon = gm.do("chat.say", text="A dragon")
        assert items("".join(pending(socket))) == [dragon]
        gm.do("journal.pin", action=dragon)
        assert items("".join(pending(socket)), "moment") == [dragon]
        gm.do("journal.undo", seq=dragon)
        assert f'id="moment-{dragon}" class="plain undone"' in "".join(pending(socket))


def test_a_search_cleared_during_a_gap_gives_the_whole_journal_back(gm, player):
    said = gm.do("chat.say", text="A goat")
    with page_socket(player, focus='{"find":""}') as socket:
        assert said in items(socket.receive_text())


def test_a_keystroke_is_answered_with_its_odds_and_nothing_else(player):
    with page_socket(player) as socket:
        pending(socket)
        socket.send_json({"typed": "/r 2d6"})
        [push] = pending(socket)
    assert re.findall(r'id="([^"]+)" hx-swap-oob', push) == ["dice-tray", "seq"]
    assert "From 2 to 12, 7 on average" in push
    assert '<th scope="row">7</th><td>16.7%</td><td>58.3%</td>' in push  # 6 and 21 in 36


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("/r ", "Type dice"),
        ("/2d", "stop short, at character 4"),
        ("/999d999kh500", "too long"),
        ("/d6!", "From 1 to ∞, 4.2 on average"),
        ("/-3", "From −3 to −3"),
    ],
)
def test_whatever_is_typed_gets_odds_or_a_reason(player, typed, told):
    assert told in page_of(player, typed=typed).partition('id="forecast"')[2]


def test_the_tray_has_the_games_dice_in_the_readers_language(client):
    gm = Caller.open_campaign(client, sample=False, game="aqua-somnia")
    for tongue, red, other in (("fr", "rouge", "red"), ("en", "red", "rouge")):
        client.headers["Accept-Language"] = tongue
        dice = re.findall(r'data-die="(\w+)"', page_of(gm, tray="dice"))
        assert red in dice and other not in dice and len(dice) == 14


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("**bold** and *slanted*", "<strong>bold</strong> and <em>slanted</em>"),
        ("**[[1+2]]** `[[d6]]`", "<small>1+2</small> <b>3</b></span></strong> <code>[[d6]]</code>"),
        ("2*3*4 and (d6+1)*2*3, *5*", "<p>2*3*4 and (d6+1)*2*3, <em>5</em></p>"),
        ("[[1[<i>]]]", "<small>1[&lt;i&gt;]</small>"),
        ("<img src=x> # no", "<p>&lt;img src=x&gt; # no</p>"),
        ("[a](javascript:alert(1))", "<p>[a](javascript:alert(1))</p>"),
        ("![a](https://example.org/a.png)", '!<a href="https://example.org/a.png"'),
        ("\ue0100\ue010 [[1]]", "<p>\ufffd0\ufffd <span"),
    ],
)
def test_markdown_is_light_and_markup_stays_text(gm, text, drawn):
    gm.do("chat.say", text=text)
    assert drawn in page_of(gm)


def test_dice_that_are_too_many_to_draw_are_counted(gm):
    gm.do("dice.roll", expr="24d6")
    assert not re.search(r"and \d+ more", page_of(gm))
    gm.do("dice.roll", expr="40d6")
    assert "and 16 more" in page_of(gm)


def test_a_die_with_nothing_added_is_not_repeated_beside_its_total(client, dice):
    gm = Caller.open_campaign(client, sample=False, game="donjon")
    drink_a_tonic(gm, dice, face=4)
    markup = page_of(gm)
    assert '<span class="total">4<' in markup and "<b>4</b>" not in markup


def test_a_whisper_to_a_seat_that_has_gone_does_not_turn_public(gm, player):
    gm.do("seat.remove", seat=player.seat)
    assert f'value="{player.seat}" selected' in page_of(gm, to=player.seat)
    assert gm.post({"type": "chat.say", "text": "Psst", "to": player.seat}).status_code == 404
