"""Ready-made heroes, adversaries and cards, all of our own invention.

Each key names the message `donjon.ready.<key>`, and `.text` its description.
"""

from collections.abc import Callable
from functools import lru_cache

from app.games.donjon.gear import Kind, Traits
from app.games.donjon.library.cards import CARDS, MARKET, TREASURE
from app.games.donjon.library.figures import ADVERSARIES, HEROES
from app.games.donjon.sheet import AdversarySheet, HeroSheet
from app.rules.content.library import Figure, Library, ReadyPile, Stack
from app.world.cards.card import Design, PileKind
from app.world.character import Side
from app.world.text import Text, Translate

Word = Callable[[str], str]


@lru_cache(maxsize=8)
def library(translate: Translate) -> Library:
    def word(key: str) -> str:
        return translate(Text(f"donjon.ready.{key}"))

    def pile(key: str, cards: list[str], copies: int, kind: PileKind = PileKind.DECK) -> ReadyPile:
        stacks = tuple(Stack(design=designs[card], quantity=copies) for card in cards)
        return ReadyPile(name=word(key), kind=kind, stacks=stacks)

    designs = {key: _design(word, key) for key in CARDS}
    figures = {key: _figure(word, key, designs) for key in (*HEROES, *ADVERSARIES)}
    piles = {
        "spells": pile("spells", [key for key, d in designs.items() if d.kind == Kind.SPELL], 2),
        "treasure": pile("treasure", TREASURE, 1),
        "market": pile("market", MARKET, 3, PileKind.SHOP),
    }
    return Library(figures, designs, piles)


def _design(word: Word, key: str) -> Design:
    fields, text = CARDS[key], word(f"{key}.text")
    if fields["kind"] == Kind.SPELL:
        text = f"{text} {word('our-spell')}"
    traits = Traits.model_validate(fields["traits"]).to_json()
    worded = {"id": key, "name": word(key), "description": text, "traits": traits}
    return Design.model_validate(fields | worded)


def _figure(word: Word, key: str, designs: dict[str, Design]) -> Figure:
    icon, cards, sheet = (HEROES | ADVERSARIES)[key]
    held = tuple(designs[card] for card in cards.split())
    figure = Figure(name=key.title(), icon=icon, secret=word(f"{key}.text"), cards=held)
    if key in HEROES:
        hero = HeroSheet.model_validate(sheet)
        return figure.but(side=Side.HERO, sheet=hero.to_json(), coins={"gold": 6})
    foe = AdversarySheet.model_validate({**sheet, "weapon": word(f"{key}.weapon")})
    return figure.but(name=word(key), sheet=foe.to_json())
