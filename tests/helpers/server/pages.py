"""Reads the table page as a seat gets it."""

import re
from html import unescape
from urllib.parse import urlsplit

MESSAGE_KEY = re.compile(r"\b(?:table|ruines|refusal|board|lobby|rule)\.[a-z][\w.-]+")


def fetch(seat, route="", language="en", **focus):
    path = seat.client.get(seat.reply["seat_url"]).headers["location"]
    return seat.client.get(path + route, params=focus, headers={"Accept-Language": language})


def page(seat, route="", **focus):
    return fetch(seat, route, **focus).raise_for_status().text


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def drawer(seat, name, subject, **focus):
    return page(seat, drawer=name, subject=subject, **focus).partition('role="dialog"')[2]


def moves(seat, card):
    """The command of each button that can be pressed, by what the button says."""
    pattern = r"<button[^>]*name=\"command\" value='([^']*)'([^>]*)>(.*?)</button>"
    found = re.findall(pattern, drawer(seat, "card", card), re.DOTALL)
    return {words(label): body for body, rest, label in found if "disabled" not in rest}


def sit(client, caller):
    return client.get(urlsplit(caller.reply["seat_url"]).path).headers["location"]


def words_of(client, path, language="fr", **focus):
    reply = client.get(path, params=focus, headers={"Accept-Language": language})
    words = unescape(re.sub(r"<[^>]*>", " ", reply.raise_for_status().text))
    assert not MESSAGE_KEY.search(words)
    return words
