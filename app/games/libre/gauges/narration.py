"""What the journal says when a gauge changes."""

from app.rules.status import Gauge
from app.world.line import Line
from app.world.text import Name, Text, figures


def wounded(name: Name, amount: int, gauge: Gauge) -> Line:
    return _changed(Text("libre.wounded", name=name, n=amount), name, gauge, "drop")


def healed(name: Name, amount: int, gauge: Gauge) -> Line:
    return _changed(Text("libre.healed", name=name, n=amount), name, gauge, "heart")


def rested(name: Name, gauge: Gauge) -> Line:
    return _changed(Text("libre.rested", name=name), name, gauge, "moon")


def _changed(text: Text, name: Name, gauge: Gauge, icon: str) -> Line:
    left = Text("libre.left", label=gauge.label, value=gauge.value, most=gauge.most)
    return Line(text, detail=figures(left, [name]), rule="libre.health", icon=icon)
