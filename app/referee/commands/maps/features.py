"""Placing, changing and erasing the features of a scene."""

from pydantic import ConfigDict, Field

from app.referee.commands.bin import move_to_bin
from app.referee.commands.maps.working_scene import log_quietly, working_on
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.features.arriving import enter, is_party_waiting
from app.rules.features.placing import add_feature, put_feature
from app.world.entity import Id, Label, Prose
from app.world.feature import FeatureKind, Span
from app.world.refusal import Invalid
from app.world.scene import Coordinate
from app.world.text import Text

_ONLY_FOR = {
    **dict.fromkeys(("columns", "rows", "armed", "repeats"), FeatureKind.TRAP),
    "barred": FeatureKind.STAIRS,
}


class CreateFeature(Command):
    """Places an entrance, stairs, a trap or a chest. A scene holds 200.

    It has one entrance, which a second one moves. If the party is waiting off the table's map, it
    comes in there.
    """

    type = "feature.create"
    model_config = ConfigDict(serialize_by_alias=True)

    scene: Id = ""
    what: FeatureKind = Field(alias="kind")
    x: Coordinate
    y: Coordinate
    name: Label = ""
    secret: bool | None = None
    """By default, only a trap is."""

    def run(self, draft: Draft) -> None:
        scene = working_on(draft, self.scene)
        fields = self.model_dump(include={"name", "secret"}, exclude_none=True)
        feature = add_feature(draft, scene.id, self.what, (self.x, self.y), **fields)
        log_quietly(draft, Text("feature.placed", name=feature.named))
        is_here = scene.id == draft.campaign.setup.scene
        if self.what is FeatureKind.ENTRANCE and is_here and is_party_waiting(draft.campaign):
            enter(draft, feature.point)


class EditFeature(Command):
    """Changes the fields given of an entrance, stairs, a trap or a chest."""

    type = "feature.edit"

    feature: Id
    x: Coordinate | None = None
    y: Coordinate | None = None
    name: Label | None = None
    secret: bool | None = None
    note: Prose | None = None
    """For the GM alone. A trap's goes to the GM's journal when it is sprung."""
    columns: Span | None = None
    rows: Span | None = None
    """A trap's patch, in squares, to the right of its point and below it."""
    armed: bool | None = None
    repeats: bool | None = None
    """A trap stays armed once it is sprung."""
    barred: bool | None = None
    """Only the GM can take these stairs, and players learn that by trying."""

    def run(self, draft: Draft) -> None:
        feature = draft.find(draft.campaign.features, self.feature)
        working_on(draft, feature.scene)
        fields = self.model_dump(exclude={"override", "feature"}, exclude_none=True)
        for name in fields:
            if _ONLY_FOR.get(name, feature.kind) is not feature.kind:
                raise Invalid("invalid.unknown-field", field=name)
        feature = put_feature(draft, feature.but(**fields))
        log_quietly(draft, Text("feature.edited", name=feature.named))


class EraseFeature(Command):
    """Puts an entrance, stairs, a trap or a chest in the bin, with what it holds."""

    type = "feature.delete"

    feature: Id

    def run(self, draft: Draft) -> None:
        feature = draft.find(draft.campaign.features, self.feature)
        working_on(draft, feature.scene)
        name = feature.name or draft.translate(Text(f"feature.kind.{feature.kind}"))
        move_to_bin(draft, name, feature, *draft.campaign.belongings(feature.id))
        log_quietly(draft, Text("feature.erased", name=feature.named))


COMMANDS = (CreateFeature, EditFeature, EraseFeature)
