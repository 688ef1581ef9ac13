"""Heroes and adversaries."""

from enum import StrEnum
from typing import Annotated

from pydantic import StringConstraints

from app.world.entity import Entity, Id, Json, Model, Prose, Title
from app.world.picture import Art
from app.world.scene import Range
from app.world.text import Name
from app.world.visibility import Filtered

Icon = Annotated[str, StringConstraints(pattern=r"^[a-z]{1,20}$")]

BESTIARY = "bestiary"
AWAY = "away"
"""The shelf of what a traveller leaves behind, and finds again if it comes back."""


class Side(StrEnum):
    HERO = "hero"
    ADVERSARY = "adversary"

    @property
    def other(self) -> "Side":
        return Side.ADVERSARY if self is Side.HERO else Side.HERO


class Passport(Model):
    """Of a character that can go from one campaign to another."""

    id: Id
    admitted: bool = True
    """False from its arrival until this campaign's GM lets it in."""
    is_copy: bool = False
    """The original may be in play somewhere else."""


class Character(Entity):
    collection = "characters"
    visibility = Filtered(by="known_characters")

    name: Title
    side: Side = Side.HERO
    icon: Icon = "sabre"
    portrait: Art = ""
    token_picture: Art = ""
    """On the map. Each of the two stands in for the other."""
    player: Id | None = None
    lent_to: Id | None = None
    """A seat that plays it in its player's place, for this game night."""
    master: Id = ""
    """The character that it follows, as a familiar does. Whoever plays that one plays it too."""
    absent: bool = False
    hidden: bool = False
    veiled: bool = False
    """Players see it, but not its numbers."""
    searched: bool = False
    """While it is down, players see all that it carries, whatever its veil."""
    darkvision: Range = 0
    """How far it sees without light, in squares."""
    glow: Range = 0
    """How far it sheds bright light with no end, in squares. Its dim light goes twice as far."""
    shelf: Id = ""
    """While it waits out of play and sight: `BESTIARY`, `AWAY`, an encounter's id or a scene's."""
    passport: Passport | None = None
    secret: Prose = ""
    """The GM's own notes."""
    sheet: Json
    """The game's fields, validated by its sheet model at `sheet_version`."""
    sheet_version: int = 1

    @property
    def named(self) -> Name:
        return Name(self.id, self.name, self.hidden or bool(self.shelf), self.veiled)

    @property
    def is_hero(self) -> bool:
        return self.side is Side.HERO
