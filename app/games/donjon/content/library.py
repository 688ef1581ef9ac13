"""Each key names the message `donjon.ready.<key>`, and `.text` its description."""

from functools import lru_cache

from app.games.donjon.card_traits import Traits
from app.games.donjon.content.cards import CARDS, MARKET, SPELLS, TREASURE
from app.games.donjon.content.characters import ADVERSARIES, HEROES
from app.games.donjon.sheet import AdversarySheet, HeroSheet
from app.rules.book.library import Figure, Library, ReadyPile, Stack
from app.world.cards.card import Design, PileKind
from app.world.character import Side
from app.world.text import Text, Translate


@lru_cache(maxsize=8)
def library(translate: Translate) -> Library:
    def pile(key: str, cards: list[str], copies: int, kind: PileKind = PileKind.DECK) -> ReadyPile:
        stacks = tuple(Stack(design=designs[card], quantity=copies) for card in cards)
        return ReadyPile(name=_words(translate, key), kind=kind, stacks=stacks)

    designs = {key: _design(translate, key) for key in CARDS}
    figures = {key: _figure(translate, key, designs) for key in (*HEROES, *ADVERSARIES)}
    piles = {
        "spells": pile("spells", SPELLS, 2),
        "treasure": pile("treasure", TREASURE, 1),
        "market": pile("market", MARKET, 3, PileKind.SHOP),
    }
    return Library(figures, designs, piles)


def _words(translate: Translate, key: str) -> str:
    return translate(Text(f"donjon.ready.{key}"))


def _design(translate: Translate, key: str) -> Design:
    fields, text = CARDS[key], _words(translate, f"{key}.text")
    if key in SPELLS:
        text = f"{text} {_words(translate, 'our-spell')}"
    traits = Traits.model_validate(fields["traits"]).to_json()
    worded = {"id": key, "name": _words(translate, key), "description": text, "traits": traits}
    return Design.model_validate(fields | worded)


def _figure(translate: Translate, key: str, designs: dict[str, Design]) -> Figure:
    ready = (HEROES | ADVERSARIES)[key]
    cards, secret = tuple(designs[card] for card in ready.cards), _words(translate, f"{key}.text")
    figure = Figure(name=key.title(), icon=ready.icon, secret=secret, cards=cards)
    if key in HEROES:
        sheet = HeroSheet.model_validate(ready.sheet).to_json()
        return figure.but(side=Side.HERO, sheet=sheet, coins={"gold": 6})
    weapon = _words(translate, f"{key}.weapon")
    sheet = AdversarySheet.model_validate({**ready.sheet, "weapon": weapon}).to_json()
    return figure.but(name=_words(translate, key), sheet=sheet)
