"""Formulas as pick-lists, and what each pick writes."""

from contextlib import suppress

import pytest

from app.formats.game_files.starters import starter_file
from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.builder.sentences.controls import Pick
from app.world.refusal import Conflict
from tests.games.libre.builder.building import controls_in, edits_of, sentences_of, words_of
from tests.helpers.memory.table import FRENCH, Table

STARTERS = sorted(path.stem for path in starter_file("libre", "d20").parent.glob("*.toml"))


def boxed(sentence):
    return [each.value for each in controls_in(sentence) if each.look == "written"]


def test_an_attack_reads_as_sentences(table):
    roll, offer, change, mark = table.cards()
    assert [words_of(band) for band in roll.bands] == [
        "Critical if the die alone is 20",
        "Hit if the total reaches target’s Guard",
        "Miss in every other case",
    ]
    assert words_of(offer.sentence) == "if Miss offer to reroll for 1 Luck"
    assert words_of(change.sentence) == "unless Miss take 1d8 + Might from target’s Health"
    assert words_of(mark.sentence) == "if Critical mark the target Dazed for 1 turn"


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ("2d6+@Might - 1", "2d6 + Might − 1"),
        ("d20 + -2", "1d20 + -2"),
        ("(@might + @speed)d6>=5", "( Might + Speed ) d6 counting faces of at least 5"),
        ("(@might)d6kh1", "Might d6 keeping the highest"),
        ("4d6kh3", "4d6 keeping the highest, as many as 3"),
        ("1d(@speed)!", "1× the die of Speed exploding"),
        ("{1d8!!, 1d6}kh1 / 2", "the best of ( 1d8 exploding, as one die and 1d6 ) ÷ 2"),
        ("if(not (@might), 1d4, 2)", "1d4 unless ( if Might is not 0 ) otherwise 2"),
        ("4dF + floor(@might / 2)", "4dF + half of Might"),
        ("max(1, 1d4 - @speed)", "1d4 − Speed but at least 1"),
        ("1 + if(@might > 2, 1d8, 0)", "1 + ( 1d8 if Might is over 2 otherwise 0 )"),
    ],
)
def test_the_usual_shapes_need_no_box(table, dice, words):
    table.action({"roll": "r", "dice": dice})
    [card] = table.cards("it")
    assert (words_of(card.sentence), boxed(card.sentence)) == (f"roll {words}", [])


@pytest.mark.parametrize("dice", ["4d6r1", "abs(1d6 - 1d6)", "1d6[fire] + 2", "1d6 # a - b"])
def test_any_other_stays_in_its_box_as_it_was_written(table, dice):
    table.action({"roll": "r", "dice": dice})
    assert boxed(table.cards("it")[0].sentence) == [dice]
    table.edit("it", do="add", at="steps.0.bands")
    table.edit("it", at="steps.0.label", value="Luck")
    assert table.steps("it")[0].dice == dice


def test_picks_alone_make_a_pool_that_counts_its_faces(table):
    table.action({"roll": "r", "dice": "1d20"})
    for title, label in (
        ("Kind of die", "d6"),
        ("Number of dice", "as many as a field"),
        ("Value", "+ a field"),
        ("How the dice are read", "counting faces of at least"),
    ):
        table.choose(table.cards("it")[0].sentence, title, label)
    table.choose(table.cards("it")[0].sentence, "Value", "Speed", nth=1)
    assert table.steps("it")[0].dice == "(@might + @speed)d6>=5"


@pytest.mark.parametrize(
    ("by", "title", "label", "after"),
    [
        ("-1d6", "How the dice are read", "+ a number", "-(1d6 + 1)"),
        ("-(1d8 + @might)", "Take or give", "give", "1d8 + @might"),
        ("@might - 2", "Value", "Remove", "- 2"),
        ("-1d6 - 2", "Kind of die", "d8", "-1d8 - 2"),
        ("2 + @might", "Value", "half of", "2 + floor(@might/2)"),
    ],
)
def test_a_pick_keeps_the_sign_of_a_change(table, by, title, label, after):
    table.action({"change": "health", "by": by})
    table.choose(table.cards("it")[0].sentence, title, label)
    assert table.steps("it")[0].by == after


@pytest.mark.parametrize("name", ["strike", "blast"])
def test_every_option_gives_an_action_that_lists_can_still_say_or_else_a_reason(table, name):
    sentences = sentences_of(table.blueprint, table.blueprint.action(name))
    picks = [each for words in sentences for each in controls_in(words) if isinstance(each, Pick)]
    edits = [edit for pick in picks for edit in edits_of(pick).values()]
    saved = 0
    for edit in edits:
        with suppress(Conflict):
            (other := table.fork()).edit(name, **edit)
            after = sentences_of(other.blueprint, other.blueprint.action(name))
            assert not any(map(boxed, after)), edit
            saved += 1
    assert saved > len(edits) - 10 > 200


@pytest.mark.parametrize("starter", STARTERS)
def test_each_word_of_a_starters_sentences_has_its_message(starter):
    table = Table("libre", starter=starter_file("libre", starter).read_text("utf-8"))
    blueprint = blueprint_of(table.campaign)
    sentences = [each for action in blueprint.actions for each in sentences_of(blueprint, action)]
    picks = [each for words in sentences for each in controls_in(words) if isinstance(each, Pick)]
    options = (option for pick in picks for group in pick.groups for option in group.options)
    assert picks and all(FRENCH(option.label) for option in options)


def test_the_faces_to_reroll_are_picked(table):
    table.action({"roll": "r", "dice": "4d6"}, {"offer": "r", "reroll": "2"})
    for way, written in (("of at most", "<=2"), ("other than", "!=2"), ("between", "2..3")):
        table.choose(table.cards("it")[1].sentence, "Which faces", way)
        assert table.steps("it")[1].reroll == written
    *_, high = (c for c in controls_in(table.cards("it")[1].sentence) if c.value == "3")
    table.edit("it", **high.edit, value="5")
    assert "reroll the faces between 2 and 5" in words_of(table.cards("it")[1].sentence)
