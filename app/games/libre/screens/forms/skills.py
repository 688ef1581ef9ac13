"""The form in which skills are pasted, with how they will be read."""

from dataclasses import dataclass

from app.games.libre.blueprint.blueprint import Blueprint
from app.games.libre.blueprint.fields import SheetField
from app.games.libre.fields.pasted_skills import PastedSkill, UnclearLine, read_skills
from app.games.libre.fields.skill_action import actions_for_skills, likeliest_test, usual_skill
from app.games.libre.fields.skills import new_and_kept, usual_action
from app.games.libre.screens.forms.formula import USUAL_DICE
from app.rules.proposal import Choice
from app.world.limits import PROSE_LENGTH
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class SkillsForm:
    new: list[PastedSkill]
    kept: list[SheetField]
    unclear: tuple[UnclearLine, ...]
    is_cut: bool
    """A page sends only the start of a long list to be read beforehand."""
    usual: SheetField | None
    action: str
    actions: list[Choice]
    likeliest: Text
    ways: tuple[Choice, ...] = tuple(
        Choice(way, Text(f"libre.skills.way.{way}")) for way in ("under", "over", "die")
    )
    dice: tuple[Choice, ...] = tuple(Choice(each, each) for each in USUAL_DICE)


def skills_form(blueprint: Blueprint, text: str) -> SkillsForm:
    is_cut = len(text.encode("utf-16-le", "replace")) >= 2 * PROSE_LENGTH
    pasted = read_skills(text[: max(map(text.rfind, "\n,;"))] if is_cut else text)
    action, sharing = usual_action(blueprint), actions_for_skills(blueprint)
    offered = (each for each in blueprint.actions if each in sharing or each.name == action)
    test = likeliest_test(pasted.skills).whole
    return SkillsForm(
        *new_and_kept(blueprint, pasted.skills),
        unclear=pasted.unclear,
        is_cut=is_cut,
        usual=usual_skill(blueprint),
        action=action,
        actions=[Choice(each.name, blueprint.words(each.label)) for each in offered],
        likeliest=Text(f"libre.skills.likely.{test.way if pasted.skills else 'unknown'}"),
    )
