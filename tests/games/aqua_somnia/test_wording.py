"""One word for one thing, across the game's catalogues."""

import re
from pathlib import Path

import pytest

import app

LOCALES = Path(app.__file__).parent / "games/aqua_somnia/locales"


@pytest.mark.parametrize(
    ("language", "strays"),
    [
        ("en", r"\b(PV|Porte Bonheur|Dresseur|Colosse|Surhomme|Alchimiste|Bricoleur)\b"),
        ("fr", r"\b(HP|Porte Bonheur|par partie|Pacte)\b"),
    ],
)
def test_the_messages_use_the_words_that_are_on_the_tile(language, strays):
    catalogues = (LOCALES / language).glob("*.po")
    text = "".join(each.read_text(encoding="utf-8") for each in catalogues)
    assert text
    assert re.findall(strays, text) == []
