"""How a copy of something ready-made enters a campaign."""

import re
from collections.abc import Iterable

from app.rules.book.library import Figure, ReadyPile
from app.rules.cards.money import credit
from app.rules.cards.moving import create_card, give
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.campaign import Campaign
from app.world.cards.card import Pile, Place, Spot
from app.world.character import Character

NUMBERED = re.compile(r"(.+) ([0-9]{1,4})")
LONGEST_STEM = 74
"""What a name can keep of its 80 characters, with a number after it."""


def add_character(
    draft: Draft, figure: Figure, shelf: str = "", old: Character | None = None
) -> Character:
    """Makes a character of the figure, or makes over an `old` one, with new copies of its cards."""
    fields = {name: getattr(figure, name) for name in ("name", "side", "icon", "secret", "sheet")}
    blank = old or Character(id=draft.new_id(), name=figure.name, shelf=shelf, sheet={})
    character = blank.but(**fields)
    draft.put(character)
    for design in figure.cards:
        if game_of(draft).cards.comes_equipped(design):
            create_card(draft, design, Spot(Place.EQUIPPED, character.id))
        else:
            give(draft, design, character.id)
    if figure.coins:
        credit(draft, draft.campaign.purse(character.id), figure.coins)
    return character


def add_pile(draft: Draft, ready: ReadyPile) -> Pile:
    pile = draft.put(Pile(id=draft.new_id(), name=ready.name, kind=ready.kind, role=ready.role))
    for stack in ready.stacks:
        create_card(draft, stack.design, pile.stock, stack.quantity)
    return pile


def on_shelf(campaign: Campaign, shelf: str) -> list[Character]:
    return list(campaign.where(Character, "shelf", shelf))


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
