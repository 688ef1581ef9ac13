"""The side that an action is meant for."""

from app.games.libre.blueprint.actions import ChangeStep, MarkStep, OwnAction
from app.world.caching.memo import by_identity

ENEMY, ALLY, ANYONE = "enemy", "ally", "anyone"


@by_identity(1024)
def aim_of(action: OwnAction) -> str:
    """Unless it says, an action that takes nothing from its target and marks nothing is a help."""
    on_target = [step for step in action.steps if step.is_on_target]
    gives = (
        (isinstance(step, ChangeStep) and not step.by.startswith("-"))
        or (isinstance(step, MarkStep) and step.lift)
        for step in on_target
    )
    return action.aim or (ALLY if on_target and all(gives) else ENEMY)
