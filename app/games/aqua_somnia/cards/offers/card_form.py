"""What the form asks about each kind of card."""

from collections.abc import Iterable

from app.games.aqua_somnia.dice import RANKS, Colour
from app.games.aqua_somnia.terms import Archetype, CardKind, Harm, Knack, Spell, Trade, WeaponType
from app.rules.book.labels import choices
from app.rules.proposal import Choice, Input, Widget
from app.world.campaign import Campaign
from app.world.cards.card import Design
from app.world.text import Text

PRODUCTS = (
    CardKind.OBJECT,
    CardKind.WEAPON,
    CardKind.ARMOUR,
    CardKind.SHIELD,
    CardKind.WHISTLE,
    CardKind.SPELL,
)
WEAPON_KNACKS = (Knack.MELEE, Knack.MISSILES, Knack.FIREARMS)


def _input(name: str, widget: Widget, choices: Iterable[Choice] = ()) -> Input:
    return Input(name, Text(f"aqua-somnia.trait.{name}"), widget, tuple(choices))


def _among(name: str, members: Iterable[Colour | CardKind | Knack]) -> Input:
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
        _input("knacks", Widget.SOME_OF, choices(Knack)),
        _input("archetype", Widget.ONE_OF, choices(Archetype)),
        _input("arm", Widget.ONE_OF, choices(WeaponType)),
        _input("spell", Widget.ONE_OF, choices(Spell)),
        _input("harm", Widget.ONE_OF, choices(Harm)),
        _input("trade", Widget.ONE_OF, choices(Trade)),
        _among("die", RANKS),
        _among("needs", WEAPON_KNACKS),
        _among("product", PRODUCTS),
    )
}
_ASKED: dict[str, str] = {
    CardKind.KIT: "trait knacks archetype die",
    CardKind.WEAPON: "arm needs complex two_handed heavy",
    CardKind.ARMOUR: "die",
    CardKind.SHIELD: "die",
    CardKind.FETISH: "passive condition reserve",
    CardKind.SPELL: "spell harm",
    CardKind.OBJECT: "workshop slots harm",
    CardKind.STATE: "harm",
    CardKind.WHISTLE: "calls trait knacks die",
    CardKind.CREATURE: "die archetype monster",
    CardKind.RECIPE: "makes product trade ingredients batch spell arm heavy die",
    CardKind.PROTOTYPE: "product trade ingredients",
}


def card_form_fields(campaign: Campaign, design: Design) -> tuple[Input, ...]:
    return tuple(INPUTS[name] for name in _ASKED.get(design.kind, "").split())
