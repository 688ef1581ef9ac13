from fractions import Fraction

from app.dice.die import numbered
from app.rules.odds import odds_of
from app.rules.play import Verdict
from tests.helpers.memory.invariants import reloaded


def test_odds_follow_words_and_weights(table):
    [offer] = table.offers(None, table.id("Ash"))
    assert offer.odds.chances == {
        Verdict("sun", damage=1): Fraction(3, 6) * Fraction(3, 4),
        Verdict("sun", damage=5): Fraction(3, 6) * Fraction(1, 4),
        Verdict("moon"): Fraction(2, 6),
        Verdict("skull"): Fraction(1, 6),
    }
    assert offer.odds.damage_range("sun") == (1, 5)


def test_a_word_and_a_draw_survive_a_pause(table):
    birch = table.id("Birch")
    table.do("toy.curse", character=table.id("Ash"), target=birch, dice=[3, 4])
    table.campaign = reloaded(table.campaign)
    warded = table.fork()
    table.answer("bear")
    warded.answer("ward")
    assert table.sheet(birch) == {"life": 5, "luck": 1}
    assert warded.sheet(birch) == {"life": 10, "luck": 0}


def test_a_word_can_be_typed_in(table):
    table.do("campaign.edit", physical_dice=True)
    table.do("seat.edit", own_dice=True)
    table.do("toy.curse", character=table.id("Ash"), target=table.id("Birch"))
    assert table.options == ["sun", "moon", "skull", "roll"]
    table.answer("sun", dice=[1])
    table.answer("bear")
    assert table.sheet(table.id("Birch"))["life"] == 9


def test_too_many_cases_give_no_odds():
    def pool(play, count):
        faces = [play.roll(str(index), numbered(20)).face for index in range(count)]
        play.conclude(Verdict("win", sum(faces)))

    assert odds_of(pool, 2).by_margin()[0] == (2, "win", Fraction(1, 400))
    assert odds_of(pool, 3) is None
