"""The order of a round: a die for each fighter, and the last word to the GM."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import Field

from app.dice.die import numbered
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.rounds import RULE, end_turn, mark, require_fighter, require_turn
from app.games.escarmouche.sheet import sheet_of
from app.rules.command import Access, Action, Command, Deed
from app.rules.deeds.sight import is_unseen
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import current_fight
from app.world.character import Character
from app.world.entity import Id
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class Entrants:
    sides: int
    fighters: tuple[str, ...]


def roll_the_order(play: Play, entrants: Entrants) -> None:
    die, fighters = numbered(entrants.sides), entrants.fighters
    dice = play.together(partial(play.roll, id, die, id) for id in fighters)
    play.at_end(_line_up, {id: landed.face for id, landed in zip(fighters, dice, strict=True)})


class RollOrder(Action[Entrants]):
    type = "escarmouche.order"
    access = Access.REFEREE
    inputs = Entrants
    rule = staticmethod(roll_the_order)

    character: Id = ""

    def run(self, draft: Draft) -> Entrants:
        able = (one.id for one in draft.campaign.fighters if not sheet_of(one).is_down)
        return Entrants(numbers_of(draft.campaign).die, tuple(able))


class Reorder(Command):
    """Gives one fighter another place in the order, from 1."""

    type = "escarmouche.reorder"

    character: Id
    place: Annotated[int, Field(ge=1, le=200)] = 1

    def run(self, draft: Draft) -> None:
        fight, one = current_fight(draft), draft.character(self.character)
        require_fighter(draft, one)
        order = [id for id in fight.order if id != one.id]
        order.insert(self.place - 1, one.id)
        draft.put(fight.but(order=tuple(order)))
        draft.note(Text("escarmouche.reordered", name=one.named), rule=RULE, icon="swap")


class Hold(Deed):
    """Lets the turn go, to move further at the end of the round."""

    type = "escarmouche.hold"

    def run(self, draft: Draft) -> None:
        one = draft.character(self.character)
        require_fighter(draft, one)
        require_turn(draft, one)
        draft.note(Text("escarmouche.held", name=one.named), rule=RULE, icon="boot")
        end_turn(draft, one.id)


def _line_up(draft: Draft, faces: dict[str, int]) -> None:
    """Highest first, and on a tie the more agile. An ambush comes before any die."""
    if (fight := draft.campaign.fight) is None:
        return
    ambush = fight.ambush if fight.round == 1 else None

    def lateness(one: Character) -> tuple[bool, int, int]:
        return one.side is not ambush, -faces.get(one.id, 0), -sheet_of(one).nimbleness

    ranked = sorted(draft.campaign.fighters, key=lateness)
    draft.put(fight.but(order=tuple(one.id for one in ranked)))
    told: dict[bool, list[Text]] = {False: [], True: []}
    for one in (one for one in ranked if one.id in faces):
        mark(draft, one.id, initiative=faces[one.id])
        said = Text("escarmouche.order.entry", name=one.named, n=faces[one.id])
        told[is_unseen(draft.campaign, one)].append(said)
    # Those out of sight get a line of their own, or players would read "someone" among the rest.
    for secret, entries in told.items():
        if entries:
            line = Text("escarmouche.order.rolled", order=tuple(entries))
            draft.note(line, rule=RULE, icon="hidden" if secret else "die", secret=secret)
