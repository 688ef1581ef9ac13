"""Each level brings hit points, room for cards, and the class's next gift."""

from dataclasses import dataclass

from app.games.donjon.characters.bonuses import bonus
from app.games.donjon.characters.our_tables import credit_to, our_tables, tell_credit
from app.games.donjon.characters.profile import Profile, look_up
from app.games.donjon.encumbrance.limit import roll_limit_increase
from app.games.donjon.gifts.gifts import gifts_of
from app.games.donjon.health.hit_points import require_alive, roll_hit_points
from app.games.donjon.levels import narration
from app.games.donjon.levels.multiclass import open_classes
from app.games.donjon.sheet import TOP_LEVEL, Characteristic, HeroClass, hero_sheet
from app.games.donjon.tables.classes import HIT_DICE, rows_of_class
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.rules.tables import Row
from app.world.campaign import Campaign
from app.world.entity import MAX_COUNT
from app.world.refusal import Conflict
from app.world.text import Name, Term, Text


@dataclass(frozen=True, slots=True)
class NewLevel:
    name: Name
    calling: HeroClass
    level: int
    hit_die: int
    constitution: Term
    credit: Text | None = None
    """The line that names the tables of ours that it used."""


def level_up(play: Play, new: NewLevel) -> None:
    """« CONSTITUTION », « Règle d'encombrement » and « Les dons »."""
    play.say(narration.level_reached(new.name, new.calling, new.level))
    hit_points = roll_hit_points(play, new.name, new.hit_die, new.constitution)
    cards = roll_limit_increase(play, new.name, new.constitution)
    play.at_end(write_level, new, hit_points.total, cards.total)
    play.at_end(tell_gifts, new)
    play.at_end(tell_credit, new.credit)


def write_level(draft: Draft, new: NewLevel, hit_points: int, cards: int) -> None:
    sheet = hero_sheet(draft, new.name.character)
    draft.write_sheet(
        new.name.character,
        hp=min(MAX_COUNT, sheet.hp + hit_points),
        hp_max=min(MAX_COUNT, sheet.hp_max + hit_points),
        capacity=min(MAX_COUNT, sheet.capacity + cards),
        **{new.calling.value: new.level},
    )
    draft.say(narration.level_gains(hit_points, cards))


def tell_gifts(draft: Draft, new: NewLevel) -> None:
    for gift in gifts_of(draft.campaign, new.calling):
        if gift.level == new.level:
            draft.say(narration.gift_gained(draft.campaign, gift))


def next_level(hero: Profile, hero_class: HeroClass) -> NewLevel:
    row = hit_die_row(hero.campaign, hero_class)
    ours = [HIT_DICE.title] if HIT_DICE.is_ours(hero.campaign, row) else []
    return NewLevel(
        name=hero.name,
        calling=hero_class,
        level=hero.levels.get(hero_class, 0) + 1,
        hit_die=row.number("sides"),
        constitution=bonus(hero, Characteristic.CONSTITUTION),
        credit=credit_to(*ours, *our_tables(hero, Characteristic.CONSTITUTION)),
    )


def hit_die_row(campaign: Campaign, hero_class: HeroClass) -> Row:
    """A class that has no row takes the table's smallest die."""
    rows = rows_of_class(campaign, HIT_DICE, hero_class) or HIT_DICE.rows(campaign).values()
    return min(rows, key=lambda row: row.number("sides"))


class LevelUp(Action[NewLevel]):
    """Gives a hero one level of a class."""

    type = "donjon.level-up"
    # Ruling: the GM grants levels.
    access = Access.GM
    inputs = NewLevel
    rule = staticmethod(level_up)

    calling: HeroClass
    """The class: the one under way or, after its fifth level, a new one."""

    def run(self, draft: Draft) -> NewLevel:
        hero, sheet = look_up(draft, self.character), hero_sheet(draft, self.character)
        if sheet.levels.get(self.calling) == TOP_LEVEL:
            raise Conflict("donjon.top-level", calling=self.calling.label)
        require_alive(draft, hero)
        is_open = self.calling in open_classes(sheet)
        draft.require(is_open, "donjon.class-unfinished", "donjon.levels")
        return next_level(hero, self.calling)
