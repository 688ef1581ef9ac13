"""Hunting, gathering and searching ruins: group rolls whose margin is the yield."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar

from app.games.ruines.attempt import Rolled
from app.games.ruines.checks import Company, GroupCheck
from app.games.ruines.journey.party import add_food, balance, roller, tire, travellers
from app.games.ruines.journey.state import Phase, at_step, is_at, spend_points, update
from app.games.ruines.journey.terrains import Site
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import Trial, difficulty_bar, winnings
from app.games.ruines.sheet import GOLD
from app.games.ruines.telling import title
from app.rules.cards.money import credit
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.text import Text
from app.world.waiting.question import Cost

RULE = "ruines.forage"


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
    play.at_end(_come_back, outing, winnings(play, outing.trial))


def _come_back(draft: Draft, outing: Outing, amount: int) -> None:
    if not is_at(draft.campaign, Phase.OPTIONS):
        return
    leader, fatigue = outing.trial.attempt, numbers_of(draft.campaign).forage_fatigue
    if not amount:
        draft.note(Text("ruines.journey.empty-handed"), rule=RULE, icon="close")
    elif outing.resource:
        what = Text(f"ruines.field.{outing.resource}")
        if outing.resource == GOLD.id:
            credit(draft, draft.campaign.purse(leader.id), {GOLD.id: amount})
        else:
            path = "sheet", "resources", outing.resource
            draft.pay(Cost("characters", leader.id, path, -amount, what))
        told = Text("ruines.journey.found", name=leader.name, what=what, n=amount)
        draft.note(told, rule=RULE, icon="chest")
    else:
        _share_the_game(draft, amount)
    group = [hero for hero in travellers(draft.campaign) if hero.id in outing.group]
    names = tuple(hero.named for hero in group)
    draft.note(Text("ruines.journey.tired", names=names, n=fatigue), rule=RULE, icon="moon")
    for hero in group:
        tire(draft, hero.id, fatigue)


def _share_the_game(draft: Draft, food: int) -> None:
    """Each ration goes to whoever has the least."""
    party = travellers(draft.campaign)
    held, shares = {hero.id: balance(hero) for hero in party}, Counter[str]()
    for _ in range(food if party else 0):
        shares[min(held, key=lambda id: held[id] + shares[id])] += 1
    for id, share in shares.items():
        add_food(draft, id, share)
    fed = (hero for hero in party if shares[hero.id])
    parts = tuple(Text("ruines.journey.share", name=one.named, n=shares[one.id]) for one in fed)
    draft.note(Text("ruines.journey.hunted", n=food, shares=parts), rule=RULE, icon="bow")


class Forage(Rolled[Outing]):
    """`character` and `others` take part, and the best of them rolls."""

    inputs = Outing
    rule = staticmethod(forage)
    site: ClassVar[Site]

    others: Company = ()

    def _set_off(self, draft: Draft, resource: str = "") -> Outing:
        journey, site = at_step(draft, Phase.OPTIONS), self.site
        terrain = journey.terrain(draft.campaign)
        draft.require(site not in journey.foraged, "ruines.once-a-stage", RULE)
        spend_points(draft, terrain.cost(site))
        update(draft, foraged=(*journey.foraged, site))
        group = (
            roller(draft, self.character),
            *(roller(draft, id, "others") for id in self.others),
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
        told = title(f"ruines.title.forage.{site}", RULE, "user", name=best.name)
        trial = Trial(told, best, difficulty_bar(terrain.difficulty(site), RULE))
        return Outing(trial, tuple(hero.id for hero in group), resource)


class Hunt(Forage):
    type = "ruines.hunt"
    site = Site.HUNT

    def run(self, draft: Draft) -> Outing:
        return self._set_off(draft)


class Gather(Forage):
    type = "ruines.gather"
    site = Site.GATHER

    resource: Harvest = Harvest.ROBUSTE

    def run(self, draft: Draft) -> Outing:
        return self._set_off(draft, self.resource.value)


class Scavenge(Forage):
    type = "ruines.scavenge"
    site = Site.RUINS

    resource: Salvage = Salvage.GOLD

    def run(self, draft: Draft) -> Outing:
        return self._set_off(draft, self.resource.value)
