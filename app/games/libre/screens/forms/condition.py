"""The form of a condition."""

from dataclasses import dataclass

from app.games.libre.blueprint.actions import MODIFIER
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.conditions import MOST_MODIFIERS, OwnCondition, Reminder
from app.games.libre.screens.forms.formula import Filled
from app.games.libre.screens.status import ICONS
from app.rules.proposal import Choice
from app.world.text import Text, Words

EMBLEMS = (
    "star", "skull", "flask", "drop", "flame", "bolt", "wave", "moon", "sun", "eye", "mask",
    "rope", "boot", "heart", "shield", "aim", "feather", "glass",
)  # fmt: skip


@dataclass(frozen=True, slots=True)
class ConditionForm:
    condition: OwnCondition
    is_saved: bool
    label: Words
    emblems: tuple[str, ...]
    targets: list[Choice]
    modifiers: list[tuple[str, int]]
    """With a blank one to fill in."""


def condition_form(blueprint: Blueprint, filled: Filled, name: str) -> ConditionForm:
    """The name of a reminder opens a condition that will take its place."""
    saved = blueprint.conditions_by_name.get(name)
    condition = saved or OwnCondition(label="-")
    label: Words = saved.label if saved else ""
    if not saved and name in ICONS:
        condition, label = condition.but(name=name, icon=ICONS[name]), Reminder(name).label
    rows = list(condition.modifiers.items())
    picked = (n + 1 for n in range(MOST_MODIFIERS) if filled.get(f"modifiers.{n}.target"))
    shown = min(MOST_MODIFIERS, max(0, len(rows), *picked) + 1)
    targets = {MODIFIER: Text("libre.every-roll"), **blueprint.modifiable}
    return ConditionForm(
        condition,
        saved is not None,
        label,
        EMBLEMS,
        [Choice(target, words) for target, words in targets.items()],
        rows + [("", -1)] * (shown - len(rows)),
    )
