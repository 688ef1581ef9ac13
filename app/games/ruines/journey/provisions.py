"""The food that the party leaves with, and passing it round."""

from typing import Annotated

from pydantic import Field

from app.games.ruines.journey import narration
from app.games.ruines.journey.party import add_food, hero_sheet, traveller, travellers
from app.games.ruines.numbers import numbers_of
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.entity import MAX_COUNT, Id
from app.world.refusal import Invalid


def hand_out_provisions(draft: Draft) -> None:
    """Page 16. 4 food for each hero, or 6 if one of them is a farmer."""
    numbers = numbers_of(draft.campaign)
    party = travellers(draft.campaign)
    has_a_farmer = any(hero_sheet(hero).farmer for hero in party)
    food = numbers.farmer_provisions if has_a_farmer else numbers.provisions
    for hero in party:
        draft.write_sheet(hero.id, food=max(hero_sheet(hero).food, food))
    draft.say(narration.provisions(food, has_a_farmer))


class PassFood(Deed):
    """Gives food to a companion. It first makes up for meals missed in this stage."""

    type = "ruines.pass-food"

    target: Id
    amount: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1

    def run(self, draft: Draft) -> None:
        giver, friend = traveller(draft, self.character), traveller(draft, self.target, "target")
        if giver == friend:
            raise Invalid("ruines.self-target", field="target")
        if (food := hero_sheet(giver).food) < self.amount:
            raise Invalid("ruines.little-food", field="amount", name=giver.named, n=food)
        draft.write_sheet(giver.id, food=food - self.amount)
        add_food(draft, friend.id, self.amount)
        draft.say(narration.passes_food(giver.named, friend.named, self.amount))
