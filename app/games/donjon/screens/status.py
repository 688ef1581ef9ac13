"""A character at a glance, for the tracker, the map and the phone."""

from app.games.donjon.characters.profile import Profile, profile
from app.games.donjon.combat.armour_class import armour_class
from app.games.donjon.health.coma import is_bleeding
from app.games.donjon.health.hit_points import HealthState, can_fight, state_of
from app.games.donjon.screens.chips import chips_of
from app.games.donjon.turns.action import may_act, squares_before_acting
from app.games.donjon.turns.movement import movement, squares_left
from app.games.donjon.turns.turn import Turn, is_playing
from app.rules.shared.lengths import squares_word
from app.rules.status import Gauge, Stat, Status
from app.rules.turns import has_played
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, total


def status(campaign: Campaign, character: Character) -> Status:
    one = profile(campaign, character)
    state = state_of(one)
    playing = Text("donjon.plays") if is_playing(one) else None
    return Status(
        Gauge(Text("donjon.field.hp"), one.sheet.hp, one.sheet.hp_max),
        down=state is not HealthState.STANDING,
        done=not state.is_conscious or has_played(campaign, one.id),
        turn=playing if state is HealthState.STANDING else state.label,
        budget=_budget(one, state),
        chips=chips_of(one),
        stats=(
            Stat(Text("donjon.term.armour"), total(armour_class(one)), "shield"),
            Stat(Text("donjon.squares"), movement(one), "boot"),
        ),
    )


def _budget(one: Profile, state: HealthState) -> Text | None:
    """What is left of its turn, or for a fallen hero, what would get it up."""
    if state.is_fallen:
        return Text("donjon.budget.bleeding" if is_bleeding(one) else "donjon.budget.fallen")
    turn = Turn.of(one.campaign, one.id)
    return _left_of_turn(one, turn) if turn and is_playing(one) and can_fight(one) else None


def _left_of_turn(one: Profile, turn: Turn) -> Text:
    def counting(key: str, n: int, **others: int) -> Text:
        return Text(key, n=n, squares=squares_word(one.campaign, n), **others)

    left = squares_left(one, turn)
    if not may_act(one, turn):
        return counting("donjon.budget.move", left) if left else Text("donjon.budget.spent")
    before = min(left, squares_before_acting(one) - turn.moved)
    moved = turn.moved + before
    after = squares_left(one, Turn(moved=moved, acted=True, moved_first=moved))
    if before and after:
        return counting("donjon.budget.around", before, after=after, left=left)
    if before or after:
        return counting("donjon.budget.both", before or after, left=left)
    return counting("donjon.budget.either", left) if left else Text("donjon.budget.action")
