"""The GM makes dice, by listing their faces."""

import re
from contextlib import suppress
from typing import Annotated

from pydantic import StringConstraints

from app.dice.notation import parse
from app.dice.spelling import plain_name
from app.dice.tree import DiceError
from app.games.libre.blueprint import Face, OwnDie, blueprint_of, publish
from app.games.libre.names import words_in
from app.games.libre.renaming import rename_die
from app.rules.command import Command
from app.rules.draft import Draft
from app.world import limits
from app.world.entity import Id, Prose
from app.world.numbers import plain_number
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

RULE = "libre.dice"
MOST_DICE, MOST_FACES, LONGEST_FACE, MOST_WORTH = 30, 100, 40, 999
NAME = re.compile(r"[^\W\d]{3,}")
FACE = re.compile(r"(?:(?P<word>.*?)\s*=\s*)?(?P<value>[-+−–]?[0-9]+)")

Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.NAME_LENGTH)]


class SaveDie(Command):
    """`faces` has one on each line: `3`, `Miss`, or `Hit = 1`. A word alone is worth 0."""

    type = "libre.save-die"

    name: Name
    faces: Prose
    replaces: Id = ""

    def run(self, draft: Draft) -> None:
        before = blueprint_of(draft.campaign)
        old = before.die(self.replaces) if self.replaces else None
        _check_name(self.name, [die for die in before.dice if die is not old])
        new = OwnDie(name=self.name, faces=read_faces(self.faces))
        if old:
            after = before.but(dice=tuple(new if die is old else die for die in before.dice))
        elif len(before.dice) < MOST_DICE:
            after = before.but(dice=(*before.dice, new))
        else:
            raise Invalid("invalid.too-many", limit=MOST_DICE)
        draft.note(Text("libre.die-saved", name=new.name, n=len(new.faces)), rule=RULE, icon="die")
        if old and old.name != new.name:
            after = rename_die(draft, after, old.name, new.name)
            draft.note(Text("libre.renamed", old=old.name, new=new.name), icon="swap")
        publish(draft, after)


class DeleteDie(Command):
    type = "libre.delete-die"

    name: Id

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        gone = blueprint.die(self.name)
        for field in blueprint.fields:
            if _throws(field.formula, gone):
                raise Conflict("libre.in-use", name=gone.name, label=field.label)
        publish(draft, blueprint.but(dice=tuple(die for die in blueprint.dice if die is not gone)))
        draft.note(Text("libre.die-deleted", name=gone.name), rule=RULE, icon="trash")
        if cards := sum(_throws(each.dice, gone) for each in draft.campaign.designs.values()):
            draft.note(Text("libre.cards-left", n=cards), icon="cards", secret=True)


def read_faces(text: str) -> tuple[Face, ...]:
    lines = [(place, line.strip()) for place, line in enumerate(text.splitlines(), 1)]
    faces = tuple(_face(line, place) for place, line in lines if line)
    if not 2 <= len(faces) <= MOST_FACES:
        raise Invalid("libre.face-count", field="faces", limit=MOST_FACES)
    return faces


def written_faces(die: OwnDie) -> str:
    """As `read_faces` reads them."""
    return "\n".join(map(_written, die.faces))


def _written(face: Face) -> str:
    if not face.word:
        return str(face.value)
    is_plain = not (face.value or "=" in face.word or FACE.fullmatch(face.word))
    return face.word if is_plain else f"{face.word} = {face.value}"


def _face(line: str, place: int) -> Face:
    found = FACE.fullmatch(line) if len(line) < 2 * LONGEST_FACE else None
    word, value = (found["word"] or "", plain_number(found["value"])) if found else (line, "0")
    if len(word) > LONGEST_FACE:
        raise Invalid("libre.face-too-long", field="faces", line=place, limit=LONGEST_FACE)
    if abs(int(value)) > MOST_WORTH or ("=" in line and not found):
        raise Invalid("libre.face-worth", field="faces", line=place, limit=MOST_WORTH)
    return Face(word=word, value=int(value))


def _check_name(name: str, others: list[OwnDie]) -> None:
    plain = plain_name(name)
    if not (NAME.fullmatch(name) and NAME.fullmatch(plain)):
        raise Invalid("libre.die-name", field="name")
    if _is_notation(plain):
        raise Invalid("libre.die-reserved", field="name", name=name)
    for other in others:
        if _throws(name, other) or _throws(f"d{name}", other):
            raise Invalid("libre.name-taken", field="name", name=name, label=other.name)


def _is_notation(name: str) -> bool:
    """A function, dice such as `dfkh`, or what reads as "times" after a space."""
    for expression in (f"{name}(1)", f"{name}(1,2)", name, f"d{name}"):
        with suppress(DiceError):
            parse(expression)
            return True
    return name.startswith("xd")


def _throws(formula: str, die: OwnDie) -> bool:
    return plain_name(die.name) in words_in(formula)
