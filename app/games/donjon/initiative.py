"""Who plays when. The book says nothing of it, so the dice come from a table."""

from dataclasses import dataclass
from functools import partial

from app.games.donjon.dice import Formula, dice, throw, title
from app.games.donjon.health import bleed, is_bleeding, state_of
from app.games.donjon.profile import Profile, look_up, profile
from app.games.donjon.tables.fights import INITIATIVE
from app.games.donjon.turn import note_turn, turns
from app.games.donjon.words import Characteristic, Target
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.turns import current_fight
from app.world.line import Line
from app.world.text import Name, Term, Text

RULE = "donjon.initiative"


@dataclass(frozen=True, slots=True)
class Contender:
    name: Name
    is_hero: bool
    ambushing: bool
    die: Formula
    terms: tuple[Term, ...]


@dataclass(frozen=True, slots=True)
class Field:
    contenders: tuple[Contender, ...]
    cited: Text


def initiative(play: Play, field: Field) -> None:
    """Those in ambush come first. A tie goes to the heroes."""
    play.say(title("donjon.title.initiative", RULE, "flag"))
    thrown = play.together(
        partial(throw, play, one.name.character, one.die, one.name, *one.terms)
        for one in field.contenders
    )
    ranked = sorted(
        zip(field.contenders, thrown, strict=True),
        key=lambda pair: (not pair[0].ambushing, -pair[1].total, not pair[0].is_hero),
    )
    play.say(*(roll.by(one.name, not one.is_hero) for one, roll in ranked))
    play.say(Line(field.cited, rule=RULE, icon="book"))
    play.at_end(_line_up, [one.name.character for one, _ in ranked])


def _line_up(draft: Draft, ranked: list[str]) -> None:
    """Fighters may have come or gone while physical dice were being rolled."""
    if fight := draft.campaign.fight:
        order = (id for id in dict.fromkeys((*ranked, *fight.order)) if id in fight.order)
        fight = fight.but(order=tuple(order), turn="")
        fight = draft.put(fight.but(turn=next(iter(turns(fight)), "")))
        draft.note(draft.game.turns.label(draft.campaign, fight.turn), icon="arrow")


class RollInitiative(Action[Field]):
    """For everybody. Its `character` is only there to carry it."""

    type = RULE
    access = Access.REFEREE
    inputs = Field
    rule = staticmethod(initiative)

    def run(self, draft: Draft) -> Field:
        campaign = draft.campaign
        everyone = (_contender(look_up(draft, id)) for id in current_fight(draft).order)
        return Field(tuple(everyone), INITIATIVE.cited(campaign))


def _contender(one: Profile) -> Contender:
    """A side that has no row rolls as the other does."""
    campaign, side = one.campaign, one.character.side
    row = (*INITIATIVE.rows_with(campaign, side=side), *INITIATIVE.rows(campaign).values())[0]
    bonuses = (one.bonus(each) for each in Characteristic if each == row.cells["characteristic"])
    ambushing = campaign.fight is not None and campaign.fight.ambush is side
    terms = (*bonuses, *one.added_to(Target.INITIATIVE))
    return Contender(
        one.name, one.character.is_hero, ambushing, dice(1, row.number("sides")), terms
    )


def begin_round(draft: Draft) -> None:
    campaign, fight = draft.campaign, current_fight(draft)
    if fight.round > 1:
        for one in filter(is_bleeding, (profile(campaign, each) for each in campaign.fighters)):
            bleed(draft, one)
        return
    busy = {id for pause in campaign.pauses.values() for id in pause.cast}
    if carrier := next((id for id in fight.order if id not in busy), None):
        draft.then(RollInitiative(character=carrier))


def pass_over_the_fallen(draft: Draft) -> None:
    campaign = draft.campaign
    for fighter in campaign.fighters:
        note_turn(draft, fighter.id, out=not state_of(profile(campaign, fighter)).is_conscious)
