"""The trial beside an action."""

from fractions import Fraction

from app.games.libre.builder.forecast import Swing
from tests.helpers.memory.table import ENGLISH


def told(trial):
    return [ENGLISH(line.text) for line in trial.lines]


def test_one_die_is_laid_out_face_by_face(table):
    """Might 3 against Guard 14 takes an 11, and deals 1d8 + 3."""
    forecast = table.forecast(target=table.ogre)
    faces = [[int(face) for face in share.faces] for share in forecast.shares]
    assert faces == [[20], [*range(11, 20)], [*range(1, 11)]]
    assert (forecast.success, forecast.with_reroll) == (Fraction(1, 2), Fraction(3, 4))
    assert forecast.swing == Swing("health", True, -11, -4)


def test_two_dice_have_odds_and_no_faces(table):
    forecast = table.forecast(target=table.imp, **{"input.strike.edge": "1"})
    assert forecast.success == 1 - Fraction(14, 20) ** 2
    assert not any(share.faces for share in forecast.shares)


def test_no_reroll_is_promised_to_one_who_cannot_pay(table):
    table.set(table.aude, luck=0)
    assert table.forecast().with_reroll is None


def test_a_seed_gives_the_same_roll_again_and_an_offer_can_be_taken_or_declined(table):
    seed = next(str(n) for n in range(50) if table.trial(played=str(n)).prompt)
    asked, taken, declined = (table.trial(played=seed + more) for more in ("", " 0", " 1"))
    assert asked == table.trial(played=seed)
    assert taken.prompt is None and declined.prompt is None
    assert "rerolls" in " ".join(told(taken)) and "rerolls" not in " ".join(told(declined))
    assert table.trial(played=f"{seed} 9 x") == asked


def test_neither_turn_nor_question_nor_bestiary_is_in_its_way(table):
    table.do("character.copy", figure={"name": "Wolf", "sheet": {}}, shelf="bestiary")
    table.act("strike", table.ogre, dice=[1])
    trial = table.trial(played="1", actor=table.id("Wolf"), target=table.aude)
    assert table.questions and trial.refusal is None and "Wolf" in told(trial)[0]


def test_an_action_is_tried_before_any_card_or_field_has_it(table):
    table.do("libre.save-card-field", field={"label": "Level", "start": 2})
    bands = [{"name": "won", "when": "@r >= 10"}, {"name": "lost"}]
    table.action({"roll": "r", "dice": "1d10 + @field + @card.level", "bands": bands}, card="power")
    assert table.forecast("it", field="speed").success == Fraction(7, 10)
