import re
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

from app.i18n.catalogues import LANGUAGES
from app.i18n.language import language, negotiate
from app.web.rendering.prose import with_names_in_bold
from app.world.text import Name, Term, Text

ROOT = Path(__file__).parents[2]
ENGLISH, FRENCH = language("en"), language("fr")
QUOTED = r"""["']([a-z][\w.-]*[a-z0-9])["']\s*[,)]"""


def sources(folder, pattern):
    return "\n".join(path.read_text("utf-8") for path in (ROOT / folder).rglob(pattern))


def placeholders(forms):
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


@pytest.mark.parametrize("code", LANGUAGES[1:])
def test_every_language_has_every_message_with_the_same_placeholders(code):
    other = language(code).messages
    assert other.keys() == ENGLISH.messages.keys()
    for key, forms in ENGLISH.messages.items():
        assert all(other[key]), key
        # A message that picks among a user's own translations names its language.
        expected = {code} if placeholders(forms) == {"en"} else placeholders(forms)
        assert placeholders(other[key]) == expected, key


@pytest.mark.parametrize("code", LANGUAGES)
def test_no_catalogue_overwrites_anothers_message(code):
    keys = Counter(re.findall(r'(?m)^msgid "(.+)"', sources("app", f"locales/{code}/*.po")))
    assert [key for key, times in keys.items() if times > 1] == []


def test_every_message_that_the_code_names_exists():
    python, templates = (
        sources("app", "*.py"),
        sources("templates", "*.html") + sources("app", "*.html"),
    )
    refusals = r"\b(?:Refusal|Invalid|Unknown|Forbidden|Missing|Conflict|NeedsRewind)\(\s*"
    named = {
        *re.findall(r"\b(?:Text|title)\(\s*" + QUOTED, python),
        *re.findall(r"\bt\(" + QUOTED, templates),
        *(f"refusal.{code}" for code in re.findall(refusals + QUOTED, python)),
    }
    assert len(named) > 300
    assert named - ENGLISH.messages.keys() == set()


@pytest.mark.parametrize(
    ("header", "chosen", "code"),
    [
        ("fr-CA,fr;q=0.9,en;q=0.8", None, "fr"),
        ("de, en;q=0.5, fr;q=0.7", None, "fr"),
        ("fr;q=0, de", None, "en"),
        ("fr;q=oops", None, "en"),
        ("", None, "en"),
        ("fr", "en", "en"),
        ("fr", "xx", "fr"),
    ],
)
def test_the_switch_outranks_the_browser(header, chosen, code):
    assert negotiate(header, chosen).code == code


@pytest.mark.parametrize(("n", "told"), [(1, "1 dégât"), (2, "2 dégâts"), (1_000_000, "dégâts")])
def test_french_plurals(n, told):
    assert FRENCH(Text("impact.wound", n=n)).endswith(told)


def test_no_french_message_needs_an_elision_before_a_name():
    """« de Inès » is wrong, and an initial H does not say whether it would be."""
    before_a_name = re.compile(r"\b(de|que|le|la) \{(name|seat|target|victim|host|card)\}", re.I)
    messages = FRENCH.messages.items()
    assert [key for key, forms in messages if before_a_name.search(" ".join(forms))] == []


def test_what_is_counted_from_one_has_a_singular():
    nouns = "actions|cartes|cases|chiffres|dégâts|dés|jetons|points de|tours|zones"
    plural = re.compile(rf"(?<!\}} à )\{{(n|left)\}}\s({nouns})\b")  # A range ends above 1.
    assert [key for key, (one, *_) in FRENCH.messages.items() if plural.search(one)] == []


def test_french_keeps_a_unit_with_its_number_and_counts_vaillance_with_de():
    loose = re.compile(r"[}\d] (ko|Mo|Go|m|km|vaillance)(?![\w’])")
    assert [key for key, forms in FRENCH.messages.items() if loose.search(" ".join(forms))] == []


def test_what_every_game_shares_assumes_the_rules_of_none():
    """Free play has no odds, Donjon no zones, and only Ruines has food and a d12."""
    shared = ("help.", "table.attendance", "table.chat", "table.first-steps", "grid.tables")
    a_rule = re.compile(r"\b(odds|zones|eats|d12|house rules|applies the result|how far)\b", re.I)
    assumed = [
        sentence
        for key, forms in ENGLISH.messages.items()
        if key.startswith(shared)
        for sentence in " ".join(forms).split(". ")
        if a_rule.search(sentence) and not sentence.startswith("With a rulebook")
    ]
    assert assumed == []


def test_terms_read_as_a_sum():
    assert (
        ENGLISH((Term("margin", 3), Term("axe", 4), Term("mail", -2)))
        == "margin 3 + axe 4 − mail 2"
    )


def test_a_half_rounds_up_in_each_language():
    assert (ENGLISH.percent(5 / 16), FRENCH.percent(5 / 16)) == ("31.3%", "31,3\N{NO-BREAK SPACE}%")


def test_a_name_is_neither_a_placeholder_nor_markup():
    text = Text("token.moved", name=Name("id", "<i>{name}"))
    assert with_names_in_bold(ENGLISH, text) == "<b>&lt;i&gt;{name}</b> moves."
