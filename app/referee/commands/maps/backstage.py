"""Which scene a command works on, and who is told."""

from app.rules.draft import Draft
from app.world.line import GM, Line, Style
from app.world.refusal import Missing
from app.world.scene import Scene
from app.world.text import Text


def working_on(draft: Draft, id: str) -> Scene:
    """By default the table's scene. Only the GM can work on another, or is told of it."""
    scene = draft.find(draft.campaign.scenes, id or draft.campaign.setup.scene)
    if scene.id != draft.campaign.setup.scene:
        if not draft.seat.is_gm:
            raise Missing("not-found")
        draft.audience = (GM,)
    return scene


def record(draft: Draft, text: Text) -> None:
    """For the GM's undo, and too small a thing for the feed."""
    draft.say(Line(text, Style.QUIET, audience=(GM,)))
