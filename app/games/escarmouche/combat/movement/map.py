"""What the map shows of these rules, and what a drag on it means."""

from collections.abc import Iterator

from app.games.escarmouche.combat.movement.move import Move, is_in_the_way
from app.games.escarmouche.combat.movement.pace import is_rooted, metres_left
from app.games.escarmouche.combat.placement.terrain import TERRAINS
from app.games.escarmouche.combat.techniques.back_to_back import partners_of
from app.games.escarmouche.combat.turn import Phase, Turn, is_at
from app.games.escarmouche.hit_points.thresholds import is_down
from app.rules.hooks.map import MapRules
from app.rules.status import Link
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.layouts import DistanceUnit
from app.world.scene import Point, Token


class EscarmoucheMap(MapRules):
    metres = 3
    terrains = TERRAINS
    is_in_the_way = staticmethod(is_in_the_way)

    def links(self, campaign: Campaign, /) -> Iterator[Link]:
        for fighter in campaign.fighters:
            for partner in partners_of(campaign, fighter):
                if partner.id > fighter.id:
                    yield Link(fighter.id, partner.id, icon="shield")

    def walk(self, campaign: Campaign, token: Token, to: Point, /) -> Move | None:
        """Outside a fight, whoever can move goes anywhere."""
        mover = campaign.characters[token.character]
        if campaign.fight or is_down(mover) or is_rooted(campaign, mover):
            return Move(character=mover.id, point=to)
        return None

    def movement_left(self, campaign: Campaign, character: Character, /) -> float:
        geometry = campaign.geometry
        may_move = is_at(campaign, Phase.MOVE) and Turn.of(campaign, character.id)
        if not may_move or geometry is None or geometry.unit is DistanceUnit.ZONE:
            return 0
        return geometry.length_of(metres_left(campaign, character))
