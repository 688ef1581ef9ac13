"""What lasts from one state to the next, and what is worked out again."""

import gc
import weakref
from dataclasses import dataclass, field

import pytest

from app.world.state import State, lasting, steady


@dataclass(frozen=True)
class Larder(State):
    fruit: list = field(default_factory=list)
    cheese: list = field(default_factory=list)
    worked: list = field(default_factory=list)

    @steady
    def count(self):
        self.worked.append("count")
        return len(self.fruit)

    @lasting
    def servings(self, guests):
        self.worked.append("servings")
        return self.count() // guests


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
    without_cheese = lasting(lambda larder: len(larder.but(cheese=[]).fruit))
    one = Larder(["fig"])
    assert (without_cheese(one), without_cheese(one.but(fruit=[]))) == (1, 0)


def test_an_answer_cannot_read_its_state_later():
    later = lasting(lambda larder: lambda: larder.fruit)(Larder())
    with pytest.raises(TypeError, match="held on to its state"):
        later()


def test_a_state_that_forgets_needs_no_collector():
    larder = Larder()
    larder.remembered("itself", lambda held=larder: held)
    alive = weakref.ref(larder)
    gc.disable()
    try:
        larder.forget()
        del larder
        assert alive() is None
    finally:
        gc.enable()
