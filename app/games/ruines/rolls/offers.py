"""The rolls on offer, and the fields that every chapter's forms share."""

from collections.abc import Iterator

from app.games.ruines.character.condition import is_down
from app.games.ruines.rolls.check import Check
from app.games.ruines.rolls.flaw import flaws_of
from app.games.ruines.rolls.group import GroupCheck
from app.games.ruines.rolls.mutual_aid import MutualAid
from app.games.ruines.rolls.opposed import Opposed
from app.games.ruines.rolls.values.difficulty import LADDER, difficulty_label
from app.games.ruines.rolls.values.skill_roll import D12
from app.games.ruines.sheet import Sheet, sheet_of
from app.games.ruines.skills import SKILL_CHOICES, Skill
from app.games.ruines.turn import Turn
from app.rules.command import Command
from app.rules.proposal import Choice, Fields, Input, Proposal, Rank, people
from app.world.campaign import Campaign
from app.world.character import Character
from app.world.text import Text

FIELDS = Fields("ruines.input")
FACES = tuple(Choice(face, str(face)) for face in D12.faces)
SKILL = FIELDS.one_of("skill", SKILL_CHOICES)
DIFFICULTY = FIELDS.one_of("difficulty", (Choice(n, difficulty_label(n)) for n in LADDER))
MODIFIER = FIELDS.number("modifier")


def proposals(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    if is_down(campaign, one):
        return
    sheet, turn, options = sheet_of(one), Turn.of(campaign, one.id), roll_options(one)
    skill = FIELDS.one_of("skill", (Choice(each.value, _scored(sheet, each)) for each in Skill))
    free = (FIELDS.switch("free"),) if turn else ()
    spent = turn is not None and not turn.actions
    yield _form(Check(character=one.id, free=spent), "check", skill, DIFFICULTY, *options, *free)

    others = campaign.company_of(one)
    others.sort(key=lambda other: (other.side is one.side, other.hidden))
    if others:
        opposed = Opposed(character=one.id, target=others[0].id, free=spent)
        rival = (
            FIELDS.one_of("target", people(others)),
            FIELDS.one_of("against", SKILL_CHOICES),
            FIELDS.switch("unresisted"),
        )
        yield _form(opposed, "opposed", skill, *rival, *options, *free)

    allies = [other for other in others if other.side is one.side and not is_down(campaign, other)]
    if allies:
        ids = tuple(ally.id for ally in allies if not ally.hidden)
        together = (SKILL, DIFFICULTY, FIELDS.some_of("others", people(allies)), *options)
        yield _form(GroupCheck(character=one.id, others=ids), "group", *together)
        yield _form(
            MutualAid(character=one.id, others=ids), "mutual-aid", *together, FIELDS.switch("aid")
        )


def quick_rolls(campaign: Campaign, one: Character) -> Iterator[Proposal]:
    sheet, inputs = sheet_of(one), (DIFFICULTY, *roll_options(one))
    for skill in () if is_down(campaign, one) else Skill:
        check = Check(character=one.id, skill=skill)
        yield Proposal(check, _scored(sheet, skill), check.type, inputs=inputs)


def callable_rolls(campaign: Campaign) -> Iterator[Proposal]:
    check, inputs = Check(character="", free=True), (SKILL, DIFFICULTY, MODIFIER)
    yield Proposal(check, Text("ruines.do.check"), check.type, "die", inputs=inputs)


def roller_options(campaign: Campaign, one: Character, roll: str) -> tuple[Input, ...]:
    return _flaw_input(one)


def roll_options(one: Character) -> tuple[Input, ...]:
    """What can be added to any roll before it is made: a flaw, and the GM's modifier."""
    return (*_flaw_input(one), MODIFIER)


def _flaw_input(character: Character) -> tuple[Input, ...]:
    flaws = [Choice(number, flaw) for number, flaw in flaws_of(character).items()]
    none = Choice(0, Text("ruines.input.no-flaw"))
    return (FIELDS.one_of("flaw", (none, *flaws)),) if flaws else ()


def _scored(sheet: Sheet, skill: Skill) -> Text:
    return Text("ruines.scored", skill=skill.label, n=sheet.score(skill))


def _form(command: Command, name: str, *inputs: Input) -> Proposal:
    label = Text(f"ruines.do.{name}")
    return Proposal(command, label, command.type, "die", Rank.FORM, inputs=inputs)
