"""Freehand lines and labels on a scene."""

from typing import Annotated

from pydantic import Field

from app.referee.commands.maps.working_scene import working_on
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.world import limits
from app.world.entity import Id, Label
from app.world.line import GM, Line, Style
from app.world.refusal import Conflict, Missing
from app.world.scene import Drawing, Ink, Stroke, on_scene
from app.world.text import Text


class CreateDrawing(Command):
    """Draws a line on the map, or writes on it. A scene holds 300 drawings."""

    type = "drawing.create"
    access = Access.PLAYER
    gm_fields = ("secret",)

    scene: Id = ""
    points: Stroke
    label: Label = ""
    """Written at the first point."""
    ink: Ink = Ink.BLACK
    secret: bool = False

    def run(self, draft: Draft) -> None:
        scene = working_on(draft, self.scene)
        if len(on_scene(draft.campaign.drawings, scene)) >= limits.DRAWINGS:
            raise Conflict("too-many-drawings", limit=limits.DRAWINGS)
        fields = self.model_dump(exclude={"override", "scene"})
        draft.put(Drawing(id=draft.new_id(), scene=scene.id, author=draft.seat.id, **fields))
        _tell(draft, Text("drawing.drawn", seat=draft.seat.name))


class EraseDrawings(Command):
    """Erases drawings. A player erases only their own."""

    type = "drawing.delete"
    access = Access.PLAYER

    drawings: Annotated[tuple[Id, ...], Field(min_length=1, max_length=limits.DRAWINGS)]

    def run(self, draft: Draft) -> None:
        drawings = [draft.find(draft.campaign.drawings, id) for id in dict.fromkeys(self.drawings)]
        if not draft.seat.is_gm and any(each.author != draft.seat.id for each in drawings):
            raise Missing("not-found")
        draft.remove(*drawings)
        _tell(draft, Text("drawing.erased", seat=draft.seat.name, n=len(drawings)))


def _tell(draft: Draft, text: Text) -> None:
    draft.say(Line(text, Style.QUIET, audience=(GM, draft.seat.id)))


COMMANDS = (CreateDrawing, EraseDrawings)
