"""A player's token stays on the map."""

import pytest

from app.games import GAMES
from tests.helpers.memory.table import Table, refused


@pytest.mark.parametrize("layout", ["zones", "grid", "free"])
@pytest.mark.parametrize("game", [id for id, game in GAMES.items() if not game.solo])
def test_a_drop_off_the_map_is_refused(game, layout):
    table = Table(game)
    table.do("scene.edit", layout=layout, width=10, height=8)
    table.do("character.create", name="Aude", place=True)
    player, token = table.join("Inès", table.id("Aude")), max(table.campaign.tokens)
    for x, y in ((-0.5, 3.5), (10.5, 3.5), (3.5, -0.5), (3.5, 8.5)):
        with refused("off-the-map"):
            table.do("token.move", token=token, x=x, y=y, by=player)
    table.do("token.move", token=token, x=9.5, y=7.5, by=player)
    assert table.campaign.tokens[token].point == (9.5, 7.5)
