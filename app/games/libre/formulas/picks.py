"""The usual formulas as a few pick-lists, such as `1d20 + @might >= 12` or `(@a + @b) / 10`."""

import re
from contextlib import suppress

from pydantic import ValidationError

from app.games.libre.blueprint.parts import FormulaText
from app.world.entity import Model
from app.world.user_input.numbers import plain_number

TERM = r"@[\w.]+|1d\(@[\w.]+\)"
USUAL = re.compile(
    rf"(?P<base>-?\w+\b(?!\())?\+?\(?(?P<first>{TERM})?(?:\+(?P<second>{TERM}))?\)?"
    r"(?P<scale>[*/]\d+)?(?:>=(?P<against>\d+))?"
)
SPACE_IN_DICE = re.compile(r"\w\s+\w")


class Picks(Model):
    """Each part is written as in a formula, and can be left out."""

    base: FormulaText = ""
    """Dice, or a number."""
    first: FormulaText = ""
    second: FormulaText = ""
    scale: FormulaText = ""
    """Such as `/2`, for the sum of those two."""
    against: FormulaText = ""
    """The number to reach."""

    @property
    def formula(self) -> str:
        fields = " + ".join(filter(None, (self.first, self.second)))
        if fields and self.scale:
            fields = f"({fields})" if self.first and self.second else fields
            fields = f"{fields} {self.scale[0]} {self.scale[1:]}"
        total = " + ".join(filter(None, (plain_number(self.base), fields)))
        return f"{total} >= {self.against}" if total and self.against else total


class DownPicks(Model):
    """Two tests, either of which is enough. Without the first, the first gauge decides."""

    when: FormulaText
    or_when: FormulaText = ""

    @property
    def formula(self) -> str:
        return f"{self.when} or {self.or_when}" if self.when and self.or_when else self.when


def picks_of(formula: str) -> Picks | None:
    """None for a formula that pick-lists cannot write."""
    tight = "".join(formula.split())
    if not SPACE_IN_DICE.search(formula) and (found := USUAL.fullmatch(tight)):
        picks = Picks().but(**found.groupdict(""))
        return picks if picks.formula.replace(" ", "") == tight else None
    return None


def as_formula(given: object) -> object:
    """A form may send its picks in place of a formula."""
    if isinstance(given, dict):
        with suppress(ValidationError):
            return (DownPicks if "when" in given else Picks).model_validate(given).formula
    return given
