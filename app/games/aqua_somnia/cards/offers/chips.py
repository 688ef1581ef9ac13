"""What a card's face says of its traits, and what a status says of state cards."""

from collections.abc import Iterator

from app.games.aqua_somnia.card_traits import CardTraits, carried
from app.games.aqua_somnia.character.conditions import unfelt_states
from app.games.aqua_somnia.dice import Colour
from app.games.aqua_somnia.terms import CardKind
from app.rules.status import Chip, Tone
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place
from app.world.character import Character
from app.world.entity import parsed
from app.world.text import Text


def card_facts(campaign: Campaign, design: Design, card: Card | None) -> Iterator[Chip]:
    traits = parsed(CardTraits, design.traits)
    die = Chip(Colour(traits.die).label, "die")
    match design.kind:
        case CardKind.KIT:
            yield from _trait(traits)
            yield from () if traits.die == "white" else (die,)
        case CardKind.WEAPON:
            yield Chip(traits.arm.label, "aim" if traits.arm.is_ranged else "sabre")
            yield Chip(_fact("needs", knack=traits.needs.label), "star")
            yield from _ticked(traits, heavy="axe", two_handed="grip", complex="sliders")
        case CardKind.ARMOUR | CardKind.SHIELD:
            yield die
        case CardKind.FETISH:
            yield from _fetish(traits, card.counters if card else {})
        case CardKind.SPELL if traits.spell:
            yield Chip(_fact(f"spell.{traits.spell}"), "wand")
        case CardKind.OBJECT:
            yield from _ticked(traits, workshop="hammer")
            yield from [Chip(_fact("slots", n=traits.slots), "cards")] if traits.slots else ()
        case CardKind.WHISTLE:
            yield Chip(_fact("calls", what=traits.calls or design.name), "paw")
            yield from (*_trait(traits), die)
        case CardKind.CREATURE:
            yield from (die, *_trait(traits), *_ticked(traits, monster="skull"))
        case CardKind.RECIPE:
            yield from _recipe(traits)
    if traits.harm:
        yield Chip(traits.harm.label, "skull", Tone.BAD)


def _fact(name: str, **params: int | str | Text) -> Text:
    return Text(f"aqua-somnia.fact.{name}", **params)


def _ticked(traits: CardTraits, **icons: str) -> Iterator[Chip]:
    return (Chip(_fact(name), icon) for name, icon in icons.items() if getattr(traits, name))


def _trait(traits: CardTraits) -> Iterator[Chip]:
    if traits.trait:
        yield Chip(traits.trait, "star", Tone.BRASS)
    if traits.archetype:
        yield Chip(traits.archetype.label, "mask")
    if traits.knacks:
        yield Chip(Text("plain", text=tuple(knack.label for knack in traits.knacks)), "check")


def _fetish(traits: CardTraits, counters: dict[str, int]) -> Iterator[Chip]:
    if counters.get("damaged"):
        yield Chip(_fact("damaged"), "broken", Tone.BAD)
    left = counters.get("dice", traits.reserve)
    yield Chip(_fact("reserve", n=left, most=traits.reserve), "die")
    for words, icon in ((traits.passive, "wave"), (traits.condition, "key")):
        yield from [Chip(words, icon)] if words else ()


def _recipe(traits: CardTraits) -> Iterator[Chip]:
    yield Chip(
        CardKind.SPELL.label if traits.product is CardKind.SPELL else traits.trade.label, "hammer"
    )
    yield Chip(_fact("ingredients", n=traits.ingredients), "leaf")
    if traits.batch > 1:
        yield Chip(_fact("batch", n=traits.batch), "copy")
    yield from _ticked(traits, original="quill")


def state_chips(campaign: Campaign, one: Character) -> Iterator[Chip]:
    unfelt = unfelt_states(campaign, one)
    for held in carried(campaign, one.id):
        if held in unfelt:
            label = Text("aqua-somnia.frenzy.unfelt", what=held.design.name)
            yield Chip(label, held.design.icon, Tone.PLAIN, "aqua-somnia.berserker")
        elif held.design.kind == CardKind.STATE and held.card.place is Place.EQUIPPED:
            yield Chip(held.design.name, held.design.icon, Tone.BAD, "aqua-somnia.cards")
