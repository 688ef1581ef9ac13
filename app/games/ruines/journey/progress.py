"""Progression: finding the way, and taking a route."""

from dataclasses import replace

from app.games.ruines import labels
from app.games.ruines.journey import narration
from app.games.ruines.journey.party import (
    hero_sheet,
    march,
    standing_traveller,
    standing_travellers,
)
from app.games.ruines.journey.state import (
    PartyChoice,
    Phase,
    at_step,
    is_at,
    spend_points,
    under_way,
    update_journey,
)
from app.games.ruines.journey.terrains import Route
from app.games.ruines.rolls.check import Trial, margin_won
from app.games.ruines.rolls.rolling import RollingAction
from app.games.ruines.rolls.values.attempt import Attempt
from app.games.ruines.rolls.values.difficulty import difficulty_of
from app.games.ruines.skills import Skill
from app.games.ruines.upgrades import bar_to_difficulty
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Term


def orient(play: Play, trial: Trial) -> None:
    """Page 16. The margin is the points that the party can spend in this stage."""
    points = margin_won(play, trial)  # Ruling: a failure gives 0.
    play.at_end(_gain_points, points)


def take_route(draft: Draft, route: Route) -> None:
    """Page 16."""
    terrain = under_way(draft).terrain(draft.campaign)
    spend_points(draft, terrain.cost(route))
    update_journey(draft, phase=Phase.OPTIONS, route=route)
    draft.say(narration.takes_route(route))
    march(draft, food=route.toll, fatigue=route.toll)


def with_best_guide(campaign: Campaign, hero: Character, attempt: Attempt) -> Attempt:
    """Page 21. Whoever rolls uses the score of the best guide."""
    guides = (hero, *standing_travellers(campaign))
    best = max(hero_sheet(guide).score(Skill.ORIENTATION) for guide in guides)
    own_score, *modifiers = attempt.terms
    if best > own_score.amount:
        return replace(attempt, terms=(Term(labels.BEST_GUIDE, best), *modifiers))
    return attempt


def _gain_points(draft: Draft, points: int) -> None:
    if is_at(draft.campaign, Phase.ORIENTATION):
        update_journey(draft, phase=Phase.ROUTE, points=points)
        draft.say(narration.points_to_spend(points))


class Orient(RollingAction[Trial]):
    """Rolls Orientation against the terrain. The margin is the points to spend in this stage.

    Anyone rolls, with the best guide's score and their own fatigue, flaw and destiny.
    """

    type = "ruines.orient"
    inputs = Trial
    upgrades = (bar_to_difficulty,)
    rule = staticmethod(orient)

    def run(self, draft: Draft) -> Trial:
        campaign = draft.campaign
        terrain = at_step(draft, Phase.ORIENTATION).terrain(campaign)
        hero = standing_traveller(draft, self.character)
        attempt = with_best_guide(campaign, hero, self.attempt_by(draft, hero, Skill.ORIENTATION))
        difficulty = difficulty_of(terrain.orientation, "ruines.progress")
        return Trial(narration.orientation_begins(hero.named), attempt, difficulty)


class TakeRoute(PartyChoice):
    """Spends the stage's points on a route."""

    type = "ruines.route"

    route: Route
    """In that order, they cost each traveller 1, 2 or 3 food, and as much fatigue."""

    def run(self, draft: Draft) -> None:
        at_step(draft, Phase.ROUTE)
        take_route(draft, self.route)
