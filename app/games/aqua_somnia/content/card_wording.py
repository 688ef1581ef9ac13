"""Turns the numbers of a ready card into a design, in the reader's language."""

from typing import Any

from app.games.aqua_somnia.card_traits import CardTraits
from app.games.aqua_somnia.terms import CardKind
from app.world.cards.card import Design
from app.world.text import Text, Translate

# A key names the messages `aqua-somnia.ready.<key>`, its `.text`, and one for each worded trait.
CardFields = dict[str, Any]
_METALS = {"c": "copper", "s": "silver", "g": "gold"}
WORDED: dict[str, tuple[str, ...]] = {
    CardKind.KIT: ("trait",),
    CardKind.FETISH: ("passive", "condition"),
    CardKind.WHISTLE: ("calls", "trait"),
}


def card_fields(
    kind: str, icon: str, quality: str = "", price: str = "", **traits: Any
) -> CardFields:
    """A price reads "4g", "12s" or "30c"."""
    prices = {_METALS[price[-1]]: int(price[:-1])} if price else {}
    return {"kind": kind, "icon": icon, "quality": quality, "prices": prices, "traits": traits}


def used_up(fields: CardFields, *impacts: CardFields) -> CardFields:
    return {**fields, "consumed": True, "impacts": impacts}


def heals(amount: int) -> CardFields:
    return {"kind": "heal", "amount": amount}


def wounds(amount: int) -> CardFields:
    return {"kind": "wound", "amount": amount}


BONUS_DIE: CardFields = {"kind": "afflict", "condition": "bonus-die"}


def ready_design(translate: Translate, key: str, fields: CardFields) -> Design:
    def word(suffix: str = "") -> str:
        return translate(Text(f"aqua-somnia.ready.{key}{suffix}"))

    words = {name: word(f".{name}") for name in WORDED.get(fields["kind"], ())}
    traits = CardTraits.model_validate({**fields["traits"], **words}).to_json()
    own = {"id": key, "name": word(), "description": word(".text"), "traits": traits}
    return Design.model_validate({**fields, **own})
