"""Rounds and turns: a small state machine that only `advance` moves forward."""

from collections.abc import Callable, Iterable

from app.rules.command import Deed
from app.rules.draft import Draft
from app.rules.effects import count_down
from app.rules.game import game_of
from app.rules.torches import burn_for_a_round
from app.world.campaign import Campaign
from app.world.character import Character, Side
from app.world.effect import Until
from app.world.fights.fight import Fight
from app.world.journal.entry import Kind
from app.world.line import Line, Style
from app.world.refusal import Conflict
from app.world.text import Text


def current_fight(draft: Draft) -> Fight:
    """Raises `Conflict` when there is none."""
    if draft.campaign.fight is None:
        raise Conflict("no-fight")
    return draft.campaign.fight


def start_fight(draft: Draft, fighters: Iterable[str], ambush: Side | None = None) -> None:
    campaign, order = draft.campaign, tuple(fighters)
    left_out = campaign.adversaries_in_sight.difference(order) if campaign.is_under_fog else ()
    _begin_round(draft, Fight(order=order, ambush=ambush, out=tuple(sorted(left_out))))


def advance(draft: Draft) -> None:
    game_of(draft).book.end_turn(draft)
    fight = current_fight(draft)
    for fighter in draft.campaign.fighters:
        if fight.turn in (fighter.id, fighter.side):
            count_down(draft, Until.TURN, fighter.id)
    if turn := turn_after(game_of(draft).turns.order(fight), fight.turn):
        draft.put(fight.but(turn=turn))
        draft.note(game_of(draft).turns.label(draft.campaign, turn), icon="arrow")
        game_of(draft).book.begin_turn(draft)
    else:
        count_down(draft, Until.ROUND)
        burn_for_a_round(draft)
        _begin_round(draft, fight.but(round=fight.round + 1))


def turn_after(turns: tuple[str, ...], turn: str) -> str:
    """The next turn of the round, or nothing when the round is over."""
    later = turns[turns.index(turn) + 1 :] if turn in turns else ()
    return later[0] if later else ""


def has_played(campaign: Campaign, fighter: str) -> bool:
    """Whether its turn of this round is over, where each fighter has one."""
    fight = campaign.fight
    if fight is None or fighter not in fight.places or fight.turn not in fight.places:
        return False
    return fight.places[fighter] < fight.places[fight.turn]


def order_without_the_fallen(fight: Fight) -> tuple[str, ...]:
    """Less the fighters whose `TurnState` says `out`, unless the turn is already theirs."""
    out = {id for id, state in fight.states.items() if state.get("out") and id != fight.turn}
    return tuple(id for id in fight.order if id not in out)


class EndOwnTurn(Deed):
    """For a game in which each fighter has a turn. The game gives it a `type`."""

    kind = Kind.TURN

    def run(self, draft: Draft) -> None:
        if current_fight(draft).turn != draft.character(self.character).id:
            raise Conflict("turn-passed")
        draft.require(not draft.campaign.pauses, "question-open", "")
        advance(draft)


def join_fight(draft: Draft, character: str) -> None:
    fight = current_fight(draft)
    if character not in fight.places or character not in fight.states:
        draft.put(
            fight.but(
                order=tuple(dict.fromkeys((*fight.order, character))),
                states={**fight.states, character: game_of(draft).turns.state().to_json()},
                out=tuple(id for id in fight.out if id != character),
            )
        )


def note_initiative(draft: Draft, rolled: dict[str, int]) -> None:
    """Keeps what was rolled, so that a latecomer can be ranked among the others."""
    fight = current_fight(draft)
    draft.put(fight.but(initiative={**fight.initiative, **rolled}))


def rank_among_fighters(
    draft: Draft, character: str, rank: Callable[[Character], tuple[int, ...] | None]
) -> None:
    """Puts it before the first whose rank is lower. Nobody else moves, and the turn stays."""
    fight, own = current_fight(draft), rank(draft.character(character)) or ()
    others = [id for id in fight.order if id != character]
    ranks = enumerate(rank(draft.character(id)) for id in others)
    place = next((at for at, theirs in ranks if theirs is not None and theirs < own), len(others))
    draft.put(fight.but(order=(*others[:place], character, *others[place:])))


def leave_fight(draft: Draft, character: str) -> None:
    """The turn stays where it is, unless it was the leaver's own. No effect counts down."""
    fight = draft.campaign.fight
    if fight is None or character not in fight.order:
        return
    passes = fight.turn == character
    out = (*fight.out, character) if draft.campaign.is_under_fog else fight.out
    draft.put(
        fight.but(
            turn=turn_after(game_of(draft).turns.order(fight), character) if passes else fight.turn,
            order=tuple(id for id in fight.order if id != character),
            states={id: state for id, state in fight.states.items() if id != character},
            initiative={id: n for id, n in fight.initiative.items() if id != character},
            out=out,
        )
    )


def end_fight(draft: Draft) -> None:
    fight = current_fight(draft)
    draft.say(Line(Text("fight.ended"), Style.HEADING))
    game_of(draft).book.end_fight(draft)
    short_lived = (Until.TURN, Until.ROUND)
    draft.remove(fight, *(e for e in draft.campaign.effects.values() if e.until in short_lived))
    count_down(draft, Until.FIGHT)


def _begin_round(draft: Draft, fight: Fight) -> None:
    states = {id: game_of(draft).turns.state().to_json() for id in fight.order}
    draft.put(fight.but(turn=next(iter(game_of(draft).turns.order(fight)), ""), states=states))
    draft.say(Line(Text("fight.round", n=fight.round), Style.HEADING))
    game_of(draft).book.begin_round(draft)
