"""A turn has one action, and whoever takes it moves only 1 square."""

from app.games.donjon.characters.profile import Profile
from app.games.donjon.gifts.thief import moves_before_and_after_acting, rogue_speed
from app.games.donjon.health.hit_points import require_standing
from app.games.donjon.numbers import numbers_of
from app.games.donjon.turns.turn import Turn, require_turn
from app.rules.draft import Draft


def may_act(one: Profile, turn: Turn) -> bool:
    """« Les déplacements ». Once a turn, and not after a longer move than an action allows."""
    return not turn.acted and turn.moved <= squares_before_acting(one)


def squares_before_acting(one: Profile) -> int:
    return rogue_speed(one.sheet, squares_with_action(one))


def squares_in_turn_with_action(one: Profile, turn: Turn) -> int:
    """The most that whoever has acted can move in the whole turn."""
    # Ruling: the square comes before the action or after it, and a horse does not multiply it.
    if moves_before_and_after_acting(one.sheet):
        return turn.moved_first + squares_with_action(one)
    return squares_with_action(one)


def squares_with_action(one: Profile) -> int:
    """« Les déplacements ». 1 square, unless a house rule changes it."""
    return numbers_of(one.campaign).squares_with_action


def take_action(draft: Draft, one: Profile) -> None:
    require_standing(draft, one)
    spend_action(draft, one)


def spend_action(draft: Draft, one: Profile) -> None:
    """Standing or not."""
    require_turn(draft, one)
    if turn := Turn.of(draft.campaign, one.id):
        code = "donjon.acted" if turn.acted else "donjon.moved-too-far"
        draft.require(may_act(one, turn), code, "donjon.movement", name=one.name)
        Turn.write(draft, one.id, acted=True, moved_first=turn.moved)
