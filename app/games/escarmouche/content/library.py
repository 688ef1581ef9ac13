"""The ready characters, cards and shop, in the reader's language.

Each key names the message `escarmouche.ready.<key>`.
"""

from collections.abc import Callable
from functools import lru_cache

from app.games.escarmouche.card_traits import Gear, Traits
from app.games.escarmouche.content.cards import CARDS, Values
from app.games.escarmouche.content.characters import ADVERSARIES, HEROES, HEROES_VEHICLES
from app.games.escarmouche.sheet import Sheet
from app.rules.book.library import Figure, Library, ReadyPile, Stack
from app.world.cards.card import Design, PileKind
from app.world.character import Side
from app.world.text import Text, Translate

Word = Callable[[str], str]
POCKET_MONEY = {"copper": 40, "gold": 1}


@lru_cache(maxsize=8)
def library(translate: Translate) -> Library:
    def word(key: str) -> str:
        return translate(Text(f"escarmouche.ready.{key}"))

    designs = {key: _design(word, key, fields) for key, fields in CARDS.items()}
    figures = {
        key: _figure(word, key, fields, designs).but(side=side, coins=coins)
        for side, group, coins in (
            (Side.HERO, HEROES, POCKET_MONEY),
            (Side.HERO, HEROES_VEHICLES, {}),
            (Side.ADVERSARY, ADVERSARIES, {}),
        )
        for key, fields in group.items()
    }
    stock = (Stack(design=d, quantity=1 if d.kind == Gear.SPELL else 5) for d in designs.values())
    shop = ReadyPile(name=word("shop"), kind=PileKind.SHOP, stacks=tuple(stock))
    return Library(figures, designs, {"shop": shop}, reserved=frozenset(HEROES_VEHICLES))


def _design(word: Word, key: str, fields: Values) -> Design:
    traits = Traits.model_validate(fields["traits"]).to_json()
    text = word(f"{key}.text") if fields["kind"] == Gear.SPELL else ""
    words = {"name": word(key), "description": text}
    return Design.model_validate({**fields, **words, "id": key, "traits": traits})


def _figure(word: Word, key: str, fields: Values, designs: dict[str, Design]) -> Figure:
    given = {**fields, "started": True}
    icon, gear = given.pop("icon"), given.pop("gear", ())
    given["skills"] = {word(skill): score for skill, score in given.get("skills", {}).items()}
    given["weapon"] = word(given["weapon"]) if "weapon" in given else ""
    return Figure(
        name=word(key),
        icon=icon,
        secret=word(f"{key}.notes"),
        sheet=Sheet.model_validate(given).to_json(),
        cards=tuple(designs[card] for card in gear),
    )
