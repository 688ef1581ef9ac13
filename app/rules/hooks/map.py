"""What a map means to a game."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import ClassVar

from app.rules.command import Command
from app.rules.hooks.base import Hooks
from app.rules.proposal import Choice
from app.rules.status import Link
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.ways.way import Way
from app.world.scene import Point, Token
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Terrain:
    """A kind of ground. The map draws it from its id."""

    id: str
    label: Text
    hint: Text | None = None
    """What it changes in play."""
    icon: str = ""
    is_boundary: bool = False
    """Only a line around an area, which leaves the ground within it as it is."""


class MapRules(Hooks):
    metres: ClassVar[float] = 1.5
    """The side of a new scene's squares."""
    terrains: ClassVar[tuple[Terrain, ...]] = ()
    weathers: ClassVar[tuple[Choice, ...]] = ()
    skills: ClassVar[tuple[Choice, ...]] = ()
    """Those that a border between zones can test."""

    def links(self, campaign: Campaign, /) -> Iterable[Link]:
        return ()

    def walk(self, campaign: Campaign, token: Token, to: Point, /) -> Command | None:
        """The deed that a player's drag stands for, or None if the move is free."""
        return None

    def walk_warning(self, campaign: Campaign, mover: Character, way: Way, /) -> Text | None:
        """What its player should know before confirming that walk."""
        return None

    def is_in_the_way(self, campaign: Campaign, character: Character, /) -> bool:
        """Whether others have to go round it. It is asked of every token at each move."""
        return True

    def movement_left(self, campaign: Campaign, character: Character, /) -> float:
        """How far it can still move without a roll, in the geometry's unit. 0 shows no reach."""
        return 0

    def position_key(self, campaign: Campaign, token: Token, /) -> Hashable:
        """All that the rules read of where a token stands. While that holds, so do the offers."""
        return token.point
