"""Who plays when. The book says nothing of it, so the dice come from a table."""

from dataclasses import dataclass
from functools import partial

from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.dice import DiceSum, Thrown, dice, rolled_by, throw
from app.games.donjon.effects import ModifierTarget
from app.games.donjon.sheet import Characteristic
from app.games.donjon.tables.fights import INITIATIVE
from app.games.donjon.turns import narration
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.play import Play
from app.rules.turns import current_fight, note_initiative, rank_among_fighters
from app.world.character import Character
from app.world.fights.fight import Fight
from app.world.text import Name, Term, Text


@dataclass(frozen=True, slots=True)
class Contender:
    name: Name
    is_hero: bool
    ambushing: bool
    die: DiceSum
    terms: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Contest:
    contenders: tuple[Contender, ...]
    cited: Text
    """The title of the table."""


def initiative(play: Play, contest: Contest) -> None:
    """Everyone rolls, and the highest plays first."""
    play.say(narration.initiative_begins())
    rolls = play.together(partial(_roll, play, one) for one in contest.contenders)
    ranked = sorted(rolls, key=_rank)
    for one, thrown in ranked:
        play.say(rolled_by(one.name, thrown, hostile=not one.is_hero))
    play.say(narration.initiative_table(contest.cited))
    play.at_end(set_order, {one.name.character: thrown.total for one, thrown in ranked})


def late_initiative(draft: Draft, play: Play, latecomer: Character, /) -> None:
    # Ruling: it rolls as the others did. If its place has gone by, it waits for the next round.
    one, thrown = _roll(play, _contender(look_up(draft, latecomer.id), current_fight(draft)))
    play.say(rolled_by(one.name, thrown, hostile=True, rule="donjon.initiative"))
    note_initiative(draft, {latecomer.id: thrown.total})
    fight = current_fight(draft)

    def rank(other: Character) -> tuple[int, ...] | None:
        rolled = fight.initiative.get(other.id)
        return None if rolled is None else (fight.ambush is other.side, rolled, other.is_hero)

    rank_among_fighters(draft, latecomer.id, rank)


def _roll(play: Play, one: Contender) -> tuple[Contender, Thrown]:
    return one, throw(play, one.name.character, one.die, one.name, *one.terms)


def _rank(roll: tuple[Contender, Thrown]) -> tuple[bool, int, bool]:
    # Ruling: those in ambush come first, and a tie goes to the heroes.
    one, thrown = roll
    return not one.ambushing, -thrown.total, not one.is_hero


def set_order(draft: Draft, ranked: dict[str, int]) -> None:
    """Fighters may have come or gone while physical dice were being rolled."""
    if fight := draft.campaign.fight:
        order = (id for id in dict.fromkeys((*ranked, *fight.order)) if id in fight.places)
        fight = fight.but(order=tuple(order), turn="", initiative={**fight.initiative, **ranked})
        fight = draft.put(fight.but(turn=next(iter(game_of(draft).turns.order(fight)), "")))
        draft.say(narration.first_turn(game_of(draft).turns.label(draft.campaign, fight.turn)))


def roll_initiative_once(draft: Draft) -> None:
    """In the first round. The step goes in the name of a fighter whom no question holds up."""
    fight = current_fight(draft)
    if fight.round > 1:
        return
    busy = {id for pause in draft.campaign.pauses.values() for id in pause.cast}
    if anyone := next((id for id in fight.order if id not in busy), None):
        draft.then(RollInitiative(character=anyone))


class RollInitiative(Action[Contest]):
    """For everybody. It names a `character` only because every action does."""

    type = "donjon.initiative"
    access = Access.REFEREE
    inputs = Contest
    rule = staticmethod(initiative)

    def run(self, draft: Draft) -> Contest:
        fight = current_fight(draft)
        everyone = tuple(_contender(look_up(draft, id), fight) for id in fight.order)
        return Contest(everyone, INITIATIVE.cited(draft.campaign))


def _contender(one: Profile, fight: Fight) -> Contender:
    """A side that has no row rolls as the other does."""
    campaign, side = one.campaign, one.character.side
    row = (*INITIATIVE.rows_with(campaign, side=side), *INITIATIVE.rows(campaign).values())[0]
    bonuses = (bonus(one, each) for each in Characteristic if each == row.cells["characteristic"])
    return Contender(
        name=one.name,
        is_hero=one.is_hero,
        ambushing=fight.ambush is side,
        die=dice(1, row.number("sides")),
        terms=(*bonuses, *one.modifiers(ModifierTarget.INITIATIVE)),
    )
