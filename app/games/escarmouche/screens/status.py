"""A character at a glance: its health, where it stands in the round, and what it has left."""

from collections.abc import Iterator

from app.games.escarmouche.combat.movement.pace import metres_left
from app.games.escarmouche.combat.narration import in_metres
from app.games.escarmouche.combat.turn import Phase, Turn, is_at
from app.games.escarmouche.combat.weapons_and_armour import armour_bonuses
from app.games.escarmouche.hit_points.thresholds import Incapacity, incapacity_of
from app.games.escarmouche.screens.chips import chips_of
from app.games.escarmouche.sheet import sheet_of
from app.rules.status import Gauge, Stat, Status
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text, total


def status(campaign: Campaign, one: Character, /) -> Status:
    sheet, state, incapacity = sheet_of(one), Turn.of(campaign, one.id), incapacity_of(one)
    turn, budget, done = None, None, False
    if incapacity:
        turn, budget, done = incapacity.label, _how_to_get_up(incapacity), True
    elif state:
        turn, done = _progress(campaign, one, state)
        budget = _budget(campaign, one, state)
    return Status(
        health=Gauge(Text("escarmouche.field.hit_points"), sheet.hit_points, sheet.hit_points_max),
        down=incapacity is not None,
        done=done,
        turn=turn,
        budget=budget,
        chips=tuple(chips_of(campaign, one, state)),
        stats=tuple(_stats(campaign, one)),
    )


def _how_to_get_up(incapacity: Incapacity) -> Text | None:
    return None if incapacity is Incapacity.DEAD else Text(f"escarmouche.budget.{incapacity}")


def _progress(campaign: Campaign, one: Character, state: Turn) -> tuple[Text | None, bool]:
    """Where it stands in the round, and whether it is through with this phase."""
    if is_at(campaign, Phase.DECLARE):
        if state.technique:
            return Text("escarmouche.turn.declared"), True
        if state.declined:
            return Text("escarmouche.turn.declined"), True
        return None, sheet_of(one).is_vehicle
    if is_at(campaign, Phase.MOVE):
        left = metres_left(campaign, one)
        return in_metres(left), bool(state.walked) or not left
    if is_at(campaign, one.id):
        return Text("escarmouche.turn.now"), False
    if state.called:
        return Text("escarmouche.turn.played"), True
    if state.initiative:
        return Text("escarmouche.turn.rolled", n=state.initiative), False
    return None, False


def _budget(campaign: Campaign, one: Character, state: Turn) -> Text:
    if is_at(campaign, Phase.DECLARE):
        if sheet_of(one).is_vehicle:
            return Text("escarmouche.budget.vehicle")
        decided = state.technique or state.declined
        return Text("escarmouche.budget.declared" if decided else "escarmouche.budget.declare")
    left = metres_left(campaign, one)
    key = "still" if not left else "move" if is_at(campaign, Phase.MOVE) else "later"
    return Text(f"escarmouche.budget.{key}", length=in_metres(left))


def _stats(campaign: Campaign, one: Character) -> Iterator[Stat]:
    sheet = sheet_of(one)
    yield Stat(Text("escarmouche.field.defence"), total(armour_bonuses(campaign, one)), "shield")
    if sheet.magic_points_max:
        yield Stat(Text("escarmouche.magic"), sheet.magic_points, "wand")
