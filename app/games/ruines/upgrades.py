"""Brings up to date the inputs that an open question stored before a field was renamed."""

from app.world.entity import Json, Upgrade


def bar_to_difficulty(stored: Json) -> Json:
    return _renamed(stored, bar="difficulty")


def bar_to_difficulty_in_trial(stored: Json) -> Json:
    return _within(stored, "trial", bar_to_difficulty)


def attempt_to_attacker(stored: Json) -> Json:
    return _renamed(stored, attempt="attacker", bar="difficulty")


def attempt_to_attacker_in_dodge(stored: Json) -> Json:
    return _within(stored, "attack", attempt_to_attacker)


def _renamed(stored: Json, **new_names: str) -> Json:
    return {new_names.get(name, name): value for name, value in stored.items()}


def _within(stored: Json, field: str, upgrade: Upgrade) -> Json:
    inner = stored.get(field)
    return {**stored, field: upgrade(inner)} if isinstance(inner, dict) else stored
