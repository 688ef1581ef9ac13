"""Putting the fighters in order: by a roll, by a number, or by surprise."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from app.games.libre.blueprint.blueprint import Blueprint, blueprint_of
from app.games.libre.blueprint.fields import FieldKind, SheetField
from app.games.libre.formulas.profile import Profile, profile
from app.games.libre.rolls.narration import working
from app.games.libre.rolls.outcome import throw_dice
from app.games.libre.rolls.prepared_roll import PreparedRoll, prepare_roll
from app.games.libre.turns import narration
from app.rules.command import Access, Action, Command
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.play import Play
from app.rules.turns import (
    current_fight,
    note_initiative,
    order_without_the_fallen,
    rank_among_fighters,
)
from app.world.character import Character
from app.world.entity import Id
from app.world.journal.entry import Kind
from app.world.refusal import Invalid


def sort_fighters(draft: Draft, scores: dict[str, int]) -> None:
    """From the highest. Ties keep their order, and whoever has no score comes last."""
    if (fight := draft.campaign.fight) and fight.order:
        order = sorted(fight.order, key=lambda id: (id not in scores, -scores.get(id, 0)))
        fight = fight.but(order=tuple(order), turn="", initiative={})
        first = next(iter(order_without_the_fallen(fight)), order[0])
        draft.put(fight.but(turn=first))
        draft.say(narration.first_turn(game_of(draft).turns.label(draft.campaign, first)))


def open_first_round(draft: Draft) -> None:
    fight = current_fight(draft)
    if fight.round == 1 and fight.ambush:
        sort_fighters(draft, dict.fromkeys(_in_ambush(draft), 1))
    if fight.round == 1 and fight.order and blueprint_of(draft.campaign).initiative:
        draft.then(RollForOrder(character=fight.order[0]))


def sort_by_initiative(draft: Draft, scores: dict[str, int]) -> None:
    """A side that attacks by surprise stays ahead of the other."""
    lead = max(scores.values(), default=0) - min(scores.values(), default=0) + 1
    ahead = _in_ambush(draft)
    sort_fighters(draft, {id: score + lead * (id in ahead) for id, score in scores.items()})
    if draft.campaign.fight:
        note_initiative(draft, scores)


def late_initiative(draft: Draft, play: Play, latecomer: Character, /) -> None:
    """Where the order did not come from the game's initiative, it stays last."""
    if not (current_fight(draft).initiative and blueprint_of(draft.campaign).initiative):
        return
    for prepared in _initiatives(draft, [profile(draft.campaign, latecomer)]):
        note_initiative(draft, dict([_score(play, prepared)]))
    fight = current_fight(draft)

    def rank(other: Character) -> tuple[int, ...] | None:
        rolled = fight.initiative.get(other.id)
        return None if rolled is None else (fight.ambush is other.side, rolled)

    rank_among_fighters(draft, latecomer.id, rank)


def _in_ambush(draft: Draft) -> set[str]:
    fight = draft.campaign.fight
    return {one.id for one in draft.campaign.fighters if fight and one.side is fight.ambush}


def sortable_fields(blueprint: Blueprint) -> list[SheetField]:
    numbers = blueprint.of_kind(FieldKind.NUMBER, FieldKind.COMPUTED)
    return [*blueprint.of_kind(FieldKind.ROLL), *numbers]


class OrderFighters(Command):
    """Sorts the fighters by a field, from the highest, and gives the turn to the first."""

    type = "libre.order"
    kind = Kind.TURN

    name: Id
    """That of a `roll`, a `number` or a `computed` field."""

    def run(self, draft: Draft) -> None:
        campaign, order = draft.campaign, current_fight(draft).order
        draft.require(not campaign.pauses, "question-open", "")
        field = {f.name: f for f in sortable_fields(blueprint_of(campaign))}.get(self.name)
        if field is None:
            raise Invalid("invalid.choice", field="name")
        if not order:
            raise Invalid("no-fighters")
        draft.say(narration.ordered_by(field))
        if field.kind is FieldKind.ROLL:
            step = RollForOrder(character=order[0], name=field.name)
            step.run(draft)  # Tried first, so that a refusal is the GM's to read.
            draft.then(step)
        else:
            values = {one.id: profile(campaign, one).values for one in campaign.fighters}
            scores = {id: own[field.name] for id, own in values.items() if field.name in own}
            sort_fighters(draft, scores)


@dataclass(frozen=True, slots=True)
class Contest:
    throws: tuple[PreparedRoll, ...]
    is_initiative: bool = False


def roll_for_order(play: Play, contest: Contest) -> None:
    scores = play.together(partial(_score, play, prepared) for prepared in contest.throws)
    play.at_end(sort_by_initiative if contest.is_initiative else sort_fighters, dict(scores))


def _score(play: Play, prepared: PreparedRoll) -> tuple[str, int]:
    outcome = throw_dice(play, prepared)
    play.say(narration.roller(prepared.name), *working(prepared, outcome))
    return prepared.name.character, outcome.score


class RollForOrder(Action[Contest]):
    """For everybody. It names a `character` only because every action does."""

    type = "libre.roll-for-order"
    access = Access.REFEREE
    inputs = Contest
    rule = staticmethod(roll_for_order)

    name: Id = ""
    """That of a field. Without one, it is the game's initiative."""

    def run(self, draft: Draft) -> Contest:
        campaign, blueprint = draft.campaign, blueprint_of(draft.campaign)
        fighters = [profile(campaign, one) for one in campaign.fighters]
        if self.name:
            return Contest(tuple(prepare_roll(one, blueprint.field(self.name)) for one in fighters))
        draft.say(narration.initiative())
        return Contest(tuple(_initiatives(draft, fighters)), is_initiative=True)


def _initiatives(draft: Draft, fighters: list[Profile]) -> Iterator[PreparedRoll]:
    """A sheet that makes nonsense of the formula must not keep the others from rolling."""
    field = SheetField(label="initiative", formula=blueprint_of(draft.campaign).initiative)
    for one in fighters:
        try:
            yield prepare_roll(one, field)
        except Invalid as refusal:
            draft.say(narration.no_initiative(one.character.named, refusal.text))
