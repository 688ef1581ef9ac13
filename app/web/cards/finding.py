"""What a search for cards looks at."""

from collections.abc import Callable

from app.referee.view import View
from app.web.language import language
from app.world.card import Design
from app.world.search import matches


def finder(view: View, lang: str, query: str) -> Callable[[Design], bool]:
    """The words on a card's face: its name, its kind and its description."""
    kinds = {kind.value: language(lang)(kind.label) for kind in view.game.card_kinds}
    return lambda design: matches(
        query, design.name, kinds.get(design.kind, ""), design.description
    )
