"""Zones, and the borders between them."""

from app.referee.commands.maps.working_scene import working_on
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.proposal import Choice, label_of
from app.world.entity import Count, Id, Title
from app.world.geometry.zones import is_drawable
from app.world.refusal import Invalid
from app.world.scene import Border, Outline, Zone, border_key
from app.world.text import Text


class DrawZone(Command):
    """Draws a zone."""

    type = "zone.create"

    name: Title
    outline: Outline
    """It must not cross itself."""
    terrain: Id = ""
    scene: Id = ""

    def run(self, draft: Draft) -> None:
        terrain = self.terrain or next((terrain.id for terrain in game_of(draft).map.terrains), "")
        id, scene = draft.new_id(), working_on(draft, self.scene).id
        zone = Zone(id=id, scene=scene, name=self.name, terrain=terrain, outline=self.outline)
        _put_zone(draft, zone, "zone.drawn")


class EditZone(Command):
    """Changes the fields given of a zone."""

    type = "zone.edit"

    zone: Id
    name: Title | None = None
    outline: Outline | None = None
    terrain: Id | None = None

    def run(self, draft: Draft) -> None:
        fields = self.model_dump(exclude={"override", "zone"}, exclude_none=True)
        _put_zone(draft, draft.find(draft.campaign.zones, self.zone).but(**fields), "zone.edited")


class DeleteZone(Command):
    """Deletes a zone."""

    type = "zone.delete"

    zone: Id

    def run(self, draft: Draft) -> None:
        zone = draft.find(draft.campaign.zones, self.zone)
        scene = draft.campaign.scenes[zone.scene]
        kept = {key: border for key, border in scene.borders.items() if zone.id not in key}
        draft.put(scene.but(borders=kept))
        draft.remove(zone)
        draft.note(Text("zone.deleted", name=zone.name), icon="zone", secret=True)


class SetBorder(Command):
    """Says whether two zones are neighbours, and what check crossing takes."""

    type = "zone.border"

    zone: Id
    other: Id
    open: bool | None = None
    """Without it, their outlines decide again."""
    skill: Id = ""
    difficulty: Count = 10

    def run(self, draft: Draft) -> None:
        one, other = (draft.find(draft.campaign.zones, id) for id in (self.zone, self.other))
        if one == other or one.scene != other.scene:
            raise Invalid("invalid.choice", field="other")
        if self.skill:
            label_of(game_of(draft).map.skills, self.skill, "skill")
        scene, key = draft.campaign.scenes[one.scene], border_key(one.id, other.id)
        borders = {other_key: b for other_key, b in scene.borders.items() if other_key != key}
        if self.open is not None:
            borders[key] = Border(open=self.open, skill=self.skill, difficulty=self.difficulty)
        draft.put(scene.but(borders=borders))
        draft.note(Text("zone.border-set", one=one.name, other=other.name), secret=True)


def _put_zone(draft: Draft, zone: Zone, told: str) -> None:
    label_of((Choice(t.id, t.label) for t in game_of(draft).map.terrains), zone.terrain, "terrain")
    if not is_drawable(zone.outline):
        raise Invalid("bad-outline", field="outline")
    draft.put(zone)
    draft.note(Text(told, name=zone.name), icon="zone", secret=True)


COMMANDS = (DrawZone, EditZone, DeleteZone, SetBorder)
