"""A scene that the GM is drawing, while the table is on another."""

from dataclasses import replace

from app.referee.view.seat_view import View
from app.world.scene import Scene


def backstage(view: View, scene: str) -> Scene | None:
    """The scene that the GM is drawing, unless it is the table's. A player's view has no other."""
    return view.campaign.scenes.get(scene) if scene != view.campaign.setup.scene else None


def on_the_board(view: View, scene: str) -> View:
    """The campaign as if the table were on that scene, with all who wait there. For drawing."""
    if not backstage(view, scene):
        return view
    campaign = view.campaign
    shelves = {scene, *(each.id for each in campaign.encounters.values() if each.scene == scene)}
    characters = {
        id: one.but(shelf="") if one.shelf in shelves else one
        for id, one in campaign.characters.items()
    }
    setups = {"setup": campaign.setup.but(scene=scene)}
    staged = campaign.but(setups=setups, characters=characters, fights={}, effects={})
    return replace(view, campaign=staged, sight=staged.sight)
