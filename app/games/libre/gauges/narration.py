"""What the journal says when a gauge changes."""

from app.rules.status import Gauge
from app.world.line import Line
from app.world.text import Name, Text, figures


def wounded(name: Name, amount: int, gauge: Gauge) -> Line:
    return _changed(Text("libre.wounded", name=name, n=amount), name, gauge, "drop")


def healed(name: Name, amount: int, gauge: Gauge) -> Line:
    return _changed(Text("libre.healed", name=name, n=amount), name, gauge, "heart")


def changed(name: Name, amount: int, gauge: Gauge) -> Line:
    key = "libre.gains" if amount > 0 else "libre.loses" if amount else "libre.unchanged"
    text = Text(key, name=name, amount=abs(amount), label=gauge.label)
    return _changed(text, name, gauge, "heart" if amount > 0 else "drop")


def falls(name: Name) -> Line:
    return Line(Text("libre.falls", name=name), rule="libre.health", icon="skull")


def rested(name: Name, gauge: Gauge) -> Line:
    return _changed(Text("libre.rested", name=name), name, gauge, "moon")


def _changed(text: Text, name: Name, gauge: Gauge, icon: str) -> Line:
    left = Text("libre.left", label=gauge.label, value=gauge.value, most=gauge.most)
    return Line(text, detail=figures(left, [name]), rule="libre.health", icon=icon)
