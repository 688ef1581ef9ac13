"""What the form asks about each kind of card, and what the card's face then says."""

from collections.abc import Iterable, Iterator

from app.games.aqua_somnia.dice import RANKS, Colour
from app.games.aqua_somnia.traits import Traits
from app.games.aqua_somnia.words import Archetype, Arm, Harm, Kind, Knack, Spell, Trade
from app.rules.proposal import Choice, Input, Widget
from app.rules.status import Chip, Tone
from app.world.cards.card import Card, Design
from app.world.entity import parsed
from app.world.text import Text

PRODUCTS = (Kind.OBJECT, Kind.WEAPON, Kind.ARMOUR, Kind.SHIELD, Kind.WHISTLE, Kind.SPELL)
WEAPON_KNACKS = (Knack.MELEE, Knack.MISSILES, Knack.FIREARMS)


def _input(name: str, widget: Widget, choices: Iterable[Choice] = ()) -> Input:
    return Input(name, Text(f"aqua-somnia.trait.{name}"), widget, tuple(choices))


def _among(name: str, members: Iterable[Colour | Kind | Knack]) -> Input:
    return _input(name, Widget.ONE_OF, (Choice(each.value, each.label) for each in members))


INPUTS = {
    each.name: each
    for each in (
        *(
            _input(name, Widget.TEXT)
            for name in ("trait", "passive", "condition", "calls", "makes")
        ),
        *(_input(name, Widget.NUMBER) for name in ("reserve", "slots", "ingredients", "batch")),
        *(
            _input(name, Widget.SWITCH)
            for name in ("complex", "two_handed", "heavy", "monster", "workshop")
        ),
        _input("knacks", Widget.SOME_OF, Knack.choices()),
        _input("archetype", Widget.ONE_OF, Archetype.choices()),
        _input("arm", Widget.ONE_OF, Arm.choices()),
        _input("spell", Widget.ONE_OF, Spell.choices()),
        _input("harm", Widget.ONE_OF, Harm.choices()),
        _input("trade", Widget.ONE_OF, Trade.choices()),
        _among("die", RANKS),
        _among("needs", WEAPON_KNACKS),
        _among("product", PRODUCTS),
    )
}
FIELDS: dict[str, str] = {
    Kind.KIT: "trait knacks archetype die",
    Kind.WEAPON: "arm needs complex two_handed heavy",
    Kind.ARMOUR: "die",
    Kind.SHIELD: "die",
    Kind.FETISH: "passive condition reserve",
    Kind.SPELL: "spell harm",
    Kind.OBJECT: "workshop slots harm",
    Kind.STATE: "harm",
    Kind.WHISTLE: "calls trait knacks die",
    Kind.CREATURE: "die archetype monster",
    Kind.RECIPE: "makes product trade ingredients batch spell arm heavy die",
    Kind.PROTOTYPE: "product trade ingredients",
}


def fields(kind: str) -> tuple[Input, ...]:
    return tuple(INPUTS[name] for name in FIELDS.get(kind, "").split())


def facts(design: Design, card: Card | None) -> Iterator[Chip]:
    traits = parsed(Traits, design.traits)
    die = Chip(Colour(traits.die).label, "die")
    match design.kind:
        case Kind.KIT:
            yield from _trait(traits)
            yield from () if traits.die == "white" else (die,)
        case Kind.WEAPON:
            yield Chip(traits.arm.label, "aim" if traits.arm.is_ranged else "sabre")
            yield Chip(_fact("needs", knack=traits.needs.label), "star")
            yield from _ticked(traits, heavy="axe", two_handed="grip", complex="sliders")
        case Kind.ARMOUR | Kind.SHIELD:
            yield die
        case Kind.FETISH:
            yield from _fetish(traits, card.counters if card else {})
        case Kind.SPELL if traits.spell:
            yield Chip(_fact(f"spell.{traits.spell}"), "wand")
        case Kind.OBJECT:
            yield from _ticked(traits, workshop="hammer")
            yield from [Chip(_fact("slots", n=traits.slots), "cards")] if traits.slots else ()
        case Kind.WHISTLE:
            yield Chip(_fact("calls", what=traits.calls or design.name), "paw")
            yield from (*_trait(traits), die)
        case Kind.CREATURE:
            yield from (die, *_trait(traits), *_ticked(traits, monster="skull"))
        case Kind.RECIPE:
            yield from _recipe(traits)
    if traits.harm:
        yield Chip(traits.harm.label, "skull", Tone.BAD)


def _fact(name: str, **params: int | str | Text) -> Text:
    return Text(f"aqua-somnia.fact.{name}", **params)


def _ticked(traits: Traits, **icons: str) -> Iterator[Chip]:
    return (Chip(_fact(name), icon) for name, icon in icons.items() if getattr(traits, name))


def _trait(traits: Traits) -> Iterator[Chip]:
    if traits.trait:
        yield Chip(traits.trait, "star", Tone.BRASS)
    if traits.archetype:
        yield Chip(traits.archetype.label, "mask")
    if traits.knacks:
        yield Chip(Text("plain", text=tuple(knack.label for knack in traits.knacks)), "check")


def _fetish(traits: Traits, counters: dict[str, int]) -> Iterator[Chip]:
    if counters.get("damaged"):
        yield Chip(_fact("damaged"), "broken", Tone.BAD)
    left = counters.get("dice", traits.reserve)
    yield Chip(_fact("reserve", n=left, most=traits.reserve), "die")
    for words, icon in ((traits.passive, "wave"), (traits.condition, "key")):
        yield from [Chip(words, icon)] if words else ()


def _recipe(traits: Traits) -> Iterator[Chip]:
    yield Chip(Kind.SPELL.label if traits.product is Kind.SPELL else traits.trade.label, "hammer")
    yield Chip(_fact("ingredients", n=traits.ingredients), "leaf")
    if traits.batch > 1:
        yield Chip(_fact("batch", n=traits.batch), "copy")
    yield from _ticked(traits, original="quill")
