"""Where a fighter could go."""

from collections.abc import Iterator

from app.games.ruines.combat.movement.advance import Advance
from app.games.ruines.combat.movement.disengagement import provoked_by_leaving
from app.games.ruines.combat.movement.map import step_towards
from app.games.ruines.combat.movement.move import Move
from app.games.ruines.combat.zones.distance import is_measured
from app.games.ruines.combat.zones.engagement import targets_of
from app.games.ruines.rolls.offers import FIELDS
from app.games.ruines.turn import Turn
from app.rules.proposal import Choice, Proposal, Rank, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

RULE = "ruines.zones"


def move_proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    return (_advances if is_measured(campaign) else _changes_of_zone)(campaign, one)


def approach_proposal(campaign: Campaign, one: Character, target: Character) -> Iterator[Proposal]:
    """The first thing to do about an enemy who is out of reach."""
    turn, step = Turn.of(campaign, one.id), step_towards(campaign, one, target)
    if step and turn and (turn.manoeuvres or turn.actions or turn.free_step):
        goal = campaign.zones[step.zone].name if isinstance(step, Move) else target.named
        hint = _warning(campaign, one) or Text("ruines.hint.approach", goal=goal)
        yield Proposal(step, Text("ruines.do.approach"), RULE, "arrow", Rank.MAIN, hint, target.id)


def _changes_of_zone(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    zones, start, turn = campaign.zone_map, campaign.zone_of(one.id), Turn.of(campaign, one.id)
    if zones is None or start is None or turn is None:
        return
    reachable = [(steps, zone) for steps, zone in zones.within(start, 2 + turn.free_step) if steps]
    if reachable:
        reachable.sort(key=lambda pair: pair[0])
        choices = tuple(
            Choice(zone.id, Text("ruines.input.zone-at", zone=zone.name, n=steps))
            for steps, zone in reachable
        )
        inputs = (FIELDS.one_of("zone", choices),)
        move, hint = Move(character=one.id, zone=reachable[0][1].id), _warning(campaign, one)
        yield Proposal(move, Text("ruines.do.move"), RULE, "arrow", Rank.FORM, hint, inputs=inputs)


def _advances(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    others = {other.id: other for other in (*targets_of(campaign, one), *campaign.company_of(one))}
    placed = [other for other in others.values() if {one.id, other.id} <= campaign.placed.keys()]
    if placed:
        advance, label = Advance(character=one.id, target=placed[0].id), Text("ruines.do.advance")
        inputs = (FIELDS.one_of("target", people(placed)),)
        hint = _warning(campaign, one)
        yield Proposal(advance, label, RULE, "arrow", Rank.FORM, hint, inputs=inputs)


def _warning(campaign: Campaign, one: Character) -> Text | None:
    return Text("ruines.hint.provokes") if provoked_by_leaving(campaign, one) else None
