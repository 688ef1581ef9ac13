"""The chance of a whole fight, against a calculation that shares no code with it."""

import random
from fractions import Fraction
from functools import cache

import pytest

from app.games.xhoromag.combat.damage_table import Band, DamageTable
from app.games.xhoromag.combat.winning_chance import chances_of
from app.games.xhoromag.screens.fight import worded
from app.world.text import Text
from tests.games.xhoromag.table import OURS, GamebookTable, duel
from tests.helpers.memory.table import ENGLISH


def by_the_book(heroine, enemy, column, limit=0, psychic=0):
    """The chances of winning and of dying, as fractions, by recursion on the book's six steps."""
    (skill, start, damage, armour), (its_skill, its_start, its_damage, its_armour) = heroine, enemy

    def grave(blow):
        return (blow >= 12) + sum(blow > multiple for multiple in range(24, 240, 12))

    @cache
    def chances(*state):
        own, theirs, hurt, it_hurt, left = state
        if own <= 0 or theirs <= 0:
            return (0, 1) if own <= 0 else (1, 0)
        if limit and not left:
            return 0, 0
        advantage = skill - hurt - 2 * (own < 12) - (its_skill - it_hurt - 2 * (theirs < 12))
        nexts = []
        for cell in column(advantage):
            dealt = max(0, cell + damage - its_armour) if cell > 0 else 0
            taken = max(0, its_damage - cell - armour) if cell < 0 else 0
            after = (
                own - taken,
                theirs - dealt - psychic,
                hurt + grave(taken),
                it_hurt + grave(dealt),
            )
            nexts.append((*after, left - bool(limit)))
        # p = (k p + the others) / 16, where k numbers lead back here.
        others = [chances(*each) for each in nexts if each != state]
        return tuple(
            Fraction(sum(each[end] for each in others), len(others) or 1) for end in (0, 1)
        )

    return chances(start, its_start, 0, 0, limit)


def check(heroine, enemy, table=OURS, **terms):
    column = cache(lambda advantage: table.band(advantage).cells)
    win, lose = by_the_book(heroine, enemy, column, **terms)
    found = chances_of(duel(heroine, enemy, table=table, **terms))
    assert (found.win, found.tie, found.lose) == pytest.approx(
        (win, 1 - win - lose, lose), abs=1e-12
    )
    assert bool(found.tie) == (win + lose < 1)


@pytest.mark.rule("xhoromag.assault")
@pytest.mark.parametrize(
    ("heroine", "enemy", "terms"),
    [
        ((23, 40, 4, 1), (24, 35, 5, 0), {}),
        ((20, 25, 0, 5), (20, 25, 0, 6), {}),
        ((20, 60, 22, 0), (22, 70, 18, 0), {}),
        ((10, 40, 30, 0), (26, 150, 0, 9), {}),
        ((40, 90, 0, 0), (24, 20, 25, 9), {}),
        ((18, 30, 3, 1), (21, 40, 6, 4), {"psychic": 2}),
        ((25, 30, 6, 3), (20, 35, 6, 4), {"limit": 4}),
        ((18, 3, 0, 0), (18, 2, 0, 0), {"psychic": 2}),
        ((18, 20, 0, 9), (18, 20, 0, 9), {}),
    ],
)
def test_wounds_weakness_armour_drain_and_limit(heroine, enemy, terms):
    check(heroine, enemy, **terms)


@pytest.mark.parametrize("seed", range(12))
def test_any_table_that_a_reader_could_write(seed):
    pick = random.Random(seed)

    def fighter():
        return pick.randint(15, 22), pick.randint(1, 40), pick.randint(0, 9), pick.randint(0, 6)

    labels = pick.sample(["≤-4", "-2..0", "0", "1", "2–3", "≥5"], 3)
    cells = (0, 0, 2, -3, 7, -8, 14, -13, 30, -99)
    bands = tuple(Band(label, tuple(pick.choices(cells, k=16))) for label in labels)
    terms = {"limit": pick.choice((0, 0, 3)), "psychic": pick.choice((0, 2))}
    check(fighter(), fighter(), DamageTable(bands, Text("plain", text="")), **terms)


def test_twins_have_even_chances():
    assert chances_of(duel((20, 90, 5, 1), (20, 90, 5, 1))).win == pytest.approx(0.5, abs=1e-12)


def test_the_button_has_the_chance_from_where_the_fight_stands():
    reader = GamebookTable(endurance=20, wounds=1)
    reader.meet(endurance=30, damage=3)
    reader.play("terms", limit=5)
    reader.play("assault", 0)
    win, _ = by_the_book((17, 20, 0, 0), (18, 22, 3, 0), lambda at: OURS.band(at).cells, limit=4)
    assert reader.chance("fight-on") == pytest.approx(win, abs=2e-12)
    assert sum(reader.chance("fight-on", end) for end in ("win", "tie", "lose")) == 1


@pytest.mark.parametrize("endurance", [300, 999])
def test_too_long_a_fight_gets_no_figure(endurance):
    assert chances_of(duel((30, endurance, 6, 3), (30, endurance, 6, 3))) is None


def test_a_near_certainty_is_not_rounded_to_one():
    shown = [ENGLISH(worded(chance, 1 - chance)) for chance in (0, 1e-9, 0.5, 0.9999, 1)]
    assert shown == ["0%", "< 0.1%", "50%", "> 99.9%", "100%"]
