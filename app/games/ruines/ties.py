"""What binds two characters: an engagement, a hold, a double-or-nothing."""

from collections.abc import Iterator

from app.games.ruines.conditions import COVERS, Condition, is_down, is_grappling
from app.games.ruines.ground import distance
from app.games.ruines.sheet import sheet_of
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift, set_condition
from app.rules.status import Link
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect, Until

MELEE, SHOT = "melee", "shot"
"""What a stake can be about, besides a pair of skills."""


def ties_of(campaign: Campaign, character: str, *conditions: Condition) -> list[Effect]:
    return [each for each in campaign.effects_about(character) if each.condition in conditions]


def engages(campaign: Campaign, character: str, enemy: str) -> bool:
    return condition_on(campaign, character, Condition.ENGAGED, enemy) is not None


def engagers_of(campaign: Campaign, character: str) -> list[Character]:
    """The enemies who have engaged the character."""
    ties = ties_of(campaign, character, Condition.ENGAGED)
    return [campaign.characters[tie.character] for tie in ties if tie.other == character]


def in_melee_with(campaign: Campaign, character: str) -> list[Character]:
    """Those who have engaged the character, or whom it has engaged."""
    ties = ties_of(campaign, character, Condition.ENGAGED)
    others = {id for tie in ties for id in (tie.character, tie.other)} - {character}
    return [campaign.characters[id] for id in sorted(others)]


def ally_in_the_way(campaign: Campaign, shooter: Character, target: str) -> Character | None:
    melee = in_melee_with(campaign, target)
    return next((one for one in melee if one.side is shooter.side and one.id != shooter.id), None)


def can_shoot(campaign: Campaign, character: str) -> bool:
    return not engagers_of(campaign, character) and not is_grappling(campaign, character)


def can_engage(campaign: Campaign, character: Character, enemy: str) -> bool:
    borne = campaign.effects_on(character.id)
    engaged = [tie.other for tie in borne if tie.condition == Condition.ENGAGED]
    return enemy in engaged or len(engaged) < _most_engaged(character)


def _most_engaged(character: Character) -> int:
    return max(1, sheet_of(character).adresse)


def require_engagement(draft: Draft, character: Character, enemy: Character) -> None:
    near = distance(draft.campaign, character.id, enemy.id) == 0
    draft.require(near, "ruines.out-of-zone", "ruines.engage", name=enemy.named)
    able, limit = can_engage(draft.campaign, character, enemy.id), _most_engaged(character)
    draft.require(able, "ruines.engage-limit", "ruines.engage", name=character.named, n=limit)
    engage(draft, character.id, enemy.id)


def engage(draft: Draft, character: str, enemy: str) -> None:
    set_condition(draft, character, Condition.ENGAGED, enemy)
    for id in (character, enemy):
        lift(draft, id, *COVERS)


def stake_between(campaign: Campaign, one: str, other: str, about: str) -> int:
    stake = condition_on(campaign, min(one, other), Condition.STAKE, max(one, other))
    return stake.stacks if stake and stake.about == about else 1


def set_stake(draft: Draft, one: str, other: str, about: str, multiplier: int) -> None:
    """It lapses at the end of the next round. A multiplier of 1 is no stake."""
    first, second = sorted((one, other))
    if multiplier > 1:
        fields = {"stacks": multiplier, "about": about, "until": Until.ROUND, "left": 2}
        set_condition(draft, first, Condition.STAKE, second, **fields)
    elif stake := condition_on(draft.campaign, first, Condition.STAKE, second):
        draft.remove(stake)


def clear_stakes(draft: Draft) -> None:
    draft.remove(*draft.campaign.effects_of_kind(Condition.STAKE))


def links(campaign: Campaign) -> Iterator[Link]:
    pairs: dict[tuple[str, ...], dict[str, Effect]] = {}
    for tie in campaign.effects.values():
        if tie.other:
            pairs.setdefault(tuple(sorted((tie.character, tie.other))), {})[tie.condition] = tie
    for (one, other), ties in pairs.items():
        stake = ties[Condition.STAKE].stacks if Condition.STAKE in ties else 1
        yield Link(one, other, stake, "grip" if Condition.GRAPPLED in ties else "cross")


def still_holds(campaign: Campaign, tie: Effect) -> bool:
    pair = [campaign.characters[id] for id in (tie.character, tie.other)]
    if any(is_down(campaign, character) for character in pair):
        return False
    if tie.condition == Condition.STAKE and tie.about != MELEE:
        return True
    fighting = all(campaign.is_fighting(one.id) for one in pair)
    in_sight = not any(character.hidden for character in pair)
    return fighting and in_sight and distance(campaign, tie.character, tie.other) == 0
