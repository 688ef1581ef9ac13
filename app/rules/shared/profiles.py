"""A game's reading of a character with its cards and effects, made once for each campaign."""

from collections.abc import Callable
from typing import TypeVar

from app.world.campaign import Campaign
from app.world.character import Character

T = TypeVar("T")


def remembered_profile(
    kind: Callable[[Campaign, Character], T], campaign: Campaign, character: Character
) -> T:
    """That of a character who is not the campaign's own, such as an edited copy, is not kept."""
    if campaign.characters.get(character.id) is not character:
        return kind(campaign.twin, character)
    return campaign.remembered((kind, character.id), lambda: kind(campaign.twin, character))
