"""Se mettre à couvert ou à l'abri."""

from collections.abc import Iterator

from app.games.ruines.character.condition import Condition
from app.games.ruines.combat import narration
from app.games.ruines.combat.zones.engagement import in_melee_with
from app.games.ruines.combat.zones.terrain import terrain_under
from app.games.ruines.conditions.afflict import afflict, position_of
from app.games.ruines.numbers import numbers_of
from app.games.ruines.turn import spend_manoeuvre
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import has
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.effect import Effect
from app.world.refusal import Conflict
from app.world.text import Term

COVER = {"forest": Condition.COVER, "rocks": Condition.SHELTER, "ruins": Condition.SHELTER}


def take_cover(draft: Draft, one: Character) -> None:
    """Page 23."""
    cover = COVER.get(terrain_under(draft.campaign, one.id))
    draft.require(cover, "ruines.no-cover", "ruines.cover")
    if in_melee_with(draft.campaign, one.id):
        raise Conflict("ruines.cover-engaged")
    spend_manoeuvre(draft, one)
    cover = cover or Condition.COVER  # The GM has allowed it in the open.
    afflict(draft, one.id, cover)
    draft.say(narration.takes_cover(one.named, cover))


def protection_from_cover(campaign: Campaign, character: str) -> Iterator[Term]:
    """Page 23. +8 in shelter or +4 in cover, against ranged attacks only."""
    numbers = numbers_of(campaign)
    if has(campaign, character, Condition.SHELTER):
        yield Term(Condition.SHELTER.label, numbers.shelter)
    elif has(campaign, character, Condition.COVER):
        yield Term(Condition.COVER.label, numbers.cover)


def has_left_cover(campaign: Campaign, cover: Effect) -> bool:
    """Page 23. Moving ends it. A cover that names only a zone, or none, holds all through it."""
    zone = campaign.zone_of(cover.character)
    return cover.about not in (position_of(campaign, cover.character), zone.id if zone else "")


class TakeCover(Deed):
    """Takes the cover or the shelter that the zone has, for a manoeuvre."""

    type = "ruines.cover"

    def run(self, draft: Draft) -> None:
        take_cover(draft, draft.character(self.character))
