"""What the map shows of a move, and what a drag stands for."""

from app.games.donjon.characters.profile import profile
from app.games.donjon.turns.distances import measured_map
from app.games.donjon.turns.movement import Move, can_move, is_in_the_way, squares_left
from app.games.donjon.turns.turn import Turn, is_playing
from app.rules.hooks.map import MapRules, Terrain
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.scene import Point, Token
from app.world.text import Text

TERRAINS = (
    "floor",
    "paving",
    "ruins",
    "rocks",
    "water",
    "marsh",
    "road",
    "meadow",
    "forest",
    "hill",
)


class DonjonMap(MapRules):
    terrains = tuple(Terrain(id, Text(f"donjon.terrain.{id}")) for id in TERRAINS)
    is_in_the_way = staticmethod(is_in_the_way)

    def walk(self, campaign: Campaign, token: Token, to: Point, /) -> Move | None:
        mover = profile(campaign, campaign.characters[token.character])
        is_counted = campaign.fight and measured_map(campaign)
        return Move(character=mover.id, point=to) if is_counted or not can_move(mover) else None

    def movement_left(self, campaign: Campaign, character: Character, /) -> float:
        mover, geometry = profile(campaign, character), measured_map(campaign)
        turn = Turn.of(campaign, mover.id)
        if not (geometry and turn and is_playing(mover)):
            return 0
        return round(geometry.length_of(squares_left(mover, turn) * geometry.scene.metres), 3)
