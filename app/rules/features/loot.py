"""What can be looted: a chest, or the body of an adversary."""

from app.rules.cards.moving import is_on_the_body
from app.rules.draft import Draft
from app.rules.features.placing import find_feature
from app.rules.game import Game, game_of
from app.rules.shared.doers import is_beside
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.character import Character
from app.world.feature import Feature, FeatureKind
from app.world.refusal import Conflict
from app.world.scene import Token

Container = Feature | Character


def find_container(draft: Draft, id: str) -> Container:
    one = draft.campaign.characters.get(id)
    if one is None:
        return find_feature(draft, id, FeatureKind.CHEST)
    if not is_a_body(game_of(draft), draft.campaign, one):
        raise Conflict("not-a-body", name=one.named)
    return one


def is_a_body(game: Game, campaign: Campaign, one: Character) -> bool:
    """A fallen adversary. What a player's own carries is theirs to give."""
    is_the_gms = not (one.is_hero or one.shelf) and campaign.controller(one.id).is_gm
    return is_the_gms and game.status(campaign, one).down


def is_open(container: Container) -> bool:
    return container.opened if isinstance(container, Feature) else container.searched


def loot_in(game: Game, campaign: Campaign, container: Container) -> list[tuple[Card, Design]]:
    held = campaign.held_by(container.id)
    return [(c, d) for c, d in held if c.place is Place.CHEST or is_on_the_body(game, c, d)]


def is_within_reach(campaign: Campaign, one: Character, container: Container) -> bool:
    """Beside it, even outside a fight: a few steps could cross a trap."""
    here, geometry = campaign.placed.get(one.id), campaign.geometry
    if isinstance(container, Character):
        there = campaign.placed.get(container.id)
    else:
        there = Token(id="", scene=container.scene, character="", x=container.x, y=container.y)
    if there is None:
        return not campaign.where(Token, "character", container.id)
    return geometry is None or (here is not None and is_beside(geometry, here, there))
