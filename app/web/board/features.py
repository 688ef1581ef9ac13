"""The pins of a scene's features, and the ways in and out that the board offers."""

from contextlib import suppress
from dataclasses import dataclass, replace

from app.referee.command_registry import parse_command
from app.referee.offers import Offer, OfferKind
from app.referee.view.seat_view import View
from app.rules.features.arriving import is_party_waiting
from app.rules.features.stairs import heroes_at, other_end
from app.rules.proposal import Choice
from app.rules.shared.saves import proposal_of
from app.web.board.ground.layer import scene_of
from app.web.page.buttons import Button
from app.web.page.page import Page
from app.world.entity import Json
from app.world.feature import Feature, FeatureKind
from app.world.queries.features import entrance_of, features_on, known_features
from app.world.refusal import Invalid
from app.world.save import Save
from app.world.scene import Layout, Scene

ICONS = {
    FeatureKind.ENTRANCE: "flag",
    FeatureKind.STAIRS: "stairs",
    FeatureKind.TRAP: "trap",
    FeatureKind.CHEST: "chest",
}


@dataclass(frozen=True, slots=True)
class FeaturePin:
    feature: Feature
    is_private: bool
    """The players do not have it."""
    is_covered: bool
    """A token stands there, and its name takes the place of the pin's."""
    opens: bool
    has_patch: bool

    @property
    def id(self) -> str:
        return f"feature-{self.feature.id}"

    @property
    def icon(self) -> str:
        return ICONS[self.feature.kind]


def feature_pins(page: Page) -> list[FeaturePin]:
    scene, campaign = scene_of(page), page.board.campaign
    features = () if scene.talk else features_on(campaign, scene.id)
    if not features:
        return []
    known = known_features(campaign) if page.is_gm else campaign.features
    tokens = {(round(token.x * 2), round(token.y * 2)) for token in campaign.placed.values()}
    return [
        FeaturePin(
            each,
            is_private=each.id not in known,
            is_covered=(round(each.middle[0] * 2), round(each.middle[1] * 2)) in tokens,
            opens=page.is_gm or each.kind in (FeatureKind.STAIRS, FeatureKind.CHEST),
            has_patch=each.kind is FeatureKind.TRAP and scene.layout is not Layout.ZONES,
        )
        for each in features
    ]


@dataclass(frozen=True, slots=True)
class Ways:
    has_features: bool
    is_party_waiting: bool = False
    has_entrance: bool = False
    stairs: tuple[Feature, ...] = ()
    """Those that one of the seat's heroes stands at."""


def ways(page: Page) -> Ways:
    campaign, scene = page.campaign, scene_of(page)
    has_features = bool(features_on(campaign, scene.id))
    if page.backstage or scene.talk:
        return Ways(has_features)
    stairs = features_on(campaign, scene.id, FeatureKind.STAIRS)
    return Ways(
        has_features,
        is_party_waiting(campaign),
        entrance_of(campaign, scene.id) is not None,
        tuple(s for s in stairs if not campaign.fight and heroes_at(campaign, s, page.view.seat)),
    )


@dataclass(frozen=True, slots=True)
class Destination:
    """For the GM's drawer of a flight of stairs."""

    others: list[Scene]
    scene: Scene | None
    arrival: Feature | None


def destination(view: View, stairs: Feature) -> Destination:
    campaign = view.campaign
    others = [scene for scene in campaign.scenes.values() if scene.id != stairs.scene]
    arrival = other_end(campaign, stairs) or entrance_of(campaign, stairs.to)
    return Destination(others, campaign.scenes.get(stairs.to), arrival)


@dataclass(frozen=True, slots=True)
class RollForm:
    """The rolls that a trap can ask for, and the one whose fields are on show."""

    kinds: list[Choice]
    chosen: Button


def roll_form(page: Page, name: str, stored: Json | None) -> RollForm | None:
    """The one that the form's field `name` picks, or else the stored one, or else the first."""
    game, campaign = page.view.game, page.campaign
    rolls = {roll.subject: roll for roll in game.book.callable_rolls(campaign)}
    if not rolls:
        return None
    usual = next(iter(rolls.values()))
    with suppress(Invalid):  # The game may have lost that roll since.
        if stored:
            own = proposal_of(game, campaign, Save(roll=stored))
            command = parse_command(game, own.command.to_json() | stored)
            usual = rolls[own.subject] = replace(own, command=command)
    chosen = rolls.get(dict(page.focus.form).get(name, ""), usual)
    kinds = [Choice(subject, roll.label) for subject, roll in rolls.items()]
    return RollForm(kinds, Button(Offer(chosen, OfferKind.ACTION), chosen.inputs))
