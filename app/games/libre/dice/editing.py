"""Adding, changing and deleting a die."""

import re
from contextlib import suppress
from typing import Annotated

from pydantic import StringConstraints

from app.dice.notation import parse
from app.dice.spelling import plain_name
from app.dice.tree import DiceError
from app.games.libre.blueprint.blueprint import MOST_DICE, blueprint_of
from app.games.libre.blueprint.dice import OwnDie
from app.games.libre.card_traits import dice_on
from app.games.libre.checks.blueprint import revise
from app.games.libre.dice import narration
from app.games.libre.dice.faces import read_faces
from app.games.libre.formulas.names import die_names_in
from app.games.libre.formulas.narration import cards_still_name_it
from app.games.libre.formulas.renaming import rename_die
from app.rules.command import Command
from app.rules.draft import Draft
from app.world import limits
from app.world.entity import Id, Prose
from app.world.refusal import Invalid

NAME = re.compile(r"[^\W\d]{3,}")

DieName = Annotated[str, StringConstraints(strip_whitespace=True, max_length=limits.NAME_LENGTH)]


class SaveDie(Command):
    """Adds a die, or changes one. A new name reaches all that rolled the old."""

    type = "libre.save-die"

    name: DieName
    """One word, of three letters or more."""
    faces: Prose
    """From 2 to 100, one on each line: `3`, `Miss`, or `Hit = 1`. A word alone is worth 0."""
    replaces: Id = ""
    """The name of the die to change."""

    def run(self, draft: Draft) -> None:
        before = blueprint_of(draft.campaign)
        old = before.die(self.replaces) if self.replaces else None
        check_die_name(self.name, [die for die in before.dice if die is not old])
        new = OwnDie(name=self.name, faces=read_faces(self.faces))
        if old:
            after = before.but(dice=tuple(new if die is old else die for die in before.dice))
        elif len(before.dice) < MOST_DICE:
            after = before.but(dice=(*before.dice, new))
        else:
            raise Invalid("invalid.too-many", limit=MOST_DICE)
        draft.say(narration.die_saved(new))
        if old and old.name != new.name:
            after = rename_die(draft, after, old.name, new.name)
            draft.say(narration.die_renamed(old, new))
        revise(draft, after, (), "", new.name)


class DeleteDie(Command):
    """Deletes a die. It is refused with `libre.in-use` while a formula rolls it."""

    type = "libre.delete-die"

    name: Id

    def run(self, draft: Draft) -> None:
        blueprint = blueprint_of(draft.campaign)
        gone = blueprint.die(self.name)
        others = tuple(die for die in blueprint.dice if die is not gone)
        revise(draft, blueprint.but(dice=others), (), "", gone.name)
        draft.say(narration.die_deleted(gone))
        on_cards = (dice_on(blueprint, design) for design in draft.campaign.designs.values())
        if cards := sum(any(_rolls_die(dice, gone) for dice in some) for some in on_cards):
            draft.say(cards_still_name_it(cards))


def check_die_name(name: str, others: list[OwnDie]) -> None:
    plain = plain_name(name)
    if not (NAME.fullmatch(name) and NAME.fullmatch(plain)):
        raise Invalid("libre.die-name", field="name")
    if _is_notation(plain):
        raise Invalid("libre.die-reserved", field="name", name=name)
    for other in others:
        if _rolls_die(name, other) or _rolls_die(f"d{name}", other):
            raise Invalid("libre.name-taken", field="name", name=name, label=other.name)


def _is_notation(name: str) -> bool:
    """A function, dice such as `dfkh`, or what reads as "times" after a space."""
    for expression in (f"{name}(1)", f"{name}(1,2)", name, f"d{name}"):
        with suppress(DiceError):
            parse(expression)
            return True
    return name.startswith("xd")


def _rolls_die(formula: str, die: OwnDie) -> bool:
    return plain_name(die.name) in die_names_in(formula)
