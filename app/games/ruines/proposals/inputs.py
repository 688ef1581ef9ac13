"""The fields that proposals share."""

from collections.abc import Iterable

from app.games.ruines.attempt import flaws_of
from app.games.ruines.skills import LADDER, Skill, difficulty_label
from app.rules.command import Command
from app.rules.proposal import Choice, Input, Proposal, Widget
from app.world.character import Character
from app.world.text import Param, Text

FACES = tuple(Choice(face, str(face)) for face in range(1, 13))
SKILLS = tuple(Choice(skill.value, skill.label) for skill in Skill)
DIFFICULTIES = tuple(Choice(level, difficulty_label(level)) for level in LADDER)
DIFFICULTY = Input("difficulty", Text("ruines.input.difficulty"), Widget.ONE_OF, DIFFICULTIES)
MODIFIER = Input("modifier", Text("ruines.input.modifier"), Widget.NUMBER)


def twists(one: Character) -> tuple[Input, ...]:
    """What can be added to any roll before it is made: a flaw, and the GM's modifier."""
    return (*flaw_input(one), MODIFIER)


def flaw_input(character: Character) -> tuple[Input, ...]:
    flaws = [Choice(number, flaw) for number, flaw in flaws_of(character).items()]
    none = Choice(0, Text("ruines.input.no-flaw"))
    return (one_of("flaw", (none, *flaws)),) if flaws else ()


def one_of(name: str, choices: Iterable[Choice]) -> Input:
    return Input(name, Text(f"ruines.input.{name}"), Widget.ONE_OF, tuple(choices))


def switch(name: str) -> Input:
    return Input(name, Text(f"ruines.input.{name}"), Widget.SWITCH)


def people(characters: Iterable[Character]) -> tuple[Choice, ...]:
    return tuple(Choice(one.id, one.name) for one in characters)


def minor(command: Command, name: str, icon: str, rule: str = "", **params: Param) -> Proposal:
    return Proposal(command, Text(f"ruines.do.{name}", **params), rule or command.type, icon)
