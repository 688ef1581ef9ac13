import pytest

from app.games import GAMES
from app.games.donjon.characters.forbidden_cards import why_forbidden
from app.games.donjon.encumbrance.limit import cards_over_limit
from tests.helpers.memory.table import ENGLISH, FRENCH

GAME = GAMES["donjon"]


@pytest.mark.parametrize("tongue", [ENGLISH, FRENCH])
def test_every_ready_figure_enters_with_cards_that_it_can_use(table, tongue):
    for figure in GAME.library(tongue).figures.values():
        table.do("character.copy", figure=figure.to_json())
        one = table.profile(max(table.campaign.characters))
        assert len(one.cards) == len(figure.cards)
        assert not cards_over_limit(one) and not any(why_forbidden(one, held) for held in one.cards)
