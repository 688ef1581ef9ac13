"""Hunting, gathering and searching ruins: group rolls whose margin is what is found."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from app.games.ruines import labels
from app.games.ruines.journey import narration
from app.games.ruines.journey.party import add_food, net_food, standing_traveller, tire, travellers
from app.games.ruines.journey.state import Phase, at_step, is_at, spend_points, update_journey
from app.games.ruines.journey.terrains import Site
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls.check import Trial, margin_won
from app.games.ruines.rolls.group import GroupCheck
from app.games.ruines.rolls.rolling import Company, RollingAction
from app.games.ruines.rolls.values.difficulty import difficulty_of
from app.games.ruines.sheet import GOLD
from app.games.ruines.upgrades import bar_to_difficulty_in_trial
from app.rules.cards.money import credit
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.text import Name
from app.world.waiting.question import Cost


class Harvest(StrEnum):
    SOLVANT = "solvant"
    REACTIF = "reactif"
    SOUPLE = "souple"
    ROBUSTE = "robuste"


class Salvage(StrEnum):
    ROBUSTE = "robuste"
    DUR = "dur"
    GOLD = "gold"


@dataclass(frozen=True, slots=True)
class Outing:
    trial: Trial
    group: tuple[str, ...]
    resource: str
    """Empty for food."""


def forage(play: Play, outing: Outing) -> None:
    """Pages 17 and 19. The margin is what is found, and each who takes part gains 1 fatigue."""
    found = margin_won(play, outing.trial)
    play.at_end(_gain_finds_and_fatigue, outing, found)


def _gain_finds_and_fatigue(draft: Draft, outing: Outing, found: int) -> None:
    if not is_at(draft.campaign, Phase.OPTIONS):
        return
    if not found:
        draft.say(narration.finds_nothing())
    elif outing.resource:
        _keep_resource(draft, outing.trial.attempt.name, outing.resource, found)
    else:
        _share_food(draft, found)
    fatigue = numbers_of(draft.campaign).forage_fatigue
    group = [hero for hero in travellers(draft.campaign) if hero.id in outing.group]
    draft.say(narration.are_tired(tuple(hero.named for hero in group), fatigue))
    for hero in group:
        tire(draft, hero.id, fatigue)


def _keep_resource(draft: Draft, finder: Name, resource: str, amount: int) -> None:
    what = labels.field_label(resource)
    if resource == GOLD.id:
        credit(draft, draft.campaign.purse(finder.character), {GOLD.id: amount})
    else:
        path = "sheet", "resources", resource
        draft.pay(Cost("characters", finder.character, path, -amount, what))
    draft.say(narration.finds(finder, what, amount))


def _share_food(draft: Draft, food: int) -> None:
    """Each ration goes to whoever has the least."""
    party = travellers(draft.campaign)
    held, shares = {hero.id: net_food(hero) for hero in party}, Counter[str]()
    for _ in range(food if party else 0):
        shares[min(held, key=lambda id: held[id] + shares[id])] += 1
    for id, share in shares.items():
        add_food(draft, id, share)
    draft.say(
        narration.hunted(food, {one.named: shares[one.id] for one in party if shares[one.id]})
    )


class Forage(RollingAction[Outing]):
    inputs = Outing
    upgrades = (bar_to_difficulty_in_trial,)
    rule = staticmethod(forage)
    site: ClassVar[Site]

    others: Company = ()
    """Those who take part besides `character`. The best of them all rolls."""

    def _outing(self, draft: Draft, resource: str = "") -> Outing:
        journey, site = at_step(draft, Phase.OPTIONS), self.site
        terrain = journey.terrain(draft.campaign)
        draft.require(site not in journey.foraged, "ruines.once-a-stage", "ruines.forage")
        spend_points(draft, terrain.cost(site))
        update_journey(draft, foraged=(*journey.foraged, site))
        group = (
            standing_traveller(draft, self.character),
            *(standing_traveller(draft, id, "others") for id in self.others),
        )
        together = GroupCheck(
            character=self.character,
            others=self.others,
            skill=site.skill,
            free=False,
            flaw=self.flaw,
            modifier=self.modifier,
        )
        best = together.run(draft).attempt
        difficulty = difficulty_of(terrain.difficulty(site), "ruines.forage")
        trial = Trial(narration.forage_begins(site, best.name), best, difficulty)
        return Outing(trial, tuple(hero.id for hero in group), resource)


class Hunt(Forage):
    """Hunts, with a group roll of Survie. The margin is the food that the party shares."""

    type = "ruines.hunt"
    site = Site.HUNT

    def run(self, draft: Draft) -> Outing:
        return self._outing(draft)


class Gather(Forage):
    """Gathers, with a group roll of Nature. The margin is how much of the `resource` is found."""

    type = "ruines.gather"
    site = Site.GATHER

    resource: Harvest = Harvest.ROBUSTE

    def run(self, draft: Draft) -> Outing:
        return self._outing(draft, self.resource.value)


class Scavenge(Forage):
    """Searches ruins, with a group roll of Perception. The margin is how much is found."""

    type = "ruines.scavenge"
    site = Site.RUINS

    resource: Salvage = Salvage.GOLD

    def run(self, draft: Draft) -> Outing:
        return self._outing(draft, self.resource.value)
