"""The chaos die."""

from app.dice.die import numbered
from app.games.aqua_somnia.dice import D6
from app.games.aqua_somnia.rolls import narration
from app.games.aqua_somnia.rolls.throwing.numbered_dice import roll_at_once
from app.rules.command import Command
from app.rules.draft import Draft
from app.world.journal.entry import Kind
from app.world.refusal import Conflict


def roll_for_luck(draft: Draft) -> None:
    """Page 6. Odd is luck, and even is ill luck."""
    face = roll_at_once(draft, D6)
    is_odd = face % 2 == 1
    draft.say(narration.CHAOS)
    draft.say(narration.luck(face) if is_odd else narration.ill_luck(face))


def pick_a_hero(draft: Draft) -> None:
    """Page 6. Each hero has a number."""
    heroes = draft.campaign.protagonists
    if not heroes:
        raise Conflict("nobody-called")
    die = numbered(len(heroes))
    face = roll_at_once(draft, die)
    draft.say(narration.CHAOS)
    draft.say(narration.picked(heroes[face - 1].named, die, face))


class Chaos(Command):
    """Rolls the chaos die: odd is luck, and even is ill luck."""

    type = "aqua-somnia.chaos"
    kind = Kind.ROLL

    pick: bool = False
    """Names one of the party instead."""

    def run(self, draft: Draft) -> None:
        if self.pick:
            pick_a_hero(draft)
        else:
            roll_for_luck(draft)
