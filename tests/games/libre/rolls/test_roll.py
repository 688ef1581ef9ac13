from fractions import Fraction

import pytest

from app.games import GAMES


def test_a_roll_shows_its_working_and_a_correction_keeps_its_dice(table):
    rolled = table.roll("strike", 12)
    assert table.told() == "Aude: Strike\n1d20+@force\n[12] + 3 force = 15"
    table.do("journal.correct", seq=rolled.seq, modifier=-2)
    assert table.total == 13


@pytest.mark.parametrize(
    ("formula", "modifier", "odds"),
    [
        ("1d20+@force>=15", 0, Fraction(9, 20)),
        ("1d20>=15", 2, Fraction(8, 20)),
        ("2d20kh1>=11", 5, Fraction(15, 16)),
        ("2d6<=@guard", 0, Fraction(35, 36)),
    ],
)
def test_a_comparison_has_exact_odds_and_its_modifier_goes_to_the_dice(
    table, formula, modifier, odds
):
    table.field("Try", "roll", formula=formula)
    found = table.odds("libre.roll", character=table.aude, roll="try", modifier=modifier)
    assert (found.of("win"), found.of("lose")) == (odds, 1 - odds)
    assert table.odds("libre.roll", character=table.aude, roll="strike") is None


def test_a_comparison_has_a_verdict_and_an_effect_can_last_one_roll(table):
    table.field("Try", "roll", formula="1d20+@force>=15")
    table.affect(kind="modify", target="try", amount=2, until="roll")
    assert table.told(table.roll("try", 10)).endswith(
        "= 15\nAude succeeds.\n15, for a goal of ≥ 15"
    )
    assert table.told(table.roll("try", 10)).endswith("= 13\nAude fails.\n13, for a goal of ≥ 15")
    table.field("Duel", "roll", formula="1d6+@force>1d8")
    assert "[2] + 3 force > [5] = 0" in table.told(table.roll("duel", 2, 5))


def test_a_roll_that_rerolls_its_lowest_face_is_still_offered(table):
    table.field("Pool", "roll", formula="(@force)d6r1")
    assert "pool" in [offer.proposal.command.roll for offer in table.offers(character=table.aude)]
    table.roll("pool", 1, 2, 3, 4)
    assert table.total == 9


def test_dice_of_words_have_a_total_only_if_they_are_worth_something(table):
    table.do("libre.save-die", name="coin", faces="Heads\n{Tails}")
    table.do("libre.save-die", name="omen", faces="Luck = 2\nCalm\n-1")
    table.do("dice.roll", expr="2 coin", dice=[2, 1])
    assert (table.total, table.told().splitlines()[-1]) == (None, "{Tails} and Heads")
    table.do("dice.roll", expr="3 omen + 1", dice=[1, 2, 3])
    assert (table.total, table.told().splitlines()[-1]) == (2, "Luck and Calm: [2, 0, −1] + 1 = 2")


def test_a_character_whose_player_is_away_keeps_its_buttons(table):
    table.do("character.absent", character=table.aude, absent=True)
    offered = GAMES["libre"].proposals(table.campaign, table.campaign.characters[table.aude])
    assert [each.command.roll for each in offered] == ["roll", "strike"]


def test_a_physical_die_is_asked_for_by_its_words(table):
    table.do("libre.save-die", name="omen", faces="Luck = 2\nCalm")
    table.field("Pray", "roll", formula="omen+@force")
    seat = table.join("Inès", table.aude)
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True, by=seat)
    table.roll("pray", by=seat)
    assert [o.label.params.get("text") for o in table.questions[0].prompt.options[:2]] == [
        "Luck",
        "Calm",
    ]
    table.answer("1", by=seat)
    assert table.total == 5
