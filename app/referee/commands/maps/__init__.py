"""Scenes, and all that is on them."""

from app.referee.commands.maps import drawings, fog, setting, stage, tokens, walls, zones

COMMANDS = (
    *drawings.COMMANDS,
    *fog.COMMANDS,
    *setting.COMMANDS,
    *stage.COMMANDS,
    *tokens.COMMANDS,
    *walls.COMMANDS,
    *zones.COMMANDS,
)
