"""Puts messages into the reader's language, with its numbers, dates and lists."""

import gettext
from datetime import date
from fractions import Fraction
from functools import cache, lru_cache

from babel import Locale
from babel.dates import format_date
from babel.lists import format_list
from babel.numbers import format_decimal, format_percent, get_decimal_symbol

from app.cached import cached_property
from app.i18n.catalogues import LANGUAGES, PLURALS, Messages, all_messages
from app.world.text import Name, Param, Percent, Term, Text, Veiled


class Language:
    def __init__(self, code: str) -> None:
        self.code = code
        self.locale = Locale(code)
        self.decimal_mark = get_decimal_symbol(self.locale)
        self._plural = gettext.c2py(PLURALS[code])

    @cached_property
    def messages(self) -> Messages:
        """Read on first use, which is a worker's: choosing a language is the event loop's."""
        return all_messages(self.code)

    def __call__(self, param: Param) -> str:
        """Any parameter as plain text. A string is a user's own words, and stays as it is."""
        match param:
            case Text(key=key, params=params):
                return self.translate(key, **params)
            case Name(name=name):
                return name
            case Veiled(figures):
                return self(figures)
            case Percent(ratio):
                return self.percent(ratio)
            case Term(label, amount):
                return f"{self(label)} {_Number(amount):+}"
            case tuple() if param and isinstance(param[0], Term):
                return self._sum([term for term in param if isinstance(term, Term)])
            case tuple():
                return format_list([self(item) for item in param], locale=self.locale)
            case int():
                return f"{_Number(param)}"
        return param

    def translate(self, key: str, /, **params: Param) -> str:
        """Raises `KeyError` for a key that no catalogue has."""
        forms = self.messages[key]
        if not params:
            return forms[0].format()
        count = params.get("n")
        form = self._plural(abs(count)) if len(forms) > 1 and isinstance(count, int) else 0
        return forms[form].format_map(
            {
                name: _Number(value) if isinstance(value, int) else self(value)
                for name, value in params.items()
            }
        )

    def name_of_game(self, id: str) -> str:
        """Its id, if its catalogues have gone with it."""
        key = f"game.{id}.name"
        return self.translate(key) if key in self.messages else id

    def percent(self, ratio: float | Fraction) -> str:
        # Babel rounds halves to even; people expect 31.25 to read 31.3.
        part, whole = ratio.as_integer_ratio()
        return _percent(int(part * 1000 / whole + 0.5), self.code)

    def size(self, bytes: int) -> str:
        power = min(3, max(1, (bytes.bit_length() - 1) // 10))
        amount = format_decimal(bytes / 1024**power, "#,##0.#", self.locale)
        return self.translate(f"size.{'kmg'[power - 1]}b", amount=amount)

    def date(self, moment: date) -> str:
        return format_date(moment, "long", self.locale)

    def _sum(self, terms: list[Term]) -> str:
        parts = (
            f"{'−' if term.amount < 0 else '+'} {self(term.label)} {abs(term.amount)}"
            for term in terms
        )
        return " ".join(" ".join(parts).split()).removeprefix("+ ")


class _Number(int):
    def __format__(self, spec: str) -> str:
        return format(int(self), spec).replace("-", "−")


@lru_cache(maxsize=2048)
def _percent(thousandths: int, code: str) -> str:
    sign = "#,##0.#\N{NO-BREAK SPACE}%" if code == "fr" else "#,##0.#%"
    return format_percent(thousandths / 1000, sign, locale=code)


@cache
def language(code: str) -> Language:
    return Language(code)


def in_english(text: Text) -> str:
    return language("en")(text)


def negotiate(accept_language: str, chosen: str | None = None) -> Language:
    """The language chosen with the switch, or else the best that the browser asks for."""
    asked = sorted(map(_preference, accept_language.split(",")), key=lambda pair: -pair[1])
    wanted = [chosen, *(code for code, weight in asked if weight > 0)]
    return language(next((code for code in wanted if code in LANGUAGES), None) or LANGUAGES[0])


def _preference(item: str) -> tuple[str, float]:
    tag, _, weight = item.replace(" ", "").lower().partition(";q=")
    try:
        return tag.partition("-")[0], float(weight or 1)
    except ValueError:
        return tag, 0
