"""A melee: a lead fighter on each side, for as long as they stay in contact."""

from collections.abc import Iterator

from app.games.aqua_somnia.character.conditions import CANNOT_STRIKE, Condition
from app.games.aqua_somnia.character.pv import is_down
from app.games.aqua_somnia.fights.turns.distances import in_contact, would_part
from app.games.aqua_somnia.fights.turns.movement import close_in
from app.rules.draft import Draft
from app.rules.effects import has, set_condition
from app.rules.status import Link
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until
from app.world.scene import Point


def engage(draft: Draft, one: Character, target: Character) -> None:
    """Each takes the lead against the other, unless an ally has it."""
    for fighter, other in ((one, target), (target, one)):
        if lead_fighter(draft.campaign, fighter, other) is None:
            set_condition(draft, fighter.id, Condition.LEADING, other.id, until=Until.FIGHT)


def opponents_of(campaign: Campaign, character: str) -> list[str]:
    """Those it is locked in melee with."""
    pairs = ((tie.character, tie.other) for tie in melee_ties_of(campaign, character))
    others = (a if b == character else b for a, b in pairs)
    return list(dict.fromkeys(others))


def lead_fighter(campaign: Campaign, one: Character, target: Character) -> Character | None:
    """The ally who leads against the target, unless it leads itself."""
    ties = melee_ties_of(campaign, target.id)
    leads = [campaign.characters[tie.character] for tie in ties if tie.other == target.id]
    return next((lead for lead in leads if lead.side is one.side and lead.id != one.id), None)


def leaves_melee(campaign: Campaign, one: Character, goal: Point) -> bool:
    """Whether going there is a flight. An opponent who cannot strike holds nobody back."""
    holders = (id for id in opponents_of(campaign, one.id) if not has(campaign, id, *CANNOT_STRIKE))
    return any(would_part(campaign, one.id, goal, holder) for holder in holders)


def close_with(draft: Draft, one: Character, target: Character) -> None:
    """The short move that goes with a blow is no way out of a melee."""
    before = draft.campaign
    close_in(draft, one, target)
    if (token := draft.campaign.placed.get(one.id)) != before.placed.get(one.id) and token:
        stays = not leaves_melee(before, one, token.point)
        draft.require(stays, "aqua-somnia.must-flee", "aqua-somnia.flee", name=one.named)


def end_broken_melees(draft: Draft) -> None:
    """A melee ends when either fighter falls, leaves the fight or walks away."""
    campaign = draft.campaign
    if (touched := draft.touched) is None:
        ties = melee_ties(campaign)
    else:
        ties = [tie for one in touched for tie in melee_ties_of(campaign, one.id)]

    def stands(id: str) -> bool:
        return campaign.is_fighting(id) and not is_down(campaign, campaign.characters[id])

    for tie in ties:
        pair = tie.character, tie.other
        if not (all(map(stands, pair)) and in_contact(campaign, *pair)):
            draft.remove(tie)


def melee_links(campaign: Campaign) -> Iterator[Link]:
    pairs = dict.fromkeys(tuple(sorted((tie.character, tie.other))) for tie in melee_ties(campaign))
    return (Link(one, other) for one, other in pairs)


def melee_ties(campaign: Campaign) -> list[Effect]:
    return campaign.effects_of_kind(Condition.LEADING)


def melee_ties_of(campaign: Campaign, character: str) -> list[Effect]:
    return [tie for tie in campaign.effects_about(character) if tie.condition == Condition.LEADING]
