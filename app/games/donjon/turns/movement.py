"""How far a character moves. With an action in the same turn, see `action.py`."""

import math

from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.profile import Profile, profile
from app.games.donjon.dice import non_zero
from app.games.donjon.effects import Condition, ModifierTarget
from app.games.donjon.health.hit_points import can_fight, require_standing, state_of
from app.games.donjon.numbers import numbers_of
from app.games.donjon.sheet import AdversarySheet, Characteristic
from app.games.donjon.turns.action import squares_in_turn_with_action
from app.games.donjon.turns.distances import measured_map, squares_of
from app.games.donjon.turns.turn import Turn, require_turn
from app.rules.draft import Draft
from app.rules.position import Position
from app.rules.shared.lengths import squares_word
from app.rules.walking import Walk
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.geometry.ways.way import Way
from app.world.journal.entry import Kind
from app.world.refusal import Conflict
from app.world.scene import Token
from app.world.text import Term, total


def movement(one: Profile) -> int:
    """« Les déplacements ». The longest move of a turn. A horse multiplies it by 2 or 3."""
    on_foot = max(0, total(movement_on_foot(one)))
    return on_foot * one.sheet.mount  # The sheet says 2 or 3, or 1 without a horse.


def movement_on_foot(one: Profile) -> tuple[Term, ...]:
    """« Les déplacements ». 5 squares, the Vitesse bonus, and what gear and gifts add."""
    squares = numbers_of(one.campaign).squares  # 5, unless a house rule changes it.
    if isinstance(one.sheet, AdversarySheet):
        squares = one.sheet.movement
    vitesse = bonus(one, Characteristic.VITESSE)
    return Term("", squares), *non_zero(vitesse), *one.modifiers(ModifierTarget.MOVEMENT)


def squares_left(one: Profile, turn: Turn) -> int:
    if not can_move(one):
        return 0
    most = movement(one)
    if turn.acted:
        most = min(most, squares_in_turn_with_action(one, turn))
    return max(0, most - turn.moved)


def can_move(one: Profile) -> bool:
    return can_fight(one) and not one.has(Condition.HELD)


def way_towards(mover: Profile, target: str) -> Way | None:
    """As much of the way to the target's side as it can still walk. None off the map."""
    campaign, turn = mover.campaign, Turn.of(mover.campaign, mover.id)
    if not (measured_map(campaign) and mover.id in campaign.placed and target in campaign.placed):
        return None
    here = Position.of(campaign, mover.id, is_in_the_way)
    squares = squares_left(mover, turn) if turn else math.inf
    return here.towards(campaign.placed[target], squares * here.geometry.scene.metres)


def squares_towards(mover: Profile, target: str) -> int:
    way = way_towards(mover, target)
    return squares_of(way) if way else 0


def is_in_the_way(campaign: Campaign, other: Character) -> bool:
    # Ruling: one can stand over a body.
    return not state_of(profile(campaign, other)).is_dead_or_defeated


class Move(Walk):
    """Moves to a free `point`, or towards a `target`. A player's drag stands for it."""

    type = "donjon.move"
    kind = Kind.MOVE
    rule_id = "donjon.movement"

    def require_free(self, draft: Draft, mover: Character, /) -> None:
        one = profile(draft.campaign, mover)
        require_standing(draft, one)
        require_turn(draft, one)
        draft.require(not one.has(Condition.HELD), "donjon.held", self.rule_id, name=one.name)
        if measured_map(draft.campaign) is None:
            raise Conflict("donjon.off-map", name=one.name)

    def approach(self, here: Position, target: Token, /) -> Way:
        way = way_towards(profile(here.campaign, here.mover), self.target)
        if not (way and way.steps):
            raise Conflict("no-nearer", name=here.mover.named)
        return way

    def spend(self, draft: Draft, here: Position, way: Way, /) -> None:
        if turn := Turn.of(here.campaign, self.character):
            squares = squares_of(way)
            left = squares_left(profile(here.campaign, here.mover), turn)
            word = squares_word(here.campaign, squares)
            draft.require(
                squares <= left, "donjon.too-far", self.rule_id, n=squares, squares=word, left=left
            )
            Turn.write(draft, self.character, moved=turn.moved + squares)
