"""The skill test, as a form, as one button for each skill, and as a roll that the GM calls for."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from app.games.escarmouche.buttons import INPUTS, form
from app.games.escarmouche.combat.turn import is_at
from app.games.escarmouche.hit_points.thresholds import is_down
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.sheet import sheet_of
from app.games.escarmouche.skill_names import skill_key
from app.games.escarmouche.skills import narration
from app.games.escarmouche.skills.skill_test import SkillTest
from app.rules.proposal import Choice, Proposal
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Percent, Text
from app.world.user_input.search import alphabetical

RULE = "escarmouche.skill-test"
UNTRAINED = Choice("", narration.UNTRAINED)
LEVEL, MODIFIER = INPUTS.number("level"), INPUTS.number("modifier")


def skill_test_form(campaign: Campaign, roller: Character) -> Proposal:
    test = _form(campaign, roller.id, _own_skills(roller))
    if is_at(campaign, roller.id):
        return replace(test, inputs=(*test.inputs, INPUTS.switch("takes_turn")))
    return test


def quick_rolls(campaign: Campaign, roller: Character, /) -> Iterator[Proposal]:
    if is_down(roller):
        return
    for skill in (*_own_skills(roller), UNTRAINED):
        test = SkillTest(character=roller.id, skill=str(skill.value))
        yield Proposal(test, Text("plain", text=skill.label), RULE, inputs=(LEVEL, MODIFIER))


def callable_rolls(campaign: Campaign, /) -> Iterator[Proposal]:
    known = {skill_key(name): name for hero in campaign.party for name in sheet_of(hero).skills}
    names = sorted(known.values(), key=alphabetical)
    yield _form(campaign, "", (Choice(name, name) for name in names))


def _own_skills(roller: Character) -> Iterator[Choice]:
    for name, score in sheet_of(roller).listed_skills:
        yield Choice(name, Text("escarmouche.scored", skill=name, n=score))


def _form(campaign: Campaign, character: str, skills: Iterable[Choice]) -> Proposal:
    skill = INPUTS.one_of("skill", (*skills, UNTRAINED))
    test = SkillTest(character=character, skill=str(skill.choices[0].value))
    hint = Text("escarmouche.hint.skill-test", odds=Percent(1 / numbers_of(campaign).die))
    return replace(form(test, RULE, "aim", skill, LEVEL, INPUTS.text("other"), MODIFIER), hint=hint)
