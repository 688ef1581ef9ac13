"""Engagement. Leaving one is in `movement/disengagement.py`."""

from app.games.ruines.character.condition import COVERS, Condition, effects_between, is_down
from app.games.ruines.combat import narration
from app.games.ruines.combat.zones.distance import distance
from app.games.ruines.conditions.penalties.grappled import is_grappling
from app.games.ruines.sheet import sheet_of
from app.games.ruines.turn import fighter, require_standing
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import condition_on, lift, set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid


def engage_within_limit(draft: Draft, character: Character, enemy: Character) -> None:
    """Page 24. In the same zone, and no more enemies than Adresse."""
    same_zone = distance(draft.campaign, character.id, enemy.id) == 0
    draft.require(same_zone, "ruines.out-of-zone", "ruines.engage", name=enemy.named)
    able, limit = can_engage(draft.campaign, character, enemy.id), most_engaged(character)
    draft.require(able, "ruines.engage-limit", "ruines.engage", name=character.named, n=limit)
    engage(draft, character.id, enemy.id)


def most_engaged(character: Character) -> int:
    """Page 24."""
    return max(1, sheet_of(character).adresse)  # Ruling: anyone can engage one enemy.


def can_engage(campaign: Campaign, character: Character, enemy: str) -> bool:
    borne = campaign.effects_on(character.id)
    engaged = [each.other for each in borne if each.condition == Condition.ENGAGED]
    return enemy in engaged or len(engaged) < most_engaged(character)


def engage(draft: Draft, character: str, enemy: str) -> None:
    set_condition(draft, character, Condition.ENGAGED, enemy)
    for id in (character, enemy):
        lift(draft, id, *COVERS)  # Page 23.


def engages(campaign: Campaign, character: str, enemy: str) -> bool:
    return condition_on(campaign, character, Condition.ENGAGED, enemy) is not None


def engagers_of(campaign: Campaign, character: str) -> list[Character]:
    """The enemies who have engaged the character."""
    engagements = effects_between(campaign, character, Condition.ENGAGED)
    return [campaign.characters[each.character] for each in engagements if each.other == character]


def in_melee_with(campaign: Campaign, character: str) -> list[Character]:
    """Those who have engaged the character, or whom it has engaged."""
    engagements = effects_between(campaign, character, Condition.ENGAGED)
    others = {id for each in engagements for id in (each.character, each.other)} - {character}
    return [campaign.characters[id] for id in sorted(others)]


def can_shoot(campaign: Campaign, character: str) -> bool:
    """Pages 27 and 37."""
    return not engagers_of(campaign, character) and not is_grappling(campaign, character)


def targets_of(campaign: Campaign, character: Character) -> list[Character]:
    """The enemies still standing: those at close quarters first, then the nearest."""
    if is_down(campaign, character):
        return []
    close = {one.id for one in in_melee_with(campaign, character.id)}
    enemies = (one for one in campaign.fighters if one.side is not character.side)
    return sorted(
        (enemy for enemy in enemies if not is_down(campaign, enemy)),
        key=lambda one: (one.hidden, one.id not in close, distance(campaign, character.id, one.id)),
    )


def releasable(campaign: Campaign, one: str, other: str) -> list[Effect]:
    """Its own engagement of the other, its hold on it, and the stake between the two."""
    first, second = sorted((one, other))
    own = {
        (Condition.ENGAGED, one, other),
        (Condition.GRAPPLED, other, one),
        (Condition.STAKE, first, second),
    }
    return [
        each
        for each in campaign.effects_about(one)
        if (each.condition, each.character, each.other) in own
    ]


class Engage(Deed):
    """Engages an enemy in the same zone. It is free, on either side's turn."""

    type = "ruines.engage"

    target: Id

    def run(self, draft: Draft) -> None:
        one, enemy = fighter(draft, self.character), fighter(draft, self.target)
        if one.side is enemy.side:
            raise Invalid("ruines.not-enemy", field="target", name=enemy.named)
        require_standing(draft, one)
        require_standing(draft, enemy)
        engage_within_limit(draft, one, enemy)
        draft.reveal(one.id)
        draft.reveal(enemy.id)
        draft.say(narration.engages(draft.character(one.id).named, draft.character(enemy.id).named))


class Release(Deed):
    """Lets go of `target`: one's own engagement and hold, and any double or nothing. It is free."""

    type = "ruines.release"

    target: Id

    def run(self, draft: Draft) -> None:
        one, other = draft.character(self.character), draft.character(self.target)
        effects = releasable(draft.campaign, one.id, other.id)
        if not effects:
            raise Conflict("ruines.nothing-to-release", name=other.named)
        draft.remove(*effects)
        draft.say(narration.releases(one.named, other.named))
