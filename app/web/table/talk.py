"""A scene of talk: its picture, who is there, and every roll at hand."""

from dataclasses import dataclass

from app.i18n.language import language
from app.referee.offers import for_seat
from app.referee.view.seat_view import View
from app.web.page.buttons import Button, button
from app.web.page.focus import Filled
from app.web.rendering.picture_links import tile_link
from app.world.character import Character
from app.world.geometry.fog import Canvas
from app.world.picture import TILE
from app.world.scene import Scene
from app.world.user_input.search import alphabetical

SHARP_ENOUGH = 1400
"""Pixels along the picture's longer side. Nobody zooms in on it."""


@dataclass(frozen=True, slots=True)
class BackdropTile:
    link: str
    box: tuple[float, float, float, float]
    """Left, top, width and height."""


def backdrop(view: View, scene: Scene) -> list[BackdropTile]:
    """Each overlaps the next by a hair, or the page would show through the seams."""
    canvas, hair = Canvas.of(scene), max(scene.width, scene.height) / SHARP_ENOUGH
    sizes = (size for size in (128, 256) if max(canvas.size) * size >= SHARP_ENOUGH * TILE)
    size = next(sizes, TILE)
    return [
        BackdropTile(
            f"{tile_link(view, scene, tile)}&size={size}", (x, y, u - x + hair, v - y + hair)
        )
        for tile in (canvas.tiles if scene.picture else ())
        for x, y, u, v in [canvas.bounds(tile)]
    ]


def met(view: View) -> list[Character]:
    """Those on the scene, other than the party."""
    campaign = view.campaign
    return [one for one in campaign.cast if one.id in campaign.placed and not one.is_hero]


def quick_rolls(view: View, character: Character, filled: Filled, lang: str) -> list[Button]:
    campaign = view.campaign
    if campaign.fight or not (campaign.scene and campaign.scene.talk):
        return []
    rolls = (for_seat(view, roll) for roll in view.game.book.quick_rolls(campaign, character))
    return sorted(
        (button(view, roll, filled, roll.inputs) for roll in rolls),
        key=lambda each: alphabetical(language(lang)(each.proposal.label)),
    )
