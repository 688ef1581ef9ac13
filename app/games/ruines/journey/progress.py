"""Finding the way, taking a route, and making camp."""

from dataclasses import replace

from app.games.ruines.attempt import Rolled
from app.games.ruines.care.rest import go_without, rest
from app.games.ruines.journey.party import (
    can_eat,
    eat,
    hero_sheet,
    march,
    on_their_feet,
    roller,
    travellers,
)
from app.games.ruines.journey.stages import PartyChoice
from app.games.ruines.journey.state import Phase, at_step, is_at, spend_points, update
from app.games.ruines.journey.terrains import Route
from app.games.ruines.numbers import numbers_of
from app.games.ruines.rolls import Trial, difficulty_bar, winnings
from app.games.ruines.skills import Skill
from app.games.ruines.telling import title
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.time import pass_day
from app.world.text import Term, Text

RULE = "ruines.progress"


def orient(play: Play, trial: Trial) -> None:
    play.at_end(_take_bearings, winnings(play, trial))


def _take_bearings(draft: Draft, points: int) -> None:
    if is_at(draft.campaign, Phase.ORIENTATION):
        update(draft, phase=Phase.ROUTE, points=points)
        draft.note(Text("ruines.journey.points", n=points), rule=RULE, icon="map")


class Orient(Rolled[Trial]):
    """Anyone rolls, with the best guide's score and their own fatigue, flaw and destiny."""

    type = "ruines.orient"
    inputs = Trial
    rule = staticmethod(orient)

    def run(self, draft: Draft) -> Trial:
        campaign, skill = draft.campaign, Skill.ORIENTATION
        terrain = at_step(draft, Phase.ORIENTATION).terrain(campaign)
        hero = roller(draft, self.character)
        own = self.attempt_by(draft, hero, skill)
        best = max(hero_sheet(one).score(skill) for one in (hero, *on_their_feet(campaign)))
        if best > own.terms[0].amount:
            own = replace(own, terms=(Term(Text("ruines.term.guide"), best), *own.terms[1:]))
        told = title("ruines.title.orient", RULE, "map", name=hero.named)
        return Trial(told, own, difficulty_bar(terrain.orientation, RULE))


class TakeRoute(PartyChoice):
    type = "ruines.route"

    route: Route

    def run(self, draft: Draft) -> None:
        terrain, toll = at_step(draft, Phase.ROUTE).terrain(draft.campaign), self.route.toll
        spend_points(draft, terrain.cost(self.route))
        update(draft, phase=Phase.OPTIONS, route=self.route)
        told = Text("ruines.journey.took", route=self.route.label, food=toll, fatigue=toll)
        draft.note(told, rule=RULE, icon="arrow")
        march(draft, food=toll, fatigue=toll)


class Bivouac(PartyChoice):
    type = "ruines.bivouac"

    def run(self, draft: Draft) -> None:
        journey = at_step(draft, Phase.OPTIONS)
        draft.require(not journey.camped, "ruines.once-a-stage", self.type)
        update(draft, camped=True)
        food = numbers_of(draft.campaign).rest_food
        draft.note(Text("ruines.journey.camped", n=food), rule=self.type, icon="moon")
        pass_day(draft)
        for hero in travellers(draft.campaign):
            fed = can_eat(hero, food)
            eat(draft, hero.id, food)
            if fed:
                rest(draft, hero.id, eats=False)
            else:
                go_without(draft, hero)
