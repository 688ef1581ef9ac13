"""The other entities that each one refers to, and cannot do without."""

from app.world.campaign import Campaign
from app.world.cards.card import Card, Place
from app.world.character import AWAY, BESTIARY, Character
from app.world.effect import Effect
from app.world.entity import Entity
from app.world.feature import Feature, FeatureSighting
from app.world.fights.encounter import Encounter
from app.world.fights.fight import Fight
from app.world.scene import Door, Drawing, Light, RevealedArea, Token, Walls, Zone
from app.world.seats.bin_item import BinItem
from app.world.seats.note import Note
from app.world.seats.seat import Claim
from app.world.setup import Setup
from app.world.torch import Torch
from app.world.waiting.call import Call


def has_broken_reference(campaign: Campaign, entity: Entity) -> bool:
    """Whether it rests on something that the campaign does not have."""
    characters, scenes = campaign.characters, campaign.scenes
    match entity:
        case Setup(scene=scene) | Zone(scene=scene) | Walls(scene=scene) | Door(scene=scene):
            return scene not in scenes
        case RevealedArea(scene=scene) | Drawing(scene=scene) | Light(scene=scene):
            return scene not in scenes
        case Feature(scene=scene) | FeatureSighting(scene=scene):
            return scene not in scenes
        case Token(scene=scene, character=character):
            return scene not in scenes or character not in characters
        case Encounter(scene=scene):
            return scene not in ("", *scenes)
        case Character(shelf=shelf):
            return not any(
                shelf in some for some in (("", BESTIARY, AWAY), campaign.encounters, scenes)
            )
        case Card(place=Place.CHEST, holder=chest) if chest not in campaign.features:
            return True
        case Card(design=design):
            return design not in campaign.designs
        case Effect(character=character, other=other):
            return character not in characters or (bool(other) and other not in characters)
        case Call(character=character) | Torch(character=character):
            return character not in characters
        case Fight(order=order):
            return not characters.keys() >= set(order)
        case Claim(seat=seat) | Note(author=seat) | BinItem(owner=seat):
            return seat not in campaign.seats
    return False
