"""Tables with a big library, and a way to count the work done at them."""

import sys
from collections import Counter
from contextlib import contextmanager

from tests.helpers.memory.table import Table


def table_with_library(count, game="ruines"):
    """A sample campaign, whose last two entries import that many cards and as many creatures."""
    table = Table(game, sample=True)
    table.do("design.import", designs=[{"name": f"Épée {n}"} for n in range(count)])
    secret = '"changes":[{"collection":],"undoes":['
    figure = {"cards": [{"id": "", "name": "Gourdin"}], "secret": secret}
    creatures = [{"figure": {"name": f"Ogre {n}", **figure}} for n in range(count)]
    table.do("bestiary.import", creatures=creatures)
    return table


@contextmanager
def counted_calls():
    """How often this thread calls each function, by its name."""
    calls, earlier = Counter(), sys.getprofile()

    def count(frame, event, function):
        if event in ("call", "c_call"):
            calls[frame.f_code.co_name if event == "call" else function.__name__] += 1

    sys.setprofile(count)
    try:
        yield calls
    finally:
        sys.setprofile(earlier)
