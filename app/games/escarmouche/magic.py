"""A spell takes its object, its skill, its points and some quiet. No die is rolled."""

from dataclasses import dataclass

from app.games.escarmouche.attacks import require_exposed, require_range
from app.games.escarmouche.durations import one_round, sign
from app.games.escarmouche.effects import Condition, has
from app.games.escarmouche.gear import Gear, held, traits_of
from app.games.escarmouche.ground import is_walled_off, metres_between
from app.games.escarmouche.nearby import fighters_around
from app.games.escarmouche.numbers import numbers_of
from app.games.escarmouche.rounds import end_turn, mark, part_of, require_turn
from app.games.escarmouche.sheet import Level, sheet_of, write
from app.rules.cards.moving import discard
from app.rules.cards.using import use
from app.rules.command import Action
from app.rules.draft import Draft
from app.rules.play import Play, Verdict
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.character import Character
from app.world.effect import Impact, ImpactKind
from app.world.entity import Id
from app.world.line import Line, Style
from app.world.refusal import Invalid
from app.world.text import Name, Text

RULE, RESISTANCE = "escarmouche.magic", "escarmouche.resist-magic"


@dataclass(frozen=True, slots=True)
class Casting:
    caster: Name
    target: Name
    card: str
    spell: str
    level: Level
    impacts: tuple[Impact, ...]
    hostile: bool
    resisted: bool


def cast(play: Play, casting: Casting) -> None:
    caster, target, level = casting.caster, casting.target, casting.level
    damage = sum(each.amount for each in casting.impacts if each.kind is ImpactKind.WOUND)
    play.conclude(Verdict("lose") if casting.resisted else Verdict("win", damage=damage))

    key = "escarmouche.casts.self" if caster == target else "escarmouche.casts"
    title = Text(key, name=caster, target=target)
    price = Text("escarmouche.spell.price", level=level.label, n=level.cost)
    play.say(Line(title, Style.TITLE, price, RULE, "wand"))
    if casting.resisted:
        told = Text("escarmouche.resists", name=target, spell=casting.spell)
        play.say(Line(told, Style.VERDICT, rule=RESISTANCE))
    else:
        told = Text("escarmouche.spell.hurts" if damage else "escarmouche.spell.works", n=damage)
        play.say(Line(told, Style.VERDICT, rule=RULE))
    play.at_end(_take_effect, casting)
    play.at_end(end_turn, caster.character)


class Cast(Action[Casting]):
    """By default, on the caster."""

    type = "escarmouche.cast"
    inputs = Casting
    rule = staticmethod(cast)

    card: Id
    target: Id = ""

    def run(self, draft: Draft) -> Casting:
        campaign, one = draft.campaign, draft.character(self.character)
        target = draft.character(self.target or one.id)
        card, design = held(campaign, one, self.card)
        if design.kind != Gear.SPELL:
            raise Invalid("invalid.choice", field="card")
        level, hostile = traits_of(design).level, is_attack(one, target, design)
        require_turn(draft, one)
        _require_means(draft, one, card, level)
        if hostile:
            require_exposed(draft, one)
        require_range(draft, one, target, range_of(campaign, one, design))
        resists = target.side is not one.side and sheet_of(target).resists(level)
        write(draft, one.id, magic_points=max(0, sheet_of(one).magic_points - level.cost))
        draft.reveal(one.id)
        return Casting(
            draft.character(one.id).named,
            draft.character(target.id).named,
            card.id,
            design.name,
            level,
            impacts_of(one, design),
            hostile,
            resists and not disturbance(campaign, target),
        )


def disturbance(campaign: Campaign, one: Character) -> str:
    """What keeps it from concentrating, or nothing. An enemy that it cannot see does not."""
    part, reach = part_of(campaign, one.id), numbers_of(campaign).melee_reach
    if sheet_of(one).is_down or has(campaign, one.id, Condition.DISTRACTED):
        return "distracted"
    if part is None:
        return ""
    if part.attacked:
        return "attacked"
    around = fighters_around(campaign, one.id, reach)
    for enemy in (e for e in around if e.side is not one.side and not sheet_of(e).is_down):
        gap = None if enemy.hidden else metres_between(campaign, one.id, enemy.id)
        if gap is not None and gap <= reach and not is_walled_off(campaign, one.id, enemy.id):
            return "pressed"
    return ""


def range_of(campaign: Campaign, one: Character, design: Design) -> int:
    traits = traits_of(design)
    gained = traits.range_per_point * sheet_of(one).magic(traits.level)
    return (traits.max_range or numbers_of(campaign).melee_reach) + gained


def impacts_of(one: Character, design: Design) -> tuple[Impact, ...]:
    """The card's, grown with the caster's skill. A penalty grows downwards."""
    traits = traits_of(design)
    gained = traits.effect_per_point * sheet_of(one).magic(traits.level)
    return tuple(
        each.but(amount=min(999, abs(each.amount) + gained) * (-1 if each.amount < 0 else 1))
        for each in design.impacts
    )


def is_harmful(design: Design) -> bool:
    kinds = (ImpactKind.WOUND, ImpactKind.AFFLICT)
    return any(each.kind in kinds or each.amount < 0 for each in design.impacts)


def is_attack(one: Character, target: Character, design: Design) -> bool:
    """Whether that use of a spell or an item counts as fighting."""
    only_heals = {each.kind for each in design.impacts} == {ImpactKind.HEAL}
    on_an_enemy = target.side is not one.side and not only_heals
    return one.id != target.id and (on_an_enemy or is_harmful(design))


def _require_means(draft: Draft, one: Character, card: Card, level: Level) -> None:
    sheet, trouble = sheet_of(one), disturbance(draft.campaign, one)
    enough = sheet.magic_points >= level.cost
    draft.require(card.place is Place.EQUIPPED, "escarmouche.not-in-hand", RULE)
    draft.require(sheet.magic(level), "escarmouche.no-magic-skill", RULE, level=level.label)
    draft.require(enough, "escarmouche.no-magic-points", RULE, n=level.cost)
    draft.require(not trouble, f"escarmouche.{trouble}", RULE, name=one.named)


def _take_effect(draft: Draft, casting: Casting) -> None:
    before, caster, target = draft.campaign, casting.caster.character, casting.target.character
    card = before.cards[casting.card]
    mark(draft, caster, acted=True)
    if casting.hostile:
        mark(draft, caster, fought=True)
    if casting.resisted:
        if before.designs[card.design].consumed:
            discard(draft, card, 1)
        return
    if casting.hostile:
        mark(draft, target, attacked=True)
    until = one_round(before, target)
    use(draft, card, target, RULE, [each.but(until=until, lasts=1) for each in casting.impacts])
    for effect in draft.campaign.effects_on(target):
        if effect is not before.effects.get(effect.id):
            sign(draft, effect, caster)
