"""Whether a hero steps on a trap, and what it does then."""

from collections.abc import Iterable

from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.rolls.calls import call_for
from app.rules.shared.impacts import describe
from app.rules.shared.saves import affect, roll_of
from app.world.caching.state import derived
from app.world.campaign import Campaign
from app.world.feature import Feature, FeatureKind, Mechanism
from app.world.geometry.layouts import SLACK, DistanceUnit, Geometry
from app.world.line import Line, Style
from app.world.queries.features import features_on, known_features
from app.world.refusal import Refusal
from app.world.save import Save
from app.world.scene import Point, Token
from app.world.text import Text


@derived
def armed_traps(campaign: Campaign) -> list[Feature]:
    return _armed(features_on(campaign, campaign.setup.scene))


@derived
def known_armed_traps(campaign: Campaign) -> list[Feature]:
    """As far as the party knows."""
    return _armed(known_features(campaign).values())


def _armed(features: Iterable[Feature]) -> list[Feature]:
    return [each for each in features if each.kind is FeatureKind.TRAP and each.armed]


def is_on(geometry: Geometry, trap: Feature, point: Point, size: float = 1) -> bool:
    """Whether a token of that size stands on it. In the zones layout, it fills its zone."""
    if geometry.unit is DistanceUnit.ZONE and (zone := geometry.zone_at(trap.point)):
        return geometry.zone_at(point) == zone
    left, top, right, bottom = bounds(trap, size)
    return left <= point[0] < right and top <= point[1] < bottom


def bounds(trap: Feature, size: float = 1) -> tuple[float, float, float, float]:
    """Where the middle of a token is when the token is on it."""
    margin = max(1, size) / 2
    right, bottom = trap.x + trap.columns - 1 + margin, trap.y + trap.rows - 1 + margin
    return trap.x - margin + SLACK, trap.y - margin + SLACK, right + SLACK, bottom + SLACK


def traps_entered(campaign: Campaign, token: Token, start: Point, end: Point) -> list[Feature]:
    """The armed ones that a hero is on at the end of a step, and was not on before it."""
    geometry = campaign.geometry
    if not (geometry and token.scene == geometry.scene.id):
        return []
    if not campaign.characters[token.character].is_hero:
        return []
    under = (trap for trap in armed_traps(campaign) if is_on(geometry, trap, end, token.size))
    return [trap for trap in under if not is_on(geometry, trap, start, token.size)]


def spring(draft: Draft, trap: Feature, hero: str) -> None:
    """It is shown, and what it does belongs to the action that set it off."""
    draft.put(trap.but(secret=False, armed=trap.repeats))
    draft.revealing = True
    key, name = "trap.sprung" if trap.name else "trap.sprung.unnamed", draft.character(hero).named
    draft.say(Line(Text(key, name=name, trap=trap.name), Style.TITLE, icon="trap"))
    if trap.note:
        draft.note(Text("trap.note", note=trap.note), icon="hidden", secret=True)
    try:
        _work(draft, trap, trap.mechanism or Mechanism(), hero)
    except Refusal as refusal:  # The game has been changed since the trap was set.
        draft.note(Text("trap.failed", reason=refusal.text), secret=True)


def _work(draft: Draft, trap: Feature, mechanism: Mechanism, hero: str) -> None:
    game, campaign = game_of(draft), draft.campaign
    if mechanism.roll:
        call_for(draft, roll_of(game, campaign, Save(roll=mechanism.roll)).but(character=hero))
    if mechanism.impact:
        describe(game, campaign, mechanism.impact)
        affect(draft, [hero], [mechanism.impact], mechanism.save, trap.name)
