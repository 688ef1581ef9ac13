"""A recording state notes every field that an answer came from, however it was cached."""

from dataclasses import dataclass, field

from app.world.caching.state import State, derived, derived_value


@dataclass(frozen=True)
class Purse(State):
    is_open: bool = field(default_factory=bool)
    gold: int = field(default_factory=int)
    silver: int = field(default_factory=int)


@derived_value
def spendable(purse):
    return purse.gold if purse.is_open else 0


@derived
def is_poor(purse):
    return spendable(purse) < 10


def reads_of(purse, read, **given):
    read(purse.recording("purse", reads := set(), **given))
    return {path.removeprefix("purse.") for path in reads}


def test_an_answer_that_was_already_known_counts_as_a_read_of_its_sources():
    purse = Purse(is_open=True)
    assert is_poor(purse)
    assert reads_of(purse, is_poor) == reads_of(purse, is_poor) == {"is_open", "gold"}


def test_an_answer_that_comes_out_the_same_from_other_fields_has_those_as_sources():
    shut = Purse()
    assert reads_of(shut, is_poor) == {"is_open"}
    assert reads_of(shut.but(is_open=True), is_poor) == {"is_open", "gold"}


def test_a_copy_goes_on_recording_and_has_answers_of_its_own():
    purse = Purse(is_open=True)
    assert is_poor(purse)
    assert not is_poor(purse.recording("purse", set()).but(gold=20))
    assert reads_of(purse, lambda it: is_poor(it.but(silver=1))) == {"is_open", "gold"}
    assert reads_of(purse, lambda it: it.twin.silver) == {"silver"}


def test_what_the_state_remembers_hides_no_read():
    def silver(purse):
        return purse.remembered("silver", lambda: purse.silver)

    purse = Purse(silver=3)
    assert silver(purse) == 3
    assert reads_of(purse, silver) == {"silver"}


def test_what_is_given_is_not_recorded():
    assert reads_of(Purse(is_open=True), is_poor, gold=0) == {"is_open"}


def test_asking_what_a_copy_replaced_reads_nothing_else():
    def replaced(purse):
        assert purse.but(gold=1).replaced_since(purse, ("gold", "silver")) == ["gold"]

    assert reads_of(Purse(), replaced) == {"gold"}
