"""`libre.add-skills`."""

from fractions import Fraction

import pytest

from app.games.libre.fields.pasted_skills import read_skills
from app.games.libre.fields.skills import new_and_kept
from tests.helpers.memory.table import ENGLISH, refused


def paste(table, text, **more):
    return table.do("libre.add-skills", text=text, **more)


def chance(table, name, **more):
    action = table.blueprint.field(name).action
    return table.odds("libre.act", character=table.aude, action=action, field=name, **more).of(
        "success"
    )


def test_they_come_in_one_step_above_the_notes_and_go_in_one(table):
    before, entries = table.state, len(table.journal)
    paste(table, "Escalade 35\nLangue (anglais) 01%\nDiscrétion")
    *_, climb, tongue, stealth, notes = table.blueprint.fields
    assert [f.name for f in (climb, tongue, stealth, notes)] == [
        "escalade",
        "langue_anglais",
        "discretion",
        "notes",
    ]
    assert {(f.section, f.action) for f in (climb, tongue, stealth)} == {("Skills", "skill_test")}
    assert (table.values()["escalade"], table.values()["discretion"]) == (35, 0)
    assert len(table.journal) == entries + 1 and "3 skills are added" in table.told()
    table.do("journal.undo")
    assert table.state == before


@pytest.mark.parametrize(
    ("text", "more", "expected"),
    [
        ("Climb 35", {}, Fraction(35, 100)),
        ("Climb +3", {}, Fraction(9, 20)),
        ("Climb d8", {}, Fraction(5, 8)),
        ("Climb 12", {"test": {"way": "under", "dice": "1d20"}}, Fraction(12, 20)),
        ("Climb 1", {"test": {"way": "over", "dice": "2d6", "against": 11}}, Fraction(6, 36)),
    ],
)
def test_a_game_with_no_action_for_them_gets_one(table, text, more, expected):
    paste(table, text, **more)
    assert chance(table, "climb") == expected


@pytest.mark.parametrize(("text", "expected"), [("Climb 35", "33/100"), ("Climb +3", "7/20")])
def test_a_penalty_makes_either_kind_of_test_harder(table, text, expected):
    paste(table, text)
    assert chance(table, "climb", modifier=-2) == Fraction(expected)


def test_they_join_the_skills_that_the_game_has(table):
    paste(table, "Brawn 50, Wits 50, Grace 50", section="Traits")
    paste(table, "Climb 30", section="Compétences", side="hero", test={"way": "over"})
    paste(table, "Swim 25")
    swim = table.blueprint.field("swim")
    assert (swim.section, swim.side, swim.action) == ("Compétences", "hero", "skill_test_2")
    paste(table, "Age 25", action="", section="")
    assert (table.blueprint.field("age").action, len(table.blueprint.actions)) == ("", 2)


def test_one_that_the_sheet_has_is_kept_with_its_values(table):
    table.field("Sang-froid", name="sf", start=5)
    paste(table, "FORCÉ 90\nsang froid 80\nSF 70\nNage 25\nnage 30")
    assert "3 skills" not in table.told()
    assert "2 skills were on the sheet already, and stay as they are: Force" in table.told()
    values = table.values()
    assert (values["force"], values["sf"], values["nage"]) == (3, 5, 25)
    before = table.blueprint
    paste(table, "Nage 60")
    assert table.blueprint == before and "1 skill was on the sheet already" in table.told()


def test_a_label_is_known_in_each_of_the_games_languages(table):
    blueprint = table.blueprint.but(translations={"en": {"Force": "Might"}})
    new, kept = new_and_kept(blueprint, read_skills("Might 4, Swim 2").skills)
    assert ([s.label for s in new], [f.name for f in kept]) == (["Swim"], ["force"])


def test_names_that_would_clash_or_mean_something_else_are_told_apart(table):
    long = "Connaissance de la rue, des toits".replace(",", "") + " et des caves"
    text = f"C++ 30\nC# 40\nField 50\nModifier 60\nLoad max 70\n{long} (nord) 1\n{long} (sud) 2"
    paste(table, text)
    skills = [field for field in table.blueprint.fields if field.action]
    assert [chance(table, field.name) * 100 for field in skills] == [30, 40, 50, 60, 70, 1, 2]
    before = table.blueprint
    paste(table, text)
    assert table.blueprint == before


def test_what_cannot_be_added_is_refused_whole(table):
    with refused("libre.unclear-skill") as caught:
        paste(table, "Nage 25\nEscalade 50 25 10")
    assert "Line 2 is unclear: “Escalade 50 25 10”" in ENGLISH(caught.value.text)
    with refused("invalid.empty"):
        paste(table, " \n---\n")
    with refused("libre.unknown-action"):
        paste(table, "Nage 25", action="swim")
    with refused("libre.unknown-name"):
        paste(table, "Nage 25", test={"way": "under", "dice": "1d(@size)"})
    with refused("gm-only"):
        paste(table, "Nage 25", by=table.join("Inès"))


def test_a_sheet_can_be_filled_to_its_last_field(table):
    room = 500 - len(table.blueprint.fields)
    lines = [f"Skill {n} : {n % 100}" for n in range(room + 1)]
    with refused("libre.too-many-skills"):
        paste(table, "\n".join(lines))
    paste(table, "\n".join(lines[:room]))
    assert len(table.blueprint.fields) == 500 and chance(table, "skill_442") == Fraction(42, 100)
