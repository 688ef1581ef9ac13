"""Lamps: the lights that stay where the GM puts them."""

from collections.abc import Iterable

from app.referee.commands.maps.working_scene import log_quietly, working_on
from app.rules.command import Command
from app.rules.draft import Draft
from app.world import limits
from app.world.entity import Id
from app.world.refusal import Conflict, Invalid
from app.world.scene import Coordinate, Lamp, Light, Range, Scene, on_scene
from app.world.text import Text


class CreateLight(Command):
    """Places a lamp. It counts on a dark scene, which holds 200."""

    type = "light.create"

    scene: Id = ""
    x: Coordinate
    y: Coordinate
    bright: Range | None = None
    """The radius of its bright light, in squares. By default half of `dim`, or else 4."""
    dim: Range | None = None
    """How far it lights at all. By default twice `bright`. Under `bright`, it has no dim ring."""
    lit: bool = True

    def run(self, draft: Draft) -> None:
        lamp = Lamp(**self.model_dump(include=set(Lamp.model_fields)))
        add_lamps(draft, working_on(draft, self.scene), [lamp])
        log_quietly(draft, Text("light.placed"))


class EditLight(Command):
    """Changes the fields given of a lamp. They mean what they do in `light.create`."""

    type = "light.edit"

    light: Id
    x: Coordinate | None = None
    y: Coordinate | None = None
    bright: Range | None = None
    dim: Range | None = None
    lit: bool | None = None

    def run(self, draft: Draft) -> None:
        before = draft.find(draft.campaign.lights, self.light)
        working_on(draft, before.scene)
        light = before.but(**self.model_dump(include=set(Lamp.model_fields), exclude_none=True))
        draft.put(_checked(light))
        change = "edited" if light.lit == before.lit else "lit" if light.lit else "put-out"
        log_quietly(draft, Text(f"light.{change}"))


class EraseLight(Command):
    """Erases a lamp."""

    type = "light.delete"

    light: Id

    def run(self, draft: Draft) -> None:
        draft.remove(draft.find(draft.campaign.lights, self.light))
        log_quietly(draft, Text("light.erased"))


def add_lamps(draft: Draft, scene: Scene, lamps: Iterable[Lamp]) -> None:
    for lamp in lamps:
        bright, dim = lamp.radii
        fields = lamp.but(bright=bright, dim=dim).model_dump()
        draft.put(_checked(Light(id=draft.new_id(), scene=scene.id, **fields)))
    if len(on_scene(draft.campaign.lights, scene)) > limits.LIGHTS:
        raise Conflict("too-many-lights", limit=limits.LIGHTS)


def _checked(light: Light) -> Light:
    if not (light.bright or light.dim):
        raise Invalid("no-radius", field="dim")
    return light.but(dim=max(light.bright, light.dim))


COMMANDS = (CreateLight, EditLight, EraseLight)
