"""Mourant and Mort. Reviving is in `care/revive.py`."""

from app.games.ruines.character.condition import Condition, is_down
from app.games.ruines.conditions import narration
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import HeroSheet, sheet_cost, sheet_of
from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import has, set_condition
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.refusal import Conflict


def is_dying(campaign: Campaign, character: Character) -> bool:
    """Page 32."""
    return is_down(campaign, character) and not is_dead(campaign, character)


def end_day_for_the_dying(draft: Draft) -> None:
    """Page 37. It comes before the night's rest, which a hero whom destiny saves then gets."""
    campaign = draft.campaign
    price = numbers_of(campaign).survival_cost
    dying = [hero for hero in campaign.party if is_dying(campaign, hero)]
    for hero in dying:
        if can_survive(campaign, hero):
            survive(draft, hero, price)
            draft.say(narration.survives_the_night(hero.named, price))
        else:
            draft.say(narration.untreated(hero.named, price))
            die(draft, hero.id)


def survive(draft: Draft, hero: Character, price: int) -> None:
    """Page 15. For 4 destiny."""
    draft.pay(sheet_cost(hero.id, "destiny", price))
    draft.write_sheet(hero.id, vaillance=1)


def can_survive(campaign: Campaign, hero: Character) -> bool:
    return destiny_of(hero.id, campaign) >= numbers_of(campaign).survival_cost


def destiny_of(id: str, campaign: Campaign) -> int:
    sheet = sheet_of(campaign.characters[id]) if id in campaign.characters else None
    return sheet.destiny if isinstance(sheet, HeroSheet) else 0


def die(draft: Draft, id: str) -> None:
    draft.remove(*draft.campaign.effects_on(id))
    draft.write_sheet(id, vaillance=0, vaillance_temporary=0)
    set_condition(draft, id, Condition.DEAD)
    draft.say(narration.dies(draft.character(id).named))


def is_dead(campaign: Campaign, character: Character) -> bool:
    return has(campaign, character.id, Condition.DEAD)


class Survive(Deed):
    """A dying hero pays 4 destiny to come round with 1 vaillance."""

    type = "ruines.survive"

    def run(self, draft: Draft) -> None:
        hero, price = draft.character(self.character), numbers_of(draft.campaign).survival_cost
        if not (hero.is_hero and is_dying(draft.campaign, hero)):
            raise Conflict("ruines.not-dying", name=hero.named)
        if not can_survive(draft.campaign, hero):
            raise Conflict("ruines.cannot-survive", name=hero.named, n=price)
        survive(draft, hero, price)
        draft.say(narration.survives(hero.named, price))
