"""What lasts from one state to the next, and what is worked out again."""

import gc
import weakref
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from threading import Barrier

import pytest

from app.world.caching.state import State, derived, derived_value


@dataclass(frozen=True)
class Larder(State):
    fruit: list = field(default_factory=list)
    cheese: list = field(default_factory=list)
    worked: list = field(default_factory=list)

    @derived_value
    def count(self):
        self.worked.append("count")
        return len(self.fruit)

    @derived
    def servings(self, guests):
        self.worked.append("servings")
        return self.count() // guests


class Answer:
    """Something that a weak reference can follow."""


@derived
def run(larder, work):
    return work()


def test_an_answer_lasts_until_what_it_read_changes():
    full = Larder(["fig"] * 6)
    assert (full.servings(2), full.servings(3), full.servings(2)) == (3, 2, 3)
    full.worked.clear()
    assert full.but(cheese=["brie"]).servings(2) == 3
    assert full.worked == []
    assert full.but(fruit=["fig"] * 2).servings(2) == 1
    assert full.worked == ["count", "servings"]
    assert full.servings(2) == 3


def test_an_equal_answer_spares_what_was_worked_out_from_it():
    figs = Larder(["fig"] * 600)
    figs.servings(2)
    figs.worked.clear()
    assert figs.but(fruit=["pear"] * 600).servings(2) == 300
    assert figs.worked == ["count"]


def test_a_branch_inherits_from_the_last_of_its_name():
    whole, share = Larder(["fig"] * 6), ["fig"]
    for cheese in ("brie", "comté"):
        assert whole.but(cheese=[cheese]).branch("mine", fruit=share).count() == 1
    assert whole.worked == ["count"]


def test_what_is_read_through_a_copy_counts_as_read():
    without_cheese = derived(lambda larder: len(larder.but(cheese=[]).fruit))
    one = Larder(["fig"])
    assert (without_cheese(one), without_cheese(one.but(fruit=[]))) == (1, 0)


def test_an_answer_cannot_read_its_state_later():
    later = derived(lambda larder: lambda: larder.fruit)(Larder())
    with pytest.raises(TypeError, match="held on to its state"):
        later()


def test_a_state_that_remembers_its_twin_needs_no_collector():
    larder = Larder(["fig"] * 6)
    larder.servings(2)
    larder.worked.clear()
    kept = larder.remembered("itself", lambda held=larder.twin: held)
    assert (kept, kept.servings(2), larder.worked) == (larder, 3, [])
    alive = weakref.ref(larder), weakref.ref(kept)
    gc.disable()
    try:
        del larder, kept
        assert [each() for each in alive] == [None, None]
    finally:
        gc.enable()


def test_what_is_read_through_a_twin_counts_as_read():
    count = derived(lambda larder: len(larder.twin.fruit))
    one = Larder(["fig"])
    assert (count(one), count(one.but(fruit=[]))) == (1, 0)


@pytest.mark.parametrize("ask", [lambda larder, work: larder.remembered("key", work), run])
def test_two_threads_that_work_out_the_same_thing_get_the_same_answer(ask):
    larder, both_began = Larder(), Barrier(2, timeout=30)

    def work():
        both_began.wait()
        return object()

    with ThreadPoolExecutor(2) as threads:
        one, other = threads.map(ask, [larder] * 2, [work] * 2)
    assert one is other is ask(larder, work)


@pytest.mark.parametrize("follow", [Larder.but, lambda larder: larder.branch("mine")])
def test_answers_that_nobody_asks_for_again_are_let_go(follow):
    made = derived(lambda larder, number: Answer())
    larder, alive = Larder(), weakref.WeakSet()
    for number in range(5000):
        larder = follow(larder)
        alive.add(made(larder, number))
    assert len(alive) < 500


def test_branches_that_nobody_takes_again_are_let_go():
    made = derived(lambda larder: Answer())
    larder, alive = Larder(), weakref.WeakSet()
    for number in range(5000):
        alive.add(made(larder.branch(number)))
    assert len(alive) < 500


def test_answers_in_use_last_however_many_they_are():
    larder, passing = Larder(["fig"]), derived(lambda larder, *numbers: None)
    for turn in range(20):
        for number in range(150):
            larder = larder.but()
            passing(larder, turn, number)
        for guests in range(1, 2001):
            larder.servings(guests)
    assert larder.worked.count("servings") == 2000
