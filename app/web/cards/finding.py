"""What a search for cards looks at."""

from collections.abc import Callable

from app.rules.game import Game
from app.web.language import language
from app.world.card import Design


def words_on_cards(game: Game, lang: str) -> Callable[[Design], str]:
    """The words on a card's face: its name, its kind and its description."""
    kinds = {kind.value: language(lang)(kind.label) for kind in game.card_kinds}
    return lambda design: f"{design.name} {kinds.get(design.kind, '')} {design.description}"
