"""Whom `/w` names. It never guesses between two people."""

import re
from collections import defaultdict

from app.referee.view.fog import in_the_fog
from app.world import limits
from app.world.campaign import Campaign
from app.world.line import GM
from app.world.refusal import Invalid
from app.world.user_input.search import folded

GM_NAMES = ("gm", "mj")
_QUOTED = re.compile(r'(?:"([^"]+)"|“([^”]+)”|«([^»]+)»|\[([^\[\]]+)\])')
_AFTER_NAME = re.compile(r"(?:,|\s*:(?!\S))?\s*")


def hearer(campaign: Campaign, text: str) -> tuple[str, int]:
    """The `to` that the text begins by naming, and where its words begin. Raises `Invalid`."""
    if not text:
        raise Invalid("chat.whisper.empty", field="text")
    if quoted := _QUOTED.match(text):
        typed = {quoted.end(): quoted[0][1:-1]}
    else:
        words = re.finditer(r"[^\s,:]+", text[: 2 * limits.NAME_LENGTH])
        typed = {word.end(): text[: word.end()] for word in words}
    whole, first = _directory(campaign)
    named = _matches(typed, whole) or _matches(typed, first)
    if not named:
        known = tuple(seat.name for seat in campaign.people)
        name = next(iter(typed.values()), text)[: limits.NAME_LENGTH].strip()
        raise Invalid("chat.whisper.unknown", field="text", name=name, known=known)
    if len(named) > 1:
        names = tuple(campaign.seats[id].name for id in named)
        raise Invalid("chat.whisper.ambiguous", field="text", names=names, name=names[-1])
    [(id, end)] = named.items()
    if not (words_said := _AFTER_NAME.sub("", text[end:], count=1)):
        raise Invalid("chat.whisper.empty", field="text")
    return GM if campaign.seats[id].is_gm else id, len(text) - len(words_said)


def _directory(campaign: Campaign) -> tuple[dict[str, list[str]], dict[str, list[str]]]:
    """Seats by their whole names and those of their heroes, then by first names."""
    unseen = in_the_fog(campaign)
    heroes = (one for one in campaign.party if not (one.named.secret or one.id in unseen))
    whole, first = defaultdict(list), defaultdict(list)
    for name, seat in (
        *((name, campaign.gm) for name in GM_NAMES),
        *((seat.name, seat) for seat in campaign.people),
        *((one.name, campaign.controller(one.id)) for one in heroes),
    ):
        whole[_key(name)].append(seat.id)
        first[_key(name).partition(" ")[0]].append(seat.id)
    return whole, first


def _matches(typed: dict[int, str], seats: dict[str, list[str]]) -> dict[str, int]:
    """Each seat that is named, and where the longest of its names ends."""
    return {id: end for end, name in typed.items() for id in seats.get(_key(name), ())}


def _key(name: str) -> str:
    return " ".join(folded(name).removeprefix("@").split())
