"""What an adversary has from its colour, however it is made and wherever it waits."""

import pytest

from tests.games.aqua_somnia.fight_table import FightTable, trait
from tests.helpers.memory.table import refused

pytestmark = pytest.mark.rule("aqua-somnia.adversaries")
BOOK = [("white", 1), ("blue", 5), ("red", 7), ("black", 10)]


@pytest.fixture
def table():
    return FightTable()


def gauge(table, name):
    sheet = table.sheet(table.id(name))
    return sheet["pv"], sheet["pv_max"]


@pytest.mark.parametrize(("die", "pv"), BOOK)
def test_a_creature_whose_pv_are_not_given_has_those_of_its_colour(table, die, pv):
    table.foe("Made", die)
    table.do("character.copy", figure={"name": "Copied", "sheet": {"die": die}})
    table.do("bestiary.import", creatures=[{"figure": {"name": "Read", "sheet": {"die": die}}}])
    assert [gauge(table, name) for name in ("Made", "Copied", "Read")] == [(pv, pv)] * 3


@pytest.mark.parametrize(
    ("die", "given", "expected"),
    [("red", {"pv_max": 9}, (9, 9)), ("red", {"pv": 3}, (3, 7)), ("white", {"pv": 2}, (2, 2))],
)
def test_the_pv_that_are_given_stand(table, die, given, expected):
    table.foe("Made", die, **given)
    assert gauge(table, "Made") == expected


@pytest.mark.parametrize("die", ["pink", ["red"]])
def test_a_colour_that_is_no_rank_is_refused(table, die):
    with refused("invalid.choice"):
        table.foe("Made", die)


def test_a_new_rank_gives_its_first_trait_the_die_of_that_rank(table):
    foe = table.foe(first_trait=trait(die="violet"))
    for rank, die in (("white", "green"), ("blue", "violet")):
        table.act("rank", foe, rank=rank)
        assert table.sheet(foe)["first_trait"]["die"] == die


def test_a_black_adversarys_artefact_never_runs_out(table):
    elite, hero = table.foe(die="black"), table.hero()
    [(artefact, _)] = table.campaign.held_by(elite)
    table._put(artefact.but(counters={"dice": 0, "damaged": 0}))
    for _ in range(2):
        table.play("opposed", elite, "green nul", target=hero, fetish=True)
    table.act("damage-fetish", elite)
    with refused("aqua-somnia.no-fetish"):
        table.act("opposed", elite, target=hero, fetish=True)


@pytest.mark.parametrize("die", ["red", "black"])
def test_a_creature_released_from_its_card_has_its_artefact(table, die):
    hero = table.hero()
    table.act("release", hero, card=table.give(hero, "Eel", "creature", die=die))
    assert [design.kind for _, design in table.campaign.held_by(table.id("Eel"))] == ["fetish"]


@pytest.mark.parametrize(("rank", "pv"), BOOK)
def test_a_creature_of_the_bestiary_takes_a_rank_and_an_archetype(table, rank, pv):
    table.do("character.copy", figure={"name": "Eel"}, shelf="bestiary")
    table.act("rank", table.id("Eel"), rank=rank)
    table.act("archetype", table.id("Eel"), archetype="assassin")
    sheet = table.sheet(table.id("Eel"))
    assert (sheet["die"], sheet["archetype"], gauge(table, "Eel")) == (rank, "assassin", (pv, pv))
