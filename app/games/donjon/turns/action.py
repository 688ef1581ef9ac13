"""One action a turn, for whoever has hardly moved."""

from app.games.donjon.characters.profile import Profile
from app.games.donjon.gifts.thief import ThiefGift, has_gift, rogue_speed
from app.games.donjon.numbers import numbers_of
from app.games.donjon.turns.turn import Turn, require_standing, require_turn
from app.rules.draft import Draft


def may_act(one: Profile, turn: Turn) -> bool:
    """« Les déplacements »."""
    return not turn.acted and turn.moved <= squares_before_acting(one)


def squares_before_acting(one: Profile) -> int:
    """« Les déplacements ». An action allows 1 square."""
    return rogue_speed(one.sheet, numbers_of(one.campaign).squares_with_action)


def squares_with_action(one: Profile, turn: Turn) -> int:
    """« Les déplacements ». In all, for whoever has acted."""
    squares = numbers_of(one.campaign).squares_with_action
    # Ruling: the square comes before or after the action. Only a swift thief moves on both sides.
    if has_gift(one.sheet, ThiefGift.ROGUE_SPEED):
        return turn.moved_first + squares
    return squares


def take_action(draft: Draft, one: Profile) -> None:
    require_standing(draft, one)
    spend_action(draft, one)


def spend_action(draft: Draft, one: Profile) -> None:
    require_turn(draft, one)
    if turn := Turn.of(draft.campaign, one.id):
        code = "donjon.acted" if turn.acted else "donjon.moved-too-far"
        draft.require(may_act(one, turn), code, "donjon.movement", name=one.name)
        Turn.write(draft, one.id, acted=True, moved_first=turn.moved)
