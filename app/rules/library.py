"""What a game ships ready-made, and how a copy of it enters a campaign."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from pydantic import Field

from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.card import Card, Design
from app.world.character import Character, Icon, Side
from app.world.entity import Json, Model, Prose, Title

NUMBERED = re.compile(r"(.+) ([0-9]{1,4})")
LONGEST_STEM = 74
"""What a name can keep of its 80 characters, with a number after it."""


class Figure(Model):
    """A character with its cards, complete in itself: it belongs to no campaign."""

    name: Title
    side: Side = Side.ADVERSARY
    icon: Icon = "dagger"
    secret: Prose = ""
    sheet: Json = Field(default_factory=dict)
    cards: tuple[Design, ...] = Field(default=(), max_length=40)


@dataclass(frozen=True, slots=True)
class Library:
    """It is never stored. A campaign holds only the copies that were taken from it."""

    figures: Mapping[str, Figure] = field(default_factory=dict)
    designs: Mapping[str, Design] = field(default_factory=dict)


def enter(draft: Draft, figure: Figure, shelf: str = "") -> Character:
    """Makes a character of the figure, with new copies of its cards."""
    fields = figure.model_dump(exclude={"cards"})
    character = draft.put(Character(id=draft.new_id(), shelf=shelf, **fields))
    for design in figure.cards:
        give(draft, design, character.id)
    return character


def give(draft: Draft, design: Design, holder: str) -> Card:
    """The card gets a design of its own, so that editing either leaves the other alone."""
    own = draft.put(design.but(id=draft.new_id()))
    return draft.put(draft.game.new_card(draft.new_id(), own, holder, draft.campaign))


def on_shelf(campaign: Campaign, shelf: str) -> list[Character]:
    return [one for one in campaign.characters.values() if one.shelf == shelf]


def stem_of(name: str) -> str:
    """The name without its number."""
    return numbered[1] if (numbered := NUMBERED.fullmatch(name)) else name


def next_names(name: str, taken: Iterable[str], count: int = 1) -> list[str]:
    """Numbered on from those taken. One alone of its kind keeps its name as it is."""
    stem = stem_of(name)[:LONGEST_STEM].rstrip()
    kin = [other for other in taken if stem_of(other)[:LONGEST_STEM].rstrip() == stem]
    if count == 1 and not kin:
        return [name]
    last = max((int(found[2]) if (found := NUMBERED.fullmatch(k)) else 1 for k in kin), default=0)
    return [f"{stem} {last + place}" for place in range(1, count + 1)]
