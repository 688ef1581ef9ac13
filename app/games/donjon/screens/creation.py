"""What `parts/creation.html` draws."""

from dataclasses import dataclass

from app.games.donjon.characters.profile import Profile
from app.games.donjon.creation.characteristics import best_seven
from app.games.donjon.creation.class_choice import class_adjustments
from app.games.donjon.effects import modifier_text
from app.games.donjon.encumbrance.limit import room_for_cards
from app.games.donjon.levels.level_up import hit_die_row
from app.games.donjon.sheet import Characteristic, HeroClass, HeroSheet, SetOfRolls, Step
from app.games.donjon.tables.classes import HIT_DICE
from app.games.donjon.tables.races import races
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class ClassOption:
    hero_class: HeroClass
    hit_die: int
    adjustments: list[Text]


@dataclass(frozen=True, slots=True)
class CreationView:
    sets: list[tuple[SetOfRolls, int]]
    """Each with the total of its seven best rolls."""
    scores: list[Choice]
    classes: list[ClassOption]
    hit_dice_table: Text
    races: list[Choice]
    room_for_cards: int


def creation_view(one: Profile) -> CreationView | None:
    campaign, sheet = one.campaign, one.sheet
    if not isinstance(sheet, HeroSheet) or sheet.step is Step.DONE:
        return None
    scores = sorted({sheet.score(each) for each in Characteristic}, reverse=True)
    return CreationView(
        sets=[(rolls, sum(best_seven(rolls))) for rolls in sheet.sets],
        scores=[Choice(score, str(score)) for score in scores],
        classes=[_class_option(campaign, each) for each in HeroClass],
        hit_dice_table=HIT_DICE.cited(campaign),
        races=[Choice(race, race) for race in races(campaign)],
        room_for_cards=room_for_cards(one),
    )


def _class_option(campaign: Campaign, hero_class: HeroClass) -> ClassOption:
    adjustments = [
        modifier_text(str(row.cells["characteristic"]), row.number("amount"))
        for row in class_adjustments(campaign, hero_class)
    ]
    return ClassOption(hero_class, hit_die_row(campaign, hero_class).number("sides"), adjustments)
