"""Puts the ready content into the reader's language.

Each key, and each weapon of an adversary, names the message `ruines.ready.<key>`.
"""

from collections.abc import Callable
from functools import lru_cache

from app.games.ruines.card_traits import Traits
from app.games.ruines.content.adversaries import ADVERSARIES
from app.games.ruines.content.cards import CARDS, CardFields
from app.games.ruines.content.heroes import HEROES
from app.games.ruines.content.spells import SPELLS, ready_spells
from app.games.ruines.sheet import AdversarySheet, HeroSheet
from app.rules.book.library import Figure, Library
from app.world.cards.card import Design
from app.world.character import Side
from app.world.text import Text, Translate

Wording = Callable[[str], str]


@lru_cache(maxsize=8)
def library(translate: Translate) -> Library:
    def word(key: str) -> str:
        return translate(Text(f"ruines.ready.{key}"))

    cards = {key: _worded(word, key) for key in CARDS}
    cards |= zip(SPELLS, ready_spells(translate), strict=True)
    designs = {key: _design(key, fields) for key, fields in cards.items()}
    figures = {key: _hero(word, key, designs) for key in HEROES}
    figures |= {key: _adversary(word, key) for key in ADVERSARIES}
    return Library(figures, designs)


def _worded(word: Wording, key: str) -> CardFields:
    traits = dict(CARDS[key]["traits"])
    if "feat" in traits:
        traits["feat"] = {**traits["feat"], "name": word(f"{key}.feat")}
    return {**CARDS[key], "name": word(key), "traits": traits}


def _design(key: str, fields: CardFields) -> Design:
    traits = Traits.model_validate(fields["traits"]).to_json()
    return Design.model_validate({**fields, "id": key, "traits": traits})


def _hero(word: Wording, key: str, designs: dict[str, Design]) -> Figure:
    given = HEROES[key]
    flaws = {f"{nth}_flaw": word(f"{key}.{nth}-flaw") for nth in ("first", "second")}
    sheet = HeroSheet.model_validate({**given["sheet"], **flaws, "levels": given["levels"]})
    return Figure(
        name=key.title(),
        side=Side.HERO,
        icon=given["icon"],
        secret=word(f"{key}.notes"),
        sheet=sheet.to_json(),
        cards=tuple(designs[card] for card in given["gear"]),
    )


def _adversary(word: Wording, key: str) -> Figure:
    given = dict(ADVERSARIES[key])
    icon = given.pop("icon")
    arms = {arm: word(given[arm]) for arm in ("weapon", "missile") if arm in given}
    sheet = AdversarySheet.model_validate({**given, **arms})
    return Figure(name=word(key), icon=icon, secret=word(f"{key}.notes"), sheet=sheet.to_json())
