"""The journal's lines for fatigue, rest and medicine."""

from app.games.ruines.rolls.values.difficulty import difficulty_label
from app.games.ruines.sheet import Sheet
from app.games.ruines.skills import Skill
from app.rules.narration import note, title
from app.world.line import Line
from app.world.text import Name, Text, figures

TREATMENT_ICONS = {"ruines.heal": "heart", "ruines.bandage": "drop", "ruines.revive": "up"}


def fatigue_check_begins(name: Name) -> Line:
    return title("ruines.title.fatigue", "ruines.fatigue", "moon", name=name)


def fatigue_summary(skill: Skill) -> Text:
    return Text("ruines.because", what=Text("ruines.do.fatigue"), why=skill.label)


def tires(name: Name) -> Line:
    return note("ruines.tires", "ruines.fatigue", "moon", name=name)


def rests(name: Name, before: Sheet, after: Sheet) -> Line:
    changes = tuple(
        Text(f"ruines.rest.{field}", before=getattr(before, field), after=getattr(after, field))
        for field in ("vaillance", "fatigue", "food")
        if getattr(before, field) != getattr(after, field)
    )
    key = "ruines.rest.changes" if changes else "ruines.rest.plain"
    return note(key, "ruines.rest", "moon", name=name, what=changes)


def too_hungry_to_rest(name: Name) -> Line:
    return note("ruines.rest.hungry", "ruines.rest", "moon", name=name)


def treatment_begins(rule: str, medic: Name, patient: Name) -> Line:
    key = f"{rule}.title-self" if medic.character == patient.character else f"{rule}.title"
    return title(key, rule, TREATMENT_ICONS[rule], name=medic, target=patient)


def patients_difficulty(patient: Name, difficulty: int) -> Text:
    return figures(difficulty_label(difficulty), [patient], Text("ruines.veiled-score"))


def poison_cured(name: Name) -> Line:
    return note("ruines.poison-cured", "ruines.poisoned", "flask", name=name)


def bleeding_stops(name: Name) -> Line:
    return note("ruines.staunched", "ruines.bandage", "drop", name=name)


def comes_round(name: Name) -> Line:
    return note("ruines.comes-round", "ruines.revive", "heart", name=name)


def gives_destiny(name: Name, points: int) -> Line:
    return note("ruines.gives-destiny", "", "star", name=name, n=points)


def unsaved(name: Name, price: int) -> Line:
    return note("ruines.unsaved", "ruines.revive", name=name, n=price)
