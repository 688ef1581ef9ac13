"""How long the work of one big table keeps the others waiting.

Each module but `stage` and `probe` is a topic, whose `measure()` plays its scenarios.
"""

from importlib import import_module
from pkgutil import iter_modules

TOPICS = sorted({module.name for module in iter_modules(__path__)} - {"stage", "probe"})


def measure():
    for topic in TOPICS:
        yield from import_module(f"{__name__}.{topic}").measure()
