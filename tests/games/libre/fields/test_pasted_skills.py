"""Lists of skills, as they come out of books, wikis and spreadsheets."""

import random

import pytest

from app.games.libre.fields.pasted_skills import read_skills


def read(text):
    pasted = read_skills(text)
    assert not pasted.unclear
    return [(s.label, f"d{s.value}" if s.is_die else s.value) for s in pasted.skills]


@pytest.mark.parametrize(
    "line",
    [
        "Escalade 20",
        "Escalade (20 %)",
        "Escalade(20%)",
        "Escalade [20]",
        "Escalade : 20%",
        "Escalade\u00a0:\u202f20\u00a0%",
        "Escalade = 20",
        "Escalade.....20",
        "Escalade . . . . 20 %",
        "Escalade……20",
        "Escalade…20",
        "Escalade ____ 20",
        "Escalade - 20",
        "Escalade — 20",
        "Escalade +20",
        "Escalade\t20",
        "Escalade;20",
        '"Escalade","20"',
        "| Escalade | 20 |",
        "Escalade\n20",
        "• Escalade 20",
        "- Escalade 20.",
        "* **Escalade** 20",
        "❏ Escalade (20%) ______",
        "\uf0b7\tEscalade 20",
        "[ ] Escalade 020",
        "12. Escalade 20",
        "3) Escalade 20",
        "3.\tEscalade 20",
        "1\tEscalade\t20",
        "\ufeff\r\n  Esca\u00adlade   20\r\n\r\n",
        "Compétences :\nEscalade 20",
        "## Compétences\nEscalade 20",
        "Compétence\tBase\nEscalade\t20 %",
        "| Skill | Base |\n|---|---|\n| Escalade | 20 |",
    ],
)
def test_the_many_ways_to_write_one_skill(line):
    assert read(line) == [("Escalade", 20)]


@pytest.mark.parametrize(
    ("text", "skills"),
    [
        ("Discre\u0301tion +2, Nage −1; Tir d8", [("Discrétion", 2), ("Nage", -1), ("Tir", "d8")]),
        ("Langue (anglais) 01%", [("Langue (anglais)", 1)]),
        ("Art (chant, danse) (05%), Nage", [("Art (chant, danse)", 5), ("Nage", None)]),
        ("Esquive (DEX/2)\nTir (9 mm) 20", [("Esquive (DEX/2)", None), ("Tir (9 mm)", 20)]),
        ("Escalade (20%) Nage (25%)", [("Escalade", 20), ("Nage", 25)]),
        ("Escalade 20 % Nage 25 %", [("Escalade", 20), ("Nage", 25)]),
        ("Escalade\t20\tNage\t25", [("Escalade", 20), ("Nage", 25)]),
        ("Escalade\tNage\tTir", [("Escalade", None), ("Nage", None), ("Tir", None)]),
        ("Escalade\t\nNage\t25", [("Escalade", None), ("Nage", 25)]),
        ("Escalade :\nNage :", [("Escalade", None), ("Nage", None)]),
        ("Escalade ......\nNage 5", [("Escalade", None), ("Nage", 5)]),
        ("Science : biologie 1%", [("Science : biologie", 1)]),
        ("Zone 51 : 10", [("Zone 51", 10)]),
        ("Sang-froid 1D6\nBagarre ●●●○○", [("Sang-froid", "d6"), ("Bagarre", 3)]),
        ("Conﬁance 10", [("Confiance", 10)]),
        ("Скрытность 30\n隠れる 10", [("Скрытность", 30), ("隠れる", 10)]),
    ],
)
def test_lists(text, skills):
    assert read(text) == skills


@pytest.mark.parametrize(
    "line",
    [
        "Escalade 50 25 10",
        "Escalade 50% (25/10)",
        "Escalade 50% (25)",
        "Escalade 20 Nage 25",
        "Escalade....20 Nage....25",
        "Escalade 2,5",
        "Escalade 2.5",
        "Escalade\tFOR\t20",
        "Escalade\t50\t25",
        "Escalade20",
        "Poing 1d3+2",
        "Poing 2d6",
        "Tir d5000",
        "42",
        "x" * 81,
    ],
)
def test_a_line_that_could_mean_two_things_is_named(line):
    pasted = read_skills(f"Saut 10\n\n{line}\nVol 5")
    assert [each.number for each in pasted.unclear] == [3]
    assert [each.label for each in pasted.skills] == ["Saut", "Vol"]


def test_any_text_gives_labels_that_a_field_can_have():
    chance = random.Random(1)
    pieces = [*"ab é12 0()[]%+-−.:;,|\t\n•●d²٣_", "d8", " 20", "\u00a0"]
    found = 0
    for _ in range(2000):
        for skill in read_skills("".join(chance.choices(pieces, k=12))).skills:
            assert 0 < len(skill.label) <= 80 and skill.label == skill.label.strip()
            found += 1
    assert found > 200
