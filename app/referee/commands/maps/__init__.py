"""Scenes, and all that is on them."""

from app.referee.commands.maps import (
    drawings,
    features,
    fog,
    lights,
    scene_settings,
    scenes,
    stairs,
    tokens,
    traps,
    walls,
    zones,
)

COMMANDS = (
    *drawings.COMMANDS,
    *features.COMMANDS,
    *fog.COMMANDS,
    *lights.COMMANDS,
    *scene_settings.COMMANDS,
    *scenes.COMMANDS,
    *stairs.COMMANDS,
    *tokens.COMMANDS,
    *traps.COMMANDS,
    *walls.COMMANDS,
    *zones.COMMANDS,
)
