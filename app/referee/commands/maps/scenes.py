"""Scenes as wholes: making, copying and deleting one, and making it the current scene."""

from typing import Annotated

from pydantic import Field

from app.referee.commands.bin import move_to_bin
from app.referee.commands.maps.lights import add_lamps
from app.referee.commands.maps.scene_settings import fitted
from app.referee.commands.maps.walls import add_doors, add_walls
from app.referee.commands.maps.working_scene import leave_adversaries_behind
from app.rules.cards.ready_copies import next_names, on_shelf
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.features.arriving import bring_the_party, start_from_the_entrance
from app.rules.features.chests import copy_contents
from app.rules.game import game_of
from app.rules.turns import end_fight
from app.world import limits
from app.world.entity import Id, Title
from app.world.feature import FeatureSighting
from app.world.line import Line, Style
from app.world.picture import MapPicture
from app.world.queries.features import features_on
from app.world.refusal import Conflict
from app.world.scene import (
    JOINER,
    Doorway,
    Extent,
    Hexagons,
    Lamp,
    Layout,
    Metres,
    Scene,
    Segment,
    Token,
    border_key,
    on_scene,
)
from app.world.text import Text


class CreateScene(Command):
    """Makes a scene."""

    type = "scene.create"

    name: Title
    layout: Layout | None = None
    """By default, the game's."""
    hexagons: Hexagons = Hexagons.POINTED
    """In the `hex` layout, whether they have a corner or a side at the top."""
    talk: bool = False
    """Just a picture and a title. A token only says who is there, and nothing is measured."""
    picture: MapPicture = ""
    """The id of an uploaded map picture."""
    width: Extent = 16
    height: Extent | None = None
    """Without one, the scene has the shape of its picture."""
    grid_lines: bool = True
    metres: Metres = 1.5
    """The side of a square, or from one hexagon to the next."""
    fog: bool = False
    sight: bool = False
    """Lifts the fog from what the heroes see, and turns `fog` on."""
    dark: bool = False
    """Only what is lit is seen. It turns `sight` on."""
    walls: Annotated[tuple[Segment, ...], Field(max_length=limits.WALLS)] = ()
    doors: Annotated[tuple[Doorway, ...], Field(max_length=limits.DOORS)] = ()
    lights: Annotated[tuple[Lamp, ...], Field(max_length=limits.LIGHTS)] = ()
    """Each with the fields of `light.create`."""
    show: bool = False
    """Also opens it."""

    def run(self, draft: Draft) -> None:
        fields = self.model_dump(include=set(Scene.model_fields), exclude_none=True)
        fields.setdefault("layout", game_of(draft).layout)
        if "metres" not in self.model_fields_set and not self.picture:
            fields["metres"] = game_of(draft).map.metres
        sight = self.sight or self.dark
        scene = Scene(id=draft.new_id(), **fields).but(fog=self.fog or sight, sight=sight)
        draft.put(fitted(scene) if self.picture and self.height is None else scene)
        if self.walls:
            add_walls(draft, scene, self.walls)
        add_doors(draft, scene, self.doors)
        add_lamps(draft, scene, self.lights)
        draft.note(Text("prepare.prepared", name=self.name), icon="map", secret=True)
        if self.show:
            open_scene(draft, scene)


class CopyScene(Command):
    """Copies a scene with its picture, zones, walls, doors, lamps and drawings.

    The copy has no token, and nothing revealed.
    """

    type = "scene.copy"

    scene: Id

    def run(self, draft: Draft) -> None:
        campaign, id = draft.campaign, draft.new_id()
        source = draft.find(campaign.scenes, self.scene)
        copies = {
            zone.id: draft.put(zone.but(id=draft.new_id(), scene=id)).id
            for zone in campaign.zone_map_of(source).zones.values()
        }
        borders = {
            border_key(*(copies[zone] for zone in key.split(JOINER))): border
            for key, border in source.borders.items()
        }
        [name] = next_names(source.name, (scene.name for scene in campaign.scenes.values()))
        copy = draft.put(source.but(id=id, name=name, borders=borders))
        for fixture in (*on_scene(campaign.doors, source), *on_scene(campaign.drawings, source)):
            draft.put(fixture.but(id=draft.new_id(), scene=id))
        for feature in features_on(campaign, source.id):
            shut = draft.put(feature.but(id=draft.new_id(), scene=id, opened=False))
            copy_contents(draft, feature, shut)
        for light in on_scene(campaign.lights, source):
            draft.put(light.but(id=draft.new_id(), scene=id))
        if walls := campaign.walls_of(source):
            add_walls(draft, copy, walls.segments.values())
        draft.note(Text("prepare.prepared", name=name), icon="map", secret=True)


class DeleteScene(Command):
    """Deletes any scene but the table's, with all that is on it.

    Its encounters stay, without a scene.
    """

    type = "scene.delete"

    scene: Id

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        scene = draft.find(campaign.scenes, self.scene)
        if scene.id == campaign.setup.scene:
            raise Conflict("scene-in-use")
        waiting = [*on_shelf(campaign, scene.id), *features_on(campaign, scene.id)]
        move_to_bin(
            draft,
            scene.name,
            scene,
            *campaign.where(FeatureSighting, "scene", scene.id),
            *(*waiting, *(thing for one in waiting for thing in campaign.belongings(one.id))),
            *(e for one in waiting for e in campaign.attached_to(one.id) if type(e) is not Token),
            *(*on_scene(campaign.zones, scene), *on_scene(campaign.tokens, scene)),
            *(*on_scene(campaign.walls, scene), *on_scene(campaign.doors, scene)),
            *on_scene(campaign.lights, scene),
            *(*on_scene(campaign.fogs, scene), *on_scene(campaign.drawings, scene)),
        )
        draft.note(Text("prepare.deleted", name=scene.name), icon="trash", secret=True)


class OpenScene(Command):
    """Shows a scene to the table, and brings the party.

    Heroes who have no place on it yet arrive by the others, or at its entrance. Under fog, with
    neither, they stay off the map until an entrance is placed.
    """

    type = "scene.open"

    scene: Id

    def run(self, draft: Draft) -> None:
        open_scene(draft, draft.find(draft.campaign.scenes, self.scene))


def open_scene(draft: Draft, scene: Scene) -> None:
    is_new = scene.id != draft.campaign.setup.scene
    change_scene(draft, scene)
    if not (is_new and start_from_the_entrance(draft)):
        bring_the_party(draft)


def change_scene(draft: Draft, scene: Scene) -> None:
    if scene.id != draft.campaign.setup.scene:
        draft.require(not draft.campaign.pauses, "question-open", "")
        draft.require(not draft.campaign.fight, "fight-elsewhere", "")
        if draft.campaign.fight:
            end_fight(draft)
        leave_adversaries_behind(draft)
        draft.put(draft.campaign.setup.but(scene=scene.id))
        draft.say(Line(Text("prepare.scene-opened", name=scene.name), Style.HEADING))
    game_of(draft).book.begin_scene(draft)


COMMANDS = (CreateScene, CopyScene, DeleteScene, OpenScene)
