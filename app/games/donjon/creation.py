"""Making a hero, step by step: two sets of dice, the characteristics, a class, the last rolls."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from app.games.donjon.classes import hero_sheet
from app.games.donjon.dice import Thrown, dice, throw, title
from app.games.donjon.levels import Growth, growth, roll_growth, tell_gifts
from app.games.donjon.profile import look_up
from app.games.donjon.sheet import HIGHEST_SCORE, HeroSheet, Score, Step, write
from app.games.donjon.tables.heroes import ADJUSTMENTS, RACES
from app.games.donjon.words import Alignment, Calling, Characteristic
from app.rules.cards.money import credit
from app.rules.command import Action, Deed
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.tables import Row
from app.world.campaign import Campaign
from app.world.entity import Label
from app.world.line import Line, Style
from app.world.refusal import Conflict, Invalid
from app.world.text import Name, Text

RULE = "donjon.creation"
ROLLS_IN_A_SET = 8
CARDS_TO_BEGIN = 2


def sheet_at(draft: Draft, character: str, step: Step) -> HeroSheet:
    sheet = hero_sheet(draft, character)
    if sheet.step is not step:
        raise Conflict("donjon.wrong-step")
    return sheet


def roll_scores(play: Play, name: Name) -> None:
    play.say(title("donjon.title.scores", RULE, "die", name=name))
    sets = []
    for n in (1, 2):
        rolls = [throw(play, f"{n}.{nth}", dice(3, 6), name) for nth in range(ROLLS_IN_A_SET)]
        sums = ", ".join(str(roll.total) for roll in rolls)
        play.say(Line(Text("donjon.set.rolled", n=n, sums=sums), icon="die"))
        sets.append(tuple(roll.faces for roll in rolls))
    play.at_end(write, name.character, sets=tuple(sets), step=Step.KEEP)


class RollScores(Action[Name]):
    type = "donjon.roll-scores"
    inputs = Name
    rule = staticmethod(roll_scores)

    def run(self, draft: Draft) -> Name:
        sheet_at(draft, self.character, Step.ROLL)
        return draft.character(self.character).named


def best_seven(rolls: tuple[tuple[int, ...], ...]) -> list[int]:
    sums = [sum(faces) for faces in rolls]
    sums.remove(min(sums))
    return sums


class KeepSet(Deed):
    """Its seven best rolls fill the characteristics in order, until they are assigned."""

    type = "donjon.keep-set"

    set: Annotated[int, Field(ge=1, le=2)]

    def run(self, draft: Draft) -> None:
        sets = sheet_at(draft, self.character, Step.KEEP).sets
        if self.set > len(sets):
            raise Invalid("invalid.choice", field="set")
        scores = dict(zip(Characteristic, best_seven(sets[self.set - 1]), strict=True))
        write(draft, self.character, step=Step.ASSIGN, **{c.value: n for c, n in scores.items()})
        name = draft.character(self.character).named
        draft.note(Text("donjon.set.kept", name=name, n=self.set), rule=RULE, icon="check")


class Assign(Deed):
    """Whichever characteristic had that score takes this one's in exchange."""

    type = "donjon.assign"

    characteristic: Characteristic
    score: Score

    def run(self, draft: Draft) -> None:
        sheet = sheet_at(draft, self.character, Step.ASSIGN)
        other = next((each for each in Characteristic if sheet.score(each) == self.score), None)
        if other is None:
            raise Invalid("invalid.choice", field="score")
        swap = {
            other.value: sheet.score(self.characteristic),
            self.characteristic.value: self.score,
        }
        write(draft, self.character, **swap)
        name, label = draft.character(self.character).named, self.characteristic.label
        draft.say(Line(Text("character.edited", name=name, field=label), Style.QUIET))


def set_out(play: Play, it: Growth) -> None:
    play.say(title("donjon.title.class", RULE, "star", name=it.name, calling=it.calling.label))
    hp, cards = roll_growth(play, it, CARDS_TO_BEGIN)
    gold = throw(play, "gold", dice(1, 10), it.name)
    play.say(gold.for_(Text("donjon.roll.gold"), RULE))
    bent = throw(play, "alignment", dice(1, 6), it.name)
    play.say(bent.for_(Text("donjon.roll.alignment", it=alignment(bent.total).label), RULE))
    play.at_end(_fill_in, it, hp, cards, gold, bent)


def alignment(face: int) -> Alignment:
    return list(Alignment)[(face - 1) // 2]


def _fill_in(draft: Draft, it: Growth, *rolls: Thrown) -> None:
    """Height and weight are only a suggestion, from Force and Constitution."""
    hero, (hp, cards, gold, bent) = it.name.character, (roll.total for roll in rolls)
    sheet = hero_sheet(draft, hero)
    build = sheet.force + sheet.constitution
    write(draft, hero, hp=hp, hp_max=hp, capacity=cards)
    write(draft, hero, alignment=alignment(bent), height=150 + build, weight=30 + 2 * build)
    draws = tuple(roll.faces[0] for roll in rolls)
    write(draft, hero, step=Step.FINISH, draws=draws, **{it.calling.value: 1})
    credit(draft, draft.campaign.purse(hero), {"gold": gold})
    tell_gifts(draft, it)


def races(campaign: Campaign) -> list[str]:
    return list(dict.fromkeys(str(row.cells["race"]) for row in RACES.rows(campaign).values()))


def adjustments(campaign: Campaign, calling: Calling, race: str = "") -> Iterator[Row]:
    yield from ADJUSTMENTS.rows_with(campaign, **{"class": calling})
    yield from RACES.rows_with(campaign, race=race)


class ChooseClass(Action[Growth]):
    """Adjusts the characteristics, then rolls hit points, cards, gold and alignment."""

    type = "donjon.choose-class"
    inputs = Growth
    rule = staticmethod(set_out)

    calling: Calling
    race: Label = ""

    def run(self, draft: Draft) -> Growth:
        sheet = sheet_at(draft, self.character, Step.ASSIGN)
        if self.race and self.race not in races(draft.campaign):
            raise Invalid("invalid.choice", field="race")
        scores = {each.value: sheet.score(each) for each in Characteristic}
        for row in adjustments(draft.campaign, self.calling, self.race):
            which, amount = Characteristic(str(row.cells["characteristic"])), row.number("amount")
            scores[which] = min(HIGHEST_SCORE, max(1, scores[which] + amount))
            draft.note(Text("cards.modifier", what=which.label, n=amount), rule=RULE, icon="quill")
        write(draft, self.character, race=self.race, **scores)
        return replace(growth(look_up(draft, self.character), self.calling), level=1)


class Finish(Deed):
    """From any step, so that a sheet can also be copied in from paper."""

    type = "donjon.finish"

    def run(self, draft: Draft) -> None:
        if hero_sheet(draft, self.character).step is Step.DONE:
            raise Conflict("donjon.wrong-step")
        write(draft, self.character, step=Step.DONE, sets=(), draws=())
        name = draft.character(self.character).named
        draft.note(Text("donjon.ready", name=name), rule=RULE, icon="check")
