"""Turns the numbers of a ready card into a design, in the reader's language.

A key names the messages `aqua-somnia.ready.<key>`, its `.text`, and one for each worded trait.
"""

from typing import Any

from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.words import Kind
from app.world.cards.card import Design
from app.world.text import Text, Translate

Fields = dict[str, Any]

METALS = {"c": "copper", "s": "silver", "g": "gold"}
WORDED: dict[str, tuple[str, ...]] = {
    Kind.KIT: ("trait",),
    Kind.FETISH: ("passive", "condition"),
    Kind.WHISTLE: ("calls", "trait"),
}


def card(kind: str, icon: str, quality: str = "", price: str = "", **traits: Any) -> Fields:
    """A price reads "4g", "12s" or "30c"."""
    prices = {METALS[price[-1]]: int(price[:-1])} if price else {}
    return {"kind": kind, "icon": icon, "quality": quality, "prices": prices, "traits": traits}


def used_up(fields: Fields, *impacts: Fields) -> Fields:
    return {**fields, "consumed": True, "impacts": impacts}


def heals(amount: int) -> Fields:
    return {"kind": "heal", "amount": amount}


def wounds(amount: int) -> Fields:
    return {"kind": "wound", "amount": amount}


BONUS_DIE: Fields = {"kind": "afflict", "condition": "bonus-die"}


def worded(translate: Translate, key: str, fields: Fields) -> Design:
    def word(suffix: str = "") -> str:
        return translate(Text(f"aqua-somnia.ready.{key}{suffix}"))

    words = {name: word(f".{name}") for name in WORDED.get(fields["kind"], ())}
    traits = Traits.model_validate({**fields["traits"], **words}).to_json()
    own = {"id": key, "name": word(), "description": word(".text"), "traits": traits}
    return Design.model_validate({**fields, **own})
