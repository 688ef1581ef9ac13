"""A plain turn order: one fighter after another. It forbids no roll and no move."""

from dataclasses import dataclass
from functools import partial

from app.games.libre.blueprint import Blueprint, Kind, SheetField, blueprint_of
from app.games.libre.sheet import sheet_of
from app.games.libre.throws import Throw, thrown
from app.games.libre.values import profile
from app.rules.command import Access, Action, Command, Deed
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import advance, current_fight
from app.world.entity import Id, Json
from app.world.fights.fight import Fight
from app.world.journal import entry
from app.world.line import Line, Style
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

RULE = "libre.turns"


def turns(fight: Fight) -> tuple[str, ...]:
    out = {id for id, state in fight.states.items() if state.get("out") and id != fight.turn}
    return tuple(id for id in fight.order if id not in out)


def note_the_fallen(draft: Draft) -> None:
    """An adversary at 0 is passed over. A hero is not: many games let the dying roll."""
    campaign = draft.campaign
    if fight := campaign.fight:
        health = blueprint_of(campaign).health
        foes = (one for one in campaign.fighters if not one.is_hero)
        fallen = {one.id for one in foes if health and sheet_of(one).numbers[health.name] <= 0}
        states: dict[str, Json] = {id: {"out": True} if id in fallen else {} for id in fight.order}
        if states != fight.states:
            draft.put(fight.but(states=states))


def begin_round(draft: Draft) -> None:
    """Those who attack by surprise head the order."""
    fight = current_fight(draft)
    if fight.round == 1 and fight.ambush:
        fighters = draft.campaign.fighters
        _line_up(draft, {one.id: 1 for one in fighters if one.side is fight.ambush})


class EndTurn(Deed):
    type = "libre.end-turn"
    kind = entry.Kind.TURN

    def run(self, draft: Draft) -> None:
        if current_fight(draft).turn != draft.character(self.character).id:
            raise Conflict("turn-passed")
        draft.require(not draft.campaign.pauses, "question-open", "")
        advance(draft)


def rankings(blueprint: Blueprint) -> list[SheetField]:
    """What fighters can be put in order by."""
    return [*blueprint.of_kind(Kind.ROLL), *blueprint.of_kind(Kind.NUMBER, Kind.COMPUTED)]


class OrderFighters(Command):
    """By a roll or a number, from the highest. The turn goes to the first."""

    type = "libre.order"
    kind = entry.Kind.TURN

    name: Id

    def run(self, draft: Draft) -> None:
        campaign, order = draft.campaign, current_fight(draft).order
        draft.require(not campaign.pauses, "question-open", "")
        field = next((f for f in rankings(blueprint_of(campaign)) if f.name == self.name), None)
        if field is None:
            raise Invalid("invalid.choice", field="name")
        if not order:
            raise Invalid("no-fighters")
        draft.say(Line(Text("libre.ordered", label=field.label), Style.TITLE, rule=RULE))
        if field.kind is Kind.ROLL:
            step = RollForOrder(character=order[0], name=field.name)
            step.run(draft)  # Tried first, so that a refusal is the GM's to read.
            draft.then(step)
        else:
            values = {one.id: profile(campaign, one).values for one in campaign.fighters}
            _line_up(
                draft, {id: own[field.name] for id, own in values.items() if field.name in own}
            )


@dataclass(frozen=True, slots=True)
class Race:
    throws: tuple[Throw, ...]


def race(play: Play, everyone: Race) -> None:
    def total(throw: Throw) -> tuple[str, int]:
        heading = Line(Text("plain", text=throw.name), icon="user")
        return throw.name.character, thrown(play, throw, heading).score

    play.at_end(_line_up, dict(play.together(partial(total, throw) for throw in everyone.throws)))


class RollForOrder(Action[Race]):
    """For everybody. Its `character` is only there to carry it."""

    type = "libre.roll-for-order"
    access = Access.REFEREE
    inputs = Race
    rule = staticmethod(race)

    name: Id

    def run(self, draft: Draft) -> Race:
        campaign, field = draft.campaign, blueprint_of(draft.campaign).field(self.name)
        return Race(tuple(Throw.of(profile(campaign, one), field) for one in campaign.fighters))


def _line_up(draft: Draft, scores: dict[str, int]) -> None:
    """Ties keep their order, and whoever has no score comes last."""
    if (fight := draft.campaign.fight) and fight.order:
        order = sorted(fight.order, key=lambda id: (id not in scores, -scores.get(id, 0)))
        lined_up = fight.but(order=tuple(order), turn="")
        first = next(iter(turns(lined_up)), order[0])
        draft.put(lined_up.but(turn=first))
        draft.note(draft.game.turns.label(draft.campaign, first), icon="arrow")
