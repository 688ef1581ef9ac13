"""Who faces whom: lead fighters, those in support, and the one target of a turn."""

from collections.abc import Iterator

from app.games.aqua_somnia.abilities import forced_target, has, trait_for
from app.games.aqua_somnia.falling.sanctuaries import require_peace
from app.games.aqua_somnia.fights.ground import close_in, distance, in_contact, would_part
from app.games.aqua_somnia.fights.initiative import PassTurn, require_fighting, take_turn
from app.games.aqua_somnia.health import is_down
from app.games.aqua_somnia.turn import is_elite, note_turn, turn_of
from app.games.aqua_somnia.words import HARMLESS, Condition, Knack
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import condition_on, set_condition
from app.rules.status import Link
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid
from app.world.scene import Point
from app.world.text import Text

SUPPORT, OUTNUMBERED = "aqua-somnia.support", "aqua-somnia.outnumbered"


class Switch(Deed):
    """A fighter in support takes the lead against the target."""

    type = "aqua-somnia.switch"

    target: Id

    def run(self, draft: Draft) -> None:
        one, target = draft.character(self.character), draft.character(self.target)
        lead = supported_by(draft.campaign, one, target)
        if lead is None:
            raise Conflict("aqua-somnia.not-in-support", name=one.named)
        take_turn(draft, one)
        close_with(draft, one, target)
        pair = {lead.id, target.id}
        draft.remove(*(tie for tie in _ties(draft.campaign) if {tie.character, tie.other} == pair))
        engage(draft, one, target)
        told = Text("aqua-somnia.switched", name=one.named, lead=lead.named, target=target.named)
        draft.note(told, rule=SUPPORT, icon="swap")
        draft.then(PassTurn())


def enemies_of(campaign: Campaign, one: Character) -> list[Character]:
    """Those still standing, the likeliest target first. Out of control, an ally will do."""
    forced, facing = forced_target(campaign, one), opponents_of(campaign, one.id)

    def unlikeliness(other: Character) -> tuple[float, ...]:
        chosen = is_chosen(campaign, one, other)
        apart = distance(campaign, one.id, other.id)
        return other.id != forced, not chosen, other.id not in facing, other.side is one.side, apart

    return sorted(standing_against(campaign, one), key=unlikeliness)


def standing_against(campaign: Campaign, one: Character) -> Iterator[Character]:
    """The same, in no useful order."""
    wild = has(campaign, one.id, Condition.OUT_OF_CONTROL)
    others = (other for other in campaign.fighters if other.id != one.id and not other.absent)
    hostile = (other for other in others if wild or _is_hostile(campaign, one, other))
    return (other for other in hostile if not is_down(campaign, other))


def targets(campaign: Campaign, one: Character) -> list[Character]:
    """One who is down aims at nobody."""
    return [] if is_down(campaign, one) else enemies_of(campaign, one)


def opponents_of(campaign: Campaign, character: str) -> list[str]:
    """Those it is locked in melee with."""
    pairs = ((tie.character, tie.other) for tie in _ties_of(campaign, character))
    others = (a if b == character else b for a, b in pairs)
    return list(dict.fromkeys(others))


def supported_by(campaign: Campaign, one: Character, target: Character) -> Character | None:
    """The ally who leads against the target, unless it leads itself."""
    ties = _ties_of(campaign, target.id)
    leads = [campaign.characters[tie.character] for tie in ties if tie.other == target.id]
    return next((lead for lead in leads if lead.side is one.side and lead.id != one.id), None)


def engage(draft: Draft, one: Character, target: Character) -> None:
    """Each takes the lead against the other, unless an ally has it."""
    for fighter, other in ((one, target), (target, one)):
        if supported_by(draft.campaign, fighter, other) is None:
            set_condition(draft, fighter.id, Condition.LEADING, other.id, until=Until.FIGHT)


def leaves_melee(campaign: Campaign, one: Character, goal: Point) -> bool:
    """Whether going there is a flight. An opponent who cannot strike holds nobody back."""
    holders = (id for id in opponents_of(campaign, one.id) if not has(campaign, id, *HARMLESS))
    return any(would_part(campaign, one.id, goal, holder) for holder in holders)


def close_with(draft: Draft, one: Character, target: Character) -> None:
    """The short move that goes with a blow is no way out of a melee."""
    before = draft.campaign
    close_in(draft, one, target)
    if (token := draft.campaign.placed.get(one.id)) != before.placed.get(one.id) and token:
        stays = not leaves_melee(before, one, token.point)
        draft.require(stays, "aqua-somnia.must-flee", "aqua-somnia.flee", name=one.named)


def begin_attack(draft: Draft, one: Character, target: Character, anyone: bool = False) -> None:
    """What any attack needs. One that may wound `anyone` is not held to the turn's target."""
    campaign = draft.campaign
    if one.id == target.id:
        raise Invalid("invalid.choice", field="target")
    take_turn(draft, one)
    require_fighting(draft, target)
    require_peace(draft)
    able, ready = (
        not has(campaign, one.id, c) for c in (Condition.DEFENCELESS, Condition.RECOVERING)
    )
    draft.require(able, "aqua-somnia.cannot-attack", "aqua-somnia.duel", name=one.named)
    free = not has(campaign, one.id, Condition.FROZEN, Condition.ENTRANCED)
    draft.require(free, "aqua-somnia.overcome", "aqua-somnia.heroic", name=one.named)
    draft.require(ready, "aqua-somnia.recovering", "aqua-somnia.heavy", name=one.named)
    standing = not is_down(campaign, target)
    draft.require(standing, "aqua-somnia.down", "aqua-somnia.down", name=target.named)
    if forced := forced_target(campaign, one):
        name = campaign.characters[forced].named
        draft.require(
            forced == target.id, "aqua-somnia.drawn-to", "aqua-somnia.archetypes", name=name
        )
    draft.reveal(one.id)
    free = may_choose(campaign, one, target)
    if free or not anyone:
        draft.require(free, "aqua-somnia.one-target", OUTNUMBERED, name=one.named)
        choose(draft, one.id, target.id)


def is_chosen(campaign: Campaign, one: Character, target: Character) -> bool:
    return condition_on(campaign, one.id, Condition.TARGETING, target.id) is not None


def may_choose(campaign: Campaign, one: Character, target: Character) -> bool:
    """One target for each action, and a second for the ambidextrous. A fallen one still counts."""
    turn = turn_of(campaign, one.id)
    if turn is None or is_chosen(campaign, one, target):
        return True
    two_handed = trait_for(campaign, one, Knack.AMBIDEXTROUS) is not None
    return (
        _targets_chosen(campaign, one.id) < 1 + is_elite(campaign, one) + turn.gained + two_handed
    )


def choose(draft: Draft, character: str, target: str) -> None:
    campaign = draft.campaign
    is_new = not condition_on(campaign, character, Condition.TARGETING, target)
    if is_new and {character, target} <= campaign.characters.keys():
        note_turn(draft, character, aimed=_targets_chosen(campaign, character) + 1)
        set_condition(draft, character, Condition.TARGETING, target, until=Until.ROUND)


def links(campaign: Campaign) -> Iterator[Link]:
    pairs = dict.fromkeys(tuple(sorted((tie.character, tie.other))) for tie in _ties(campaign))
    return (Link(one, other) for one, other in pairs)


def part_the_distant(draft: Draft) -> None:
    """A melee ends when either fighter falls, leaves the fight or walks away."""
    campaign = draft.campaign
    if (touched := draft.touched) is None:
        ties = _ties(campaign)
    else:
        ties = [tie for one in touched for tie in _ties_of(campaign, one.id)]

    def stands(id: str) -> bool:
        return campaign.is_fighting(id) and not is_down(campaign, campaign.characters[id])

    for tie in ties:
        pair = tie.character, tie.other
        if not (all(map(stands, pair)) and in_contact(campaign, *pair)):
            draft.remove(tie)


def _targets_chosen(campaign: Campaign, character: str) -> int:
    """A tie goes with a target that is swept away, and a `Turn` with a fighter who steps out."""
    turn = turn_of(campaign, character)
    ties = sum(each.condition == Condition.TARGETING for each in campaign.effects_on(character))
    return max(ties, turn.aimed if turn else 0)


def _is_hostile(campaign: Campaign, one: Character, other: Character) -> bool:
    return other.side is not one.side or has(campaign, other.id, Condition.OUT_OF_CONTROL)


def _ties(campaign: Campaign) -> list[Effect]:
    return campaign.effects_of_kind(Condition.LEADING)


def _ties_of(campaign: Campaign, character: str) -> list[Effect]:
    return [tie for tie in campaign.effects_about(character) if tie.condition == Condition.LEADING]
