"""Each game's sample, played on hexagons."""

import pytest

from tests.games.aqua_somnia.test_bot import AquaBot
from tests.games.donjon.bot import DonjonBot
from tests.games.escarmouche.bot import EscarmoucheBot
from tests.games.libre.bot import LibreBot
from tests.helpers.data.hexagons import middles
from tests.helpers.memory.bot import RuinesBot


@pytest.mark.parametrize("kind", [RuinesBot, AquaBot, DonjonBot, EscarmoucheBot, LibreBot])
@pytest.mark.parametrize("way", ["pointed", "flat"])
def test_play_goes_on_and_nobody_leaves_the_middles(kind, way):
    bot = kind(seed=len(way))
    table = bot.table
    table.do("scene.edit", layout="hex", hexagons=way)
    scene = table.campaign.scene
    spots = set(middles(scene.width, scene.height, way == "flat"))
    for _ in range(60):
        bot.play()
        assert {token.point for token in table.campaign.placed.values() if token.size <= 1} <= spots
