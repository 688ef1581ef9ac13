"""Bivouac."""

from app.games.ruines.care.narration import too_hungry_to_rest
from app.games.ruines.care.rest import rest
from app.games.ruines.journey import narration
from app.games.ruines.journey.party import can_eat, eat, travellers
from app.games.ruines.journey.state import PartyChoice, Phase, at_step, journey_of, update_journey
from app.games.ruines.numbers import numbers_of
from app.rules.draft import Draft
from app.rules.shared.time import pass_day


def bivouac(draft: Draft) -> None:
    """Pages 17 and 19. Each hero eats, and has a night's rest."""
    food = numbers_of(draft.campaign).rest_food
    draft.say(narration.camps(food))
    pass_day(draft)
    for hero in travellers(draft.campaign):
        is_fed = can_eat(hero, food)
        eat(draft, hero.id, food)
        if is_fed:
            rest(draft, draft.character(hero.id), food=0)
        else:
            draft.say(too_hungry_to_rest(hero.named))  # Ruling: without the food, there is no rest.


def night_on_the_road(draft: Draft) -> None:
    """Page 33. A day that passes without a bivouac gives no rest."""
    journey = journey_of(draft.campaign)
    if journey and not journey.camped:
        draft.say(narration.no_rest())


class Bivouac(PartyChoice):
    """Passes a day, and rests every traveller who has the food. Once in each stage."""

    type = "ruines.bivouac"

    def run(self, draft: Draft) -> None:
        journey = at_step(draft, Phase.OPTIONS)
        draft.require(not journey.camped, "ruines.once-a-stage", self.type)
        update_journey(draft, camped=True)
        bivouac(draft)
