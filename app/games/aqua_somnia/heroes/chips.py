"""What a hero's status shows of its reputation."""

from collections.abc import Iterator

from app.games.aqua_somnia.sheet import HeroTile, tile_of
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text


def hero_chips(campaign: Campaign, one: Character) -> Iterator[Chip]:
    tile = tile_of(one)
    if isinstance(tile, HeroTile) and tile.proposed:
        yield Chip(
            Text("aqua-somnia.reputation.pending"), "crown", Tone.BRASS, "aqua-somnia.reputation"
        )
