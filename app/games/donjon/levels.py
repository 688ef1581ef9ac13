"""Each level brings hit points, room for cards, and the class's next gift."""

from dataclasses import dataclass, replace

from app.games.donjon.classes import hero_sheet
from app.games.donjon.dice import Thrown, counting, dice, throw, title
from app.games.donjon.gifts import gifts_of
from app.games.donjon.health import RULE as HIT_POINTS
from app.games.donjon.health import State, state_of
from app.games.donjon.profile import Profile, crediting, look_up
from app.games.donjon.sheet import TOP_LEVEL, HeroSheet, write
from app.games.donjon.tables.heroes import GIFTS, HIT_DICE
from app.games.donjon.words import Calling, Characteristic
from app.rules.command import Access, Action
from app.rules.draft import Draft
from app.rules.play import Play
from app.world.entity import MAX_COUNT
from app.world.line import Line, Style
from app.world.refusal import Conflict
from app.world.text import Name, Term, Text

RULE = "donjon.levels"


@dataclass(frozen=True, slots=True)
class Growth:
    name: Name
    calling: Calling
    level: int
    hit_die: int
    constitution: Term
    credit: Text | None = None


def growth(one: Profile, calling: Calling) -> Growth:
    """A class that has no row takes the table's smallest die."""
    campaign = one.campaign
    rows = HIT_DICE.rows_with(campaign, **{"class": calling}) or HIT_DICE.rows(campaign).values()
    row = min(rows, key=lambda row: row.number("sides"))
    ours = [HIT_DICE.title] * HIT_DICE.is_ours(campaign, row)
    credit = crediting(*ours, *one.our_tables(Characteristic.CONSTITUTION))
    level, bonus = one.levels.get(calling, 0) + 1, one.bonus(Characteristic.CONSTITUTION)
    return Growth(one.name, calling, level, row.number("sides"), bonus, credit)


def roll_growth(play: Play, it: Growth, cards_to_begin: int = 0) -> tuple[Thrown, Thrown]:
    """Hit points, then cards."""
    hp = _at_least(1, throw(play, "hp", dice(1, it.hit_die), it.name, it.constitution))
    play.say(hp.for_(Text("donjon.roll.hp", sides=it.hit_die), RULE))
    cards = throw(play, "cards", dice(1, 4).plus(cards_to_begin), it.name, it.constitution)
    cards = _at_least(0, cards)
    play.say(cards.for_(Text("donjon.roll.cards"), "donjon.encumbrance"))
    return hp, cards


def _at_least(least: int, thrown: Thrown) -> Thrown:
    """With a term that makes up what is lacking, so that the journal's total is the one gained."""
    lacking = Term(Text("donjon.term.least"), max(0, least - thrown.total))
    return replace(thrown, terms=counting(*thrown.terms, lacking))


def tell_gifts(draft: Draft, it: Growth) -> None:
    for gift in gifts_of(draft.campaign, it.calling):
        if gift.level == it.level:
            told = Text("donjon.gifted", gift=gift.name, effect=gift.effect)
            cited = GIFTS.cited(draft.campaign) if gift.ours else None
            draft.say(Line(told, Style.VERDICT, cited, "donjon.gifts"))
    if it.credit:
        draft.note(it.credit, rule="donjon.bonuses", icon="book")


def level_up(play: Play, it: Growth) -> None:
    what = it.calling.label
    play.say(title("donjon.title.level", RULE, "up", name=it.name, calling=what, n=it.level))
    hp, cards = roll_growth(play, it)
    play.at_end(_rise, it, hp.total, cards.total)


def _rise(draft: Draft, it: Growth, hp: int, cards: int) -> None:
    sheet = hero_sheet(draft, it.name.character)
    raised = {"hp": sheet.hp + hp, "hp_max": sheet.hp_max + hp, "capacity": sheet.capacity + cards}
    capped = {field: min(MAX_COUNT, value) for field, value in raised.items()}
    write(draft, it.name.character, **capped, **{it.calling.value: it.level})
    draft.note(Text("donjon.risen", hp=hp, n=cards), rule=RULE, icon="heart")
    tell_gifts(draft, it)


def open_callings(sheet: HeroSheet) -> list[Calling]:
    """The class under way, or once it is complete, any new one."""
    begun = [calling for calling, level in sheet.levels.items() if level < TOP_LEVEL]
    return begun or [calling for calling in Calling if calling not in sheet.levels]


class LevelUp(Action[Growth]):
    type = "donjon.level-up"
    access = Access.GM
    inputs = Growth
    rule = staticmethod(level_up)

    calling: Calling

    def run(self, draft: Draft) -> Growth:
        one, sheet = look_up(draft, self.character), hero_sheet(draft, self.character)
        if sheet.levels.get(self.calling) == TOP_LEVEL:
            raise Conflict("donjon.top-level", calling=self.calling.label)
        draft.require(state_of(one) is not State.DEAD, "donjon.dead", HIT_POINTS, name=one.name)
        draft.require(self.calling in open_callings(sheet), "donjon.class-unfinished", RULE)
        return growth(one, self.calling)
