"""Adding a pasted list of skills, all at once."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from pydantic import StringConstraints

from app.dice.spelling import plain_name
from app.games.libre.blueprint.actions import FIELD, MODIFIER
from app.games.libre.blueprint.blueprint import MOST_ACTIONS, MOST_FIELDS, Blueprint, blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.games.libre.blueprint.parts import OnlyFor
from app.games.libre.checks.blueprint import check_room, revise
from app.games.libre.fields import narration
from app.games.libre.fields.editing import default_name, with_fields
from app.games.libre.fields.pasted_skills import PastedSkill, read_skills
from app.games.libre.fields.skill_action import (
    SkillTest,
    actions_for_skills,
    likeliest_test,
    skill_action,
    usual_skill,
)
from app.games.libre.formulas.checks import check_formula
from app.games.libre.formulas.names import LONGEST_NAME, free_name, name_from
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.entity import Label
from app.world.limits import NOTE_LENGTH
from app.world.refusal import Invalid
from app.world.text import Text


class AddSkills(Command):
    """Adds numbers that share a section and an action. One that the sheet has is left as it is.

    A line that could be read in two ways is refused with `libre.unclear-skill`.
    """

    type = "libre.add-skills"

    text: Annotated[str, StringConstraints(max_length=NOTE_LENGTH)]
    """One on each line, or between commas, semicolons or tabs: `Climb (25%)`, `Aim d8`."""
    section: Label | None = None
    side: OnlyFor | None = None
    action: Label | None = None
    """These three default to those of the game's skills. An empty `action` is none."""
    test: SkillTest | None = None
    """Makes them a new action. So does a game that has none for them, to suit their values."""

    def run(self, draft: Draft) -> None:
        blueprint, pasted = blueprint_of(draft.campaign), read_skills(self.text)
        for line in pasted.unclear:
            raise Invalid("libre.unclear-skill", field="text", line=line.number, text=line.text)
        if not pasted.skills:
            raise Invalid("invalid.empty", field="text")
        new, kept = new_and_kept(blueprint, pasted.skills)
        if len(new) > (room := MOST_FIELDS - len(blueprint.fields)):
            raise Invalid("libre.too-many-skills", field="text", n=room, limit=MOST_FIELDS)
        if new:
            self._add(draft, blueprint, new)
        if kept:
            draft.say(narration.skills_kept([blueprint.words(field.label) for field in kept]))

    def _add(self, draft: Draft, blueprint: Blueprint, skills: Sequence[PastedSkill]) -> None:
        usual = usual_skill(blueprint)
        blueprint, action = self._with_action(draft, blueprint, skills)
        section = usual.section if usual else draft.translate(Text("libre.skills.section"))
        shared = SheetField(
            label="-",
            section=section if self.section is None else self.section,
            side=(usual.side if usual else "") if self.side is None else self.side,
            action=action,
        )
        added = with_fields(blueprint, tuple(_fields(blueprint, skills, shared)))
        revise(draft, added, (), "", shared.section)
        draft.say(narration.skills_added(len(skills)))

    def _with_action(
        self, draft: Draft, blueprint: Blueprint, skills: Sequence[PastedSkill]
    ) -> tuple[Blueprint, str]:
        if self.test is None:
            action = usual_action(blueprint) if self.action is None else self.action
            if action and action not in blueprint.actions_by_name:
                raise Invalid("libre.unknown-action", field="action", name=action)
            if action or self.action == "":
                return blueprint, action
        test = self.test or likeliest_test(skills)
        check_room(blueprint.actions, MOST_ACTIONS)
        check_formula(blueprint, test.whole.dice, "test.dice")
        if hiding := blueprint.fields_by_name.get(FIELD):
            raise Invalid("libre.name-taken", name=f"@{FIELD}", label=hiding.label)
        made = skill_action(blueprint, test, draft.translate)
        draft.say(narration.skill_action_made(made.label))
        return blueprint.but(actions=(*blueprint.actions, made)), made.name


def usual_action(blueprint: Blueprint) -> str:
    usual = usual_skill(blueprint)
    return usual.action if usual else next((a.name for a in actions_for_skills(blueprint)), "")


def new_and_kept(
    blueprint: Blueprint, skills: Sequence[PastedSkill]
) -> tuple[list[PastedSkill], list[SheetField]]:
    """The skills to add, each once, and the fields that already stand for the others."""
    known = {
        _folded(said.get(field.label, field.label)): field
        for said in (*blueprint.translations.values(), {})
        for field in blueprint.fields
    }
    new: dict[str, PastedSkill] = {}
    kept: dict[str, SheetField] = {}
    for skill in skills:
        label, name = _folded(skill.label), name_from(skill.label)
        is_cut = len(name) >= LONGEST_NAME - 1
        if field := known.get(label) or (None if is_cut else blueprint.fields_by_name.get(name)):
            kept[field.name] = field
        else:
            new.setdefault(label, skill)
    return list(new.values()), list(kept.values())


def _folded(label: str) -> str:
    return "".join(plain_name(label).replace("’", "'").replace("-", "").split())


def _fields(
    blueprint: Blueprint, skills: Sequence[PastedSkill], shared: SheetField
) -> Iterator[SheetField]:
    """Among dice, one without a value is a die too."""
    taken = {*blueprint.fields_by_name, FIELD, MODIFIER}
    are_dice = {skill.is_die for skill in skills if skill.value is not None} == {True}
    for skill in skills:
        taken.add(name := free_name(default_name(skill.label), taken, "skill"))
        kind = FieldKind.DIE if skill.is_die or are_dice else FieldKind.NUMBER
        yield shared.but(label=skill.label, name=name, kind=kind, start=skill.value or 0)
