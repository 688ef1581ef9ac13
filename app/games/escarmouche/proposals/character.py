"""Everything that one character could do now, the likeliest first."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from app.games.escarmouche import skills
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.proposals import fighting, forms
from app.games.escarmouche.proposals.inputs import field, form, one_of
from app.games.escarmouche.rounds import is_at, part_of
from app.games.escarmouche.sheet import sheet_of
from app.games.escarmouche.skill_names import skill_key
from app.games.escarmouche.skills import SkillTest
from app.rules.proposal import Choice, Proposal, Widget
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.search import alphabetical
from app.world.text import Percent, Text

UNTRAINED = Choice("", Text("escarmouche.test.untrained"))
LEVEL, MODIFIER = field("level"), field("modifier")


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if one.absent or sheet_of(one).is_down:
        return
    in_fight = part_of(campaign, one.id) is not None
    if in_fight:
        yield from fighting.proposals(campaign, one)
    if not in_fight or is_at(campaign, one.id):
        yield from forms.cards(campaign, one)
    test = _test(campaign, one.id, _scored(one))
    turn = (field("takes_turn", Widget.SWITCH),) if is_at(campaign, one.id) else ()
    yield replace(test, inputs=(*test.inputs, *turn))
    if not in_fight:
        yield from forms.attack(campaign, one)
        yield from forms.exchange(campaign, one)


def quick_rolls(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    for skill in () if sheet_of(one).is_down else (*_scored(one), UNTRAINED):
        test, label = (
            SkillTest(character=one.id, skill=str(skill.value)),
            Text("plain", text=skill.label),
        )
        yield Proposal(test, label, skills.RULE, inputs=(LEVEL, MODIFIER))


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    known = {skill_key(name): name for hero in campaign.party for name in sheet_of(hero).skills}
    names = sorted(known.values(), key=alphabetical)
    yield _test(campaign, "", (Choice(name, name) for name in names))


def _scored(one: Character) -> Iterator[Choice]:
    for name, score in sheet_of(one).listed_skills:
        yield Choice(name, Text("escarmouche.scored", skill=name, n=score))


def _test(campaign: Campaign, character: str, choices: Iterable[Choice]) -> Proposal:
    skill = one_of("skill", (*choices, UNTRAINED))
    test = SkillTest(character=character, skill=str(skill.choices[0].value))
    inputs = skill, LEVEL, field("other", Widget.TEXT), MODIFIER
    hint = Text("escarmouche.hint.skill-test", odds=Percent(1 / numbers_of(campaign).die))
    return replace(form(test, skills.RULE, "aim", *inputs), hint=hint)
