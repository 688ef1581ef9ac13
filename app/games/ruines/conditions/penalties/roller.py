"""What a condition needs to know of a roll."""

from dataclasses import dataclass

from app.games.ruines.character.condition import Condition
from app.games.ruines.numbers import Numbers
from app.games.ruines.sheet import Sheet
from app.games.ruines.skills import Skill
from app.rules.effects import condition_on
from app.world.campaign import Campaign


@dataclass(slots=True)
class Roller:
    campaign: Campaign
    id: str
    sheet: Sheet
    numbers: Numbers
    skill: Skill
    rolls_for_free: bool
    """The roll is neither an action nor a reaction."""

    def has(self, condition: Condition) -> bool:
        return condition_on(self.campaign, self.id, condition) is not None
