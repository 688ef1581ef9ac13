"""The pins of a scene's features, and the ways in and out that the board offers."""

from dataclasses import dataclass

from app.referee.view.seat_view import View
from app.rules.features.arriving import is_party_waiting
from app.rules.features.stairs import heroes_at, other_end
from app.web.board.ground.layer import scene_of
from app.web.page.page import Page
from app.web.page.save_form import SaveForm
from app.world.feature import Feature, FeatureKind, Mechanism
from app.world.queries.features import entrance_of, features_on, known_features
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
    """A token stands there."""
    opens: bool
    is_walked_to: bool
    """A tap on it is that of a move: it is stairs that none of the player's heroes stands at."""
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
            is_walked_to=each.kind is FeatureKind.STAIRS
            and not (page.is_gm or heroes_at(campaign, each, page.view.seat)),
            has_patch=each.kind is FeatureKind.TRAP and scene.layout is not Layout.ZONES,
        )
        for each in features
    ]


@dataclass(frozen=True, slots=True)
class Entryways:
    has_features: bool
    is_party_waiting: bool = False
    has_entrance: bool = False
    stairs: tuple[Feature, ...] = ()
    """Those that one of the seat's heroes stands at."""


def entryways(page: Page) -> Entryways:
    campaign, scene = page.campaign, scene_of(page)
    has_features = bool(features_on(campaign, scene.id))
    if page.backstage or scene.talk:
        return Entryways(has_features)
    stairs = features_on(campaign, scene.id, FeatureKind.STAIRS)
    return Entryways(
        has_features,
        page.is_gm and is_party_waiting(campaign),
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


def trap_roll(page: Page, trap: Feature, does: str) -> SaveForm:
    """The fields of the roll that it calls for, or of its save. Both are chosen the same way."""
    mechanism, filled = trap.mechanism or Mechanism(), page.focus.form
    if does != "roll":
        return SaveForm(page.view, filled, stored=mechanism.save)
    stored = Save(roll=mechanism.roll) if mechanism.roll else None
    form = SaveForm(page.view, filled, stored=stored)
    if form.chosen or not form.rolls:
        return form
    return SaveForm(page.view, (("_save", form.rolls[0].subject),))
