"""Finds the fighters around one, without measuring the way to all the others."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from math import nan
from typing import Self

import numpy as np
from numpy.typing import NDArray

from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.character import Character

Block = tuple[int, int]
"""A square of the map, by column and row."""
OFF_CENTRE = 1.2
"""How much further apart two tokens can be than the middles of their squares or hexagons."""


@dataclass(frozen=True, eq=False)
class Crowd:
    members: tuple[tuple[int, Character], ...]
    """Each with its number, in rising order."""
    points: NDArray[np.float64]
    """NaN for one who is off the map."""

    @classmethod
    def of(cls, campaign: Campaign, members: Mapping[int, Character]) -> Self:
        tokens = (campaign.placed.get(one.id) for one in members.values())
        points = [token.point if token else (nan, nan) for token in tokens]
        return cls(tuple(members.items()), np.array(points, float))

    def outwards_from(self, campaign: Campaign, one: str) -> Iterator[tuple[float, int, Character]]:
        """By the fewest metres that each can be away, however the map counts, then by number."""
        geometry, token = campaign.geometry, campaign.placed.get(one)
        least = np.zeros(len(self.members))
        if geometry and token:
            squares = np.abs(self.points - token.point).max(axis=1)
            # `fmax` gives 0 off the map. The margins are for a grid's squares, and for rounding.
            least = np.fmax(0, (squares - OFF_CENTRE) * geometry.scene.metres - 0.1)
        for at in least.argsort(kind="stable"):
            number, member = self.members[at]
            yield float(least[at]), number, member


def fighters_around(campaign: Campaign, one: str, metres: float) -> Iterator[Character]:
    """All who may be that near, with those who are off the map, and a few more. In no order."""
    blocks, own = _blocks(campaign, metres), _block_of(campaign, one, metres)
    if own is None:
        return iter(campaign.fighters)
    around = product(range(own[0] - 1, own[0] + 2), range(own[1] - 1, own[1] + 2))
    return (campaign.characters[id] for block in (None, *around) for id in blocks.get(block, ()))


@derived
def _blocks(campaign: Campaign, metres: float) -> dict[Block | None, list[str]]:
    blocks: dict[Block | None, list[str]] = {}
    for id in campaign.fight.order if campaign.fight else ():
        blocks.setdefault(_block_of(campaign, id, metres), []).append(id)
    return blocks


def _block_of(campaign: Campaign, character: str, metres: float) -> Block | None:
    """Wide enough to allow for rounding, to the decimetre and to a grid's squares."""
    geometry, token = campaign.geometry, campaign.placed.get(character)
    if geometry is None or token is None:
        return None
    side = (max(0, metres) + 0.1) / geometry.scene.metres + OFF_CENTRE
    return int(token.x // side), int(token.y // side)
