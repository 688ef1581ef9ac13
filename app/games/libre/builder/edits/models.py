"""The models that a new action starts from, fitted to the fields of its game."""

from collections import Counter
from enum import StrEnum

from app.games.libre.blueprint.actions import FIELD, TARGET
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.games.libre.builder.edits.defaults import Defaults, Written
from app.games.libre.formulas.names import name_from
from app.world.refusal import Conflict

DEFENCES = ("defence", "defense", "guard", "garde", "ac", "ca")
"""What sheets call the number that an attack has to reach."""


class ActionModel(StrEnum):
    BLANK = "blank"
    CHECK = "check"
    """A d20 and the number that was tapped, against a difficulty."""
    UNDER = "under"
    """A d100, under the number that was tapped."""
    ATTACK = "attack"
    HEAL = "heal"


def written_model(model: ActionModel, new: Defaults) -> Written:
    """All but its name and its label."""
    makers = {
        ActionModel.CHECK: _check,
        ActionModel.UNDER: _under,
        ActionModel.ATTACK: _attack,
        ActionModel.HEAL: _heal,
    }
    return makers[model](new) if model in makers else {}


def skills_for(model: ActionModel, blueprint: Blueprint) -> list[SheetField]:
    """The numbers that will play it: those of the largest section, among those that play none."""
    free = [field for field in blueprint.of_kind(FieldKind.NUMBER) if not field.action]
    if not free or model not in (ActionModel.CHECK, ActionModel.UNDER):
        return []
    [(largest, _)] = Counter(field.section for field in free).most_common(1)
    return [field for field in free if field.section == largest]


def _check(new: Defaults) -> Written:
    roll, difficulty = new.name(new.word("roll")), _input(new, "difficulty", 12)
    dice = f"1d20 + @{FIELD}" if skills_for(ActionModel.CHECK, new.blueprint) else "1d20"
    bands = _bands(new, success=f"@{roll} >= @{difficulty['name']}", failure="")
    step = {"roll": roll, "label": new.word("roll"), "dice": dice, "bands": bands}
    return {"inputs": [difficulty], "steps": [step]}


def _under(new: Defaults) -> Written:
    roll = new.name(new.word("roll"))
    inputs = [] if skills_for(ActionModel.UNDER, new.blueprint) else [_input(new, "skill", 50)]
    skill = f"@{inputs[0]['name'] if inputs else FIELD}"
    # Added to the die, a bonus would be a penalty.
    bands = _bands(
        new,
        critical=f"@{roll} <= floor({skill}/5)",
        success=f"@{roll} <= {skill} + @modifier",
        failure="",
    )
    step = {"roll": roll, "label": new.word("roll"), "dice": "1d100", "bands": bands}
    return {"inputs": inputs, "steps": [step]}


def _attack(new: Defaults) -> Written:
    blueprint, roll = new.blueprint, new.name(new.word("attack"))
    numbers, computed = blueprint.of_kind(FieldKind.NUMBER), blueprint.of_kind(FieldKind.COMPUTED)
    defences = [field for field in (*computed, *numbers) if field.key in DEFENCES]
    bonus = next((f" + @{field.name}" for field in numbers if field not in defences), "")
    guard = next((f"@{TARGET}{field.name}" for field in (*defences, *computed)), "12")
    bands = _bands(new, critical=f"@{roll}.natural = 20", hit=f"@{roll} >= {guard}", miss="")
    steps = [
        {"roll": roll, "label": new.word("attack"), "dice": f"1d20{bonus}", "bands": bands},
        {"if": f"not @{roll}.{bands[-1]['name']}", "change": _health(new), "by": f"-(1d6{bonus})"},
    ]
    return {"icon": "sabre", "target": "one", "aim": "enemy", "range": 1, "steps": steps}


def _heal(new: Defaults) -> Written:
    steps = [{"change": _health(new), "by": "1d6"}]
    return {"icon": "leaf", "target": "one", "aim": "ally", "range": 1, "steps": steps}


def _health(new: Defaults) -> str:
    if not new.blueprint.health:
        raise Conflict("libre.gauge-first")
    return TARGET + new.blueprint.health.name


def _input(new: Defaults, key: str, start: int) -> Written:
    return {"label": new.word(key), "name": new.name(new.word(key)), "start": start}


def _bands(new: Defaults, **tests: str) -> list[Written]:
    labelled = ((new.word(key), when) for key, when in tests.items())
    return [{"label": label, "name": name_from(label), "when": when} for label, when in labelled]
