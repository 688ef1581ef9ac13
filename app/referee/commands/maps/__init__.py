"""Scenes, and all that is on them."""

from app.referee.commands.maps import (
    drawings,
    features,
    fog,
    scene_settings,
    scenes,
    tokens,
    walls,
    zones,
)

COMMANDS = (
    *drawings.COMMANDS,
    *features.COMMANDS,
    *fog.COMMANDS,
    *scene_settings.COMMANDS,
    *scenes.COMMANDS,
    *tokens.COMMANDS,
    *walls.COMMANDS,
    *zones.COMMANDS,
)
