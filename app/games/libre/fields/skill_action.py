"""The action that skills share: the one that the game has, or a plain one made for them."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Literal

from app.games.libre.blueprint.actions import FIELD, Band, OwnAction, RollStep
from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import FieldKind, SheetField, SimpleField
from app.games.libre.blueprint.parts import FormulaText, Number
from app.games.libre.fields.pasted_skills import PastedSkill
from app.games.libre.formulas.names import free_name, name_from
from app.games.libre.formulas.script import script_of
from app.world.entity import Model
from app.world.text import Text

HIGHEST_BONUS = 20
SKILL_SECTIONS = ("skill", "competence")
"""How the name of a section of skills begins, in each language."""


class SkillTest(Model):
    """How a skill is rolled."""

    way: Literal["under", "over", "die"]
    """The dice at or under the skill; the dice plus the skill; or the skill's own die."""
    dice: FormulaText = ""
    """By default, `1d100` to roll under and `1d20` to add to."""
    against: Number | None = None
    """The usual number to reach, which can be changed at each roll."""

    @property
    def whole(self) -> "SkillTest":
        dice = self.dice or ("1d100" if self.way == "under" else "1d20")
        usual = 4 if self.way == "die" else 15 if dice == "1d20" else 8
        return self.but(dice=dice, against=usual if self.against is None else self.against)


def actions_for_skills(blueprint: Blueprint) -> list[OwnAction]:
    """Those that read the number that was tapped."""
    on_sheets = (action for action in blueprint.actions if not action.card)
    return [each for each in on_sheets if FIELD in script_of(each, blueprint.shapes).of_actor]


def usual_skill(blueprint: Blueprint) -> SheetField | None:
    """One of the section that is called skills or, if none is, of the largest that rolls."""
    rolled = [each for each in blueprint.of_kind(FieldKind.NUMBER, FieldKind.DIE) if each.action]
    named = [each for each in rolled if name_from(each.section).startswith(SKILL_SECTIONS)]
    sizes = Counter((each.section, each.action, each.side) for each in rolled)
    return max(
        reversed(named or rolled), key=lambda f: sizes[f.section, f.action, f.side], default=None
    )


def likeliest_test(skills: Sequence[PastedSkill]) -> SkillTest:
    if any(skill.is_die for skill in skills):
        return SkillTest(way="die")
    is_percent = any((skill.value or 0) > HIGHEST_BONUS for skill in skills)
    return SkillTest(way="under" if is_percent else "over")


def skill_action(blueprint: Blueprint, test: SkillTest, word: Callable[[Text], str]) -> OwnAction:
    test, label = test.whole, word(Text("libre.skills.test"))
    inputs: tuple[SimpleField, ...] = ()
    if test.way == "under":
        dice, when = test.dice, "@test <= @field + @modifier"
    else:
        dice = "1d(@field)" if test.way == "die" else f"{test.dice} + @field"
        when, asked = "@test >= @difficulty", word(Text("libre.skills.against"))
        inputs = (SimpleField(name="difficulty", label=asked, start=test.against or 0),)
    bands = (
        Band(name="success", label=word(Text("libre.skills.success")), when=when),
        Band(name="failure", label=word(Text("libre.skills.failure"))),
    )
    return OwnAction(
        name=free_name(label, blueprint.actions_by_name, "action"),
        label=label,
        inputs=inputs,
        steps=(RollStep(roll="test", label=label, dice=dice, bands=bands),),
    )
