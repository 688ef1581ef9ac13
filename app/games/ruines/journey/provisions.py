"""The food that the party leaves with, and passing it round."""

from typing import Annotated

from pydantic import Field

from app.games.ruines.journey.party import add_food, hero_sheet, traveller, travellers
from app.games.ruines.numbers import numbers_of
from app.games.ruines.sheet import write
from app.rules.command import Deed
from app.rules.draft import Draft
from app.world.entity import MAX_COUNT, Id
from app.world.refusal import Invalid
from app.world.text import Text


def hand_out_provisions(draft: Draft) -> None:
    numbers = numbers_of(draft.campaign)
    sheets = {hero.id: hero_sheet(hero) for hero in travellers(draft.campaign)}
    granaries = any(sheet.farmer for sheet in sheets.values())
    ration = numbers.farmer_provisions if granaries else numbers.provisions
    for id, sheet in sheets.items():
        write(draft, id, food=max(sheet.food, ration))
    key = "ruines.journey.granaries" if granaries else "ruines.journey.provisions"
    draft.note(Text(key, n=ration), rule="ruines.provisions", icon="chest")


class PassFood(Deed):
    type = "ruines.pass-food"

    target: Id
    amount: Annotated[int, Field(ge=1, le=MAX_COUNT)] = 1

    def run(self, draft: Draft) -> None:
        giver, friend = traveller(draft, self.character), traveller(draft, self.target, "target")
        if giver == friend:
            raise Invalid("ruines.self-target", field="target")
        if (food := hero_sheet(giver).food) < self.amount:
            raise Invalid("ruines.little-food", field="amount", name=giver.named, n=food)
        write(draft, giver.id, food=food - self.amount)
        add_food(draft, friend.id, self.amount)
        told = Text("ruines.journey.passed", name=giver.named, friend=friend.named, n=self.amount)
        draft.note(told, rule="ruines.provisions", icon="swap")
