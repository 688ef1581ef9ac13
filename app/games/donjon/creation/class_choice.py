"""Choosing a class adjusts the characteristics, and sets off the last rolls."""

from dataclasses import replace

from app.games.donjon.characters.our_tables import tell_credit
from app.games.donjon.characters.profile import look_up
from app.games.donjon.creation import narration
from app.games.donjon.creation.alignment import alignment, roll_alignment
from app.games.donjon.creation.height_and_weight import height, weight
from app.games.donjon.creation.steps import require_step
from app.games.donjon.creation.wealth import roll_wealth
from app.games.donjon.dice import Thrown
from app.games.donjon.encumbrance.limit import roll_first_limit
from app.games.donjon.health.hit_points import roll_hit_points
from app.games.donjon.levels.level_up import NewLevel, next_level, tell_gifts
from app.games.donjon.sheet import HIGHEST_SCORE, Characteristic, HeroClass, Step, hero_sheet
from app.games.donjon.tables.classes import CLASS_ADJUSTMENTS, rows_of_class
from app.games.donjon.tables.races import race_adjustments, races
from app.rules.cards import money
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.tables import Row
from app.world.campaign import Campaign
from app.world.entity import Label
from app.world.refusal import Invalid


def first_level(play: Play, new: NewLevel) -> None:
    """« Pour créer sa feuille de personnage ». What follows the choice of a class."""
    play.say(narration.class_chosen(new.name, new.calling))
    hit_points = roll_hit_points(play, new.name, new.hit_die, new.constitution)
    cards = roll_first_limit(play, new.name, new.constitution)
    gold = roll_wealth(play, new.name)
    d6 = roll_alignment(play, new.name)
    play.at_end(fill_in_sheet, new, hit_points, cards, gold, d6)
    play.at_end(tell_gifts, new)
    play.at_end(tell_credit, new.credit)


def fill_in_sheet(
    draft: Draft, new: NewLevel, hit_points: Thrown, cards: Thrown, gold: Thrown, d6: Thrown
) -> None:
    hero = new.name.character
    sheet = hero_sheet(draft, hero)
    draft.write_sheet(
        hero,
        hp=hit_points.total,
        hp_max=hit_points.total,
        capacity=cards.total,
        alignment=alignment(d6.total),
        height=height(sheet),
        weight=weight(sheet),
        step=Step.FINISH,
        draws=tuple(roll.faces[0] for roll in (hit_points, cards, gold, d6)),
        **{new.calling.value: 1},
    )
    money.credit(draft, draft.campaign.purse(hero), {"gold": gold.total})


def adjust_characteristics(draft: Draft, hero: str, adjustments: list[Row]) -> None:
    """« Pour créer sa feuille de personnage » and « Les races »."""
    for row in adjustments:
        characteristic = Characteristic(str(row.cells["characteristic"]))
        score = hero_sheet(draft, hero).score(characteristic) + row.number("amount")
        draft.write_sheet(hero, **{characteristic.value: min(HIGHEST_SCORE, max(1, score))})
        draft.say(narration.score_adjusted(characteristic, row.number("amount")))


def class_adjustments(campaign: Campaign, hero_class: HeroClass) -> list[Row]:
    """There are none until the GM writes some."""
    return rows_of_class(campaign, CLASS_ADJUSTMENTS, hero_class)


class ChooseClass(Action[NewLevel]):
    """Adjusts the characteristics, then rolls hit points, cards, gold and alignment."""

    type = "donjon.choose-class"
    inputs = NewLevel
    rule = staticmethod(first_level)

    calling: HeroClass
    """The class."""
    race: Label = ""
    """One of those in the GM's table of races."""

    def run(self, draft: Draft) -> NewLevel:
        campaign, hero = draft.campaign, self.character
        require_step(draft, hero, Step.ASSIGN)
        if self.race and self.race not in races(campaign):
            raise Invalid("invalid.choice", field="race")
        adjust_characteristics(draft, hero, class_adjustments(campaign, self.calling))
        adjust_characteristics(draft, hero, race_adjustments(campaign, self.race))
        draft.write_sheet(hero, race=self.race)
        return replace(next_level(look_up(draft, hero), self.calling), level=1)
