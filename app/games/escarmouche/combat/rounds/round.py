"""A round: techniques are declared, the order is rolled, each acts in turn, then each moves."""

from collections.abc import Iterator

from app.games.escarmouche.combat import narration
from app.games.escarmouche.combat.turn import Phase, Turn, is_at
from app.games.escarmouche.hit_points.thresholds import is_down, require_standing
from app.rules.command import Access, Command, Deed
from app.rules.draft import Draft
from app.rules.turns import advance
from app.world.character import Character
from app.world.entity import Id, parsed
from app.world.fights.fight import Fight
from app.world.refusal import Conflict

RULE = "escarmouche.round"


def steps_of_a_round(fight: Fight, /) -> tuple[str, ...]:
    """Chapter 1, "Rounds"."""
    return (
        Phase.DECLARE.value,  # Techniques are announced.
        Phase.ORDER.value,  # Everyone rolls for the order of play.
        *_yet_to_act(fight),  # Each takes one action, in that order.
        Phase.MOVE.value,  # Everyone moves.
    )


def _yet_to_act(fight: Fight) -> Iterator[str]:
    """They come after the present turn, so that nobody misses theirs when the order changes."""
    if fight.turn in fight.order:
        yield fight.turn
    for id in fight.order:
        if id in fight.states and id != fight.turn:
            state = parsed(Turn, fight.states[id])
            if not (state.called or state.out):
                yield id


def update_who_is_waiting(draft: Draft, /) -> None:
    """Keeps up to date what `_yet_to_act` reads."""
    if fight := draft.campaign.fight:
        for one in draft.touched_or_all:
            Turn.write(draft, one.id, out=is_down(one))
        Turn.write(draft, fight.turn, called=True)


def pass_the_turn(draft: Draft, character: str) -> None:
    """A turn is one action, so the action passes it on."""
    if is_at(draft.campaign, character):
        update_who_is_waiting(draft)
        advance(draft)
    else:
        Turn.write(draft, character, called=True)


class PassTheTurn(Command):
    """Passes the turn on, once the steps of its action have been taken."""

    type = "escarmouche.pass-turn"
    access = Access.REFEREE

    character: Id

    def run(self, draft: Draft) -> None:
        pass_the_turn(draft, self.character)


def pass_the_turn_last(draft: Draft, character: str) -> None:
    """After the steps that the action has set off: who is next depends on who is left standing."""
    if draft.next:
        draft.then(PassTheTurn(character=character))
    else:
        pass_the_turn(draft, character)


def require_fighter(draft: Draft, one: Character) -> None:
    if Turn.of(draft.campaign, one.id) is None:
        raise Conflict("escarmouche.not-fighting", name=one.named)


def require_turn(draft: Draft, one: Character) -> None:
    """Outside a fight, whoever stands can act at any time."""
    require_standing(draft, one)
    its_turn = Turn.of(draft.campaign, one.id) is None or is_at(draft.campaign, one.id)
    draft.require(its_turn, "escarmouche.not-your-turn", RULE, name=one.named)


class Hold(Deed):
    """Passes the turn without acting, so as to move further at the end of the round."""

    type = "escarmouche.hold"

    def run(self, draft: Draft) -> None:
        fighter = draft.character(self.character)
        require_fighter(draft, fighter)
        require_turn(draft, fighter)
        draft.say(narration.holds(fighter.named))
        pass_the_turn(draft, fighter.id)
