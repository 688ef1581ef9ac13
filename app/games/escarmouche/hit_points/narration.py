"""What the journal says of hit points."""

from app.games.escarmouche.hit_points.thresholds import Incapacity
from app.rules.narration import note
from app.world.character import Character
from app.world.line import GM, Line
from app.world.text import Name, Text, figures

RULE = "escarmouche.hit-points"


def wounded(name: Name, lost: int, left: int) -> Line:
    return _change("escarmouche.wounded", name, lost, left)


def healed(name: Name, gained: int, left: int) -> Line:
    return _change("escarmouche.healed", name, gained, left)


def falls(name: Name, incapacity: Incapacity) -> Line:
    return note(f"escarmouche.falls.{incapacity}", RULE, "skull", name=name)


def past_healing(name: Name) -> Line:
    return note("escarmouche.past-healing", RULE, "skull", name=name)


def recovers(one: Character, hit_points: int, magic_points: int) -> Line:
    gains = {"hit_points": hit_points, "magic_points": magic_points}
    points = tuple(Text(f"escarmouche.n.{gauge}", n=n) for gauge, n in gains.items() if n)
    told = Text("escarmouche.recovers", name=one.named, points=points)
    return Line(told, rule=RULE, icon="heart", audience=None if one.is_hero else (GM,))


def does_not_recover(name: Name) -> Line:
    return note("escarmouche.no-recovery", RULE, "drop", name=name)


def needs_repairs(name: Name) -> Line:
    return note("escarmouche.no-repair", "escarmouche.vehicles", "boat", name=name)


def party_lodges(lodging: int) -> Line:
    told = Text("escarmouche.lodged", how=Text(f"escarmouche.lodging.{lodging}"))
    return Line(told, rule=RULE, icon="bowl")


def _change(key: str, name: Name, points: int, left: int) -> Line:
    told = Text("escarmouche.left-at", what=Text(key, name=name, n=points), n=left)
    return Line(figures(told, [name], Text(f"{key}.veiled", name=name)), rule=RULE, icon="heart")
