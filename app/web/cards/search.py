"""What a search for cards looks at."""

from collections.abc import Callable

from app.i18n.language import language
from app.rules.game import Game
from app.world.cards.card import Design


def words_on_cards(game: Game, lang: str) -> Callable[[Design], str]:
    """The words on a card's face: its name, its kind and its description."""
    kinds = {kind.value: language(lang)(kind.label) for kind in game.cards.kinds}
    return lambda design: f"{design.name} {kinds.get(design.kind, '')} {design.description}"
