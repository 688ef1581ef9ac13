"""The GM's preparation: the bestiary, the card library, scenes and encounters."""

from app.referee.commands.preparation import bestiary, designs, encounters
from app.rules.command import Command

COMMANDS: tuple[type[Command], ...] = (
    *bestiary.COMMANDS,
    *designs.COMMANDS,
    *encounters.COMMANDS,
)
