"""Scenes as wholes: making, copying and deleting one, and moving the table to it."""

from app.referee.commands.scenes import place_token
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.library import next_names
from app.rules.turns import end_fight
from app.world.entity import Id, Title
from app.world.line import Line, Style
from app.world.refusal import Conflict
from app.world.scene import JOINER, Scene, border_key
from app.world.text import Text


class CreateScene(Command):
    type = "scene.create"

    name: Title

    def run(self, draft: Draft) -> None:
        draft.put(Scene(id=draft.new_id(), name=self.name))
        draft.note(Text("prepare.prepared", name=self.name), icon="map", secret=True)


class CopyScene(Command):
    """With its zones, borders and weather, and nobody on it."""

    type = "scene.copy"

    scene: Id

    def run(self, draft: Draft) -> None:
        campaign, id = draft.campaign, draft.new_id()
        source = draft.find(campaign.scenes, self.scene)
        twins = {
            zone.id: draft.put(zone.but(id=draft.new_id(), scene=id)).id
            for zone in campaign.zone_map_of(source).zones.values()
        }
        borders = {
            border_key(*(twins[zone] for zone in key.split(JOINER))): border
            for key, border in source.borders.items()
        }
        [name] = next_names(source.name, (scene.name for scene in campaign.scenes.values()))
        draft.put(source.but(id=id, name=name, borders=borders))
        draft.note(Text("prepare.prepared", name=name), icon="map", secret=True)


class DeleteScene(Command):
    """Its zones and tokens go with it. Its encounters stay, without a scene."""

    type = "scene.delete"

    scene: Id

    def run(self, draft: Draft) -> None:
        campaign = draft.campaign
        scene = draft.find(campaign.scenes, self.scene)
        if scene.id == campaign.setup.scene:
            raise Conflict("scene-in-use")
        draft.remove(scene, *campaign.zone_map_of(scene).zones.values())
        draft.remove(*(token for token in campaign.tokens.values() if token.scene == scene.id))
        for encounter in campaign.encounters.values():
            if encounter.scene == scene.id:
                draft.put(encounter.but(scene=""))
        draft.note(Text("prepare.deleted", name=scene.name), icon="trash", secret=True)


class OpenScene(Command):
    type = "scene.open"

    scene: Id

    def run(self, draft: Draft) -> None:
        open_scene(draft, draft.find(draft.campaign.scenes, self.scene))


def open_scene(draft: Draft, scene: Scene) -> None:
    """Heroes who have no place on it yet arrive in its first zone."""
    if scene.id != draft.campaign.setup.scene:
        draft.require(not draft.campaign.pauses, "question-open", "")
        draft.require(not draft.campaign.fight, "fight-elsewhere", "")
        if draft.campaign.fight:
            end_fight(draft)
        draft.put(draft.campaign.setup.but(scene=scene.id))
    draft.say(Line(Text("prepare.scene-opened", name=scene.name), Style.HEADING))
    for hero in draft.campaign.party:
        if hero.id not in draft.campaign.placed:
            place_token(draft, hero.id)


COMMANDS = (CreateScene, CopyScene, DeleteScene, OpenScene)
