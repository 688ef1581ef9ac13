"""Four decks for the rules to draw from, and a shop."""

from app.games.aqua_somnia.content.card_wording import (
    BONUS_DIE,
    CardFields,
    card_fields,
    ready_design,
    used_up,
)
from app.games.aqua_somnia.content.cards import ready_designs
from app.games.aqua_somnia.terms import Deck
from app.rules.book.library import ReadyPile, Stack
from app.world.cards.card import PileKind
from app.world.text import Text, Translate


def _plain(kind: str, **icons: str) -> dict[str, CardFields]:
    return {key.replace("_", "-"): card_fields(kind, icon) for key, icon in icons.items()}


TREASURES = {
    "sea-glass": card_fields("treasure", "gem", "mediocre", "20c"),
    "bottled-letter": card_fields("treasure", "scroll", "mediocre", "30c"),
    "drowned-purse": card_fields("treasure", "pouch", "commun", "40s"),
    "silver-comb": card_fields("treasure", "star", "commun", "60s"),
    "street-map": card_fields("treasure", "map", "commun", "2g"),
    "wedding-ring": card_fields("treasure", "ring", "inhabituel", "12g"),
    "singing-shell": card_fields("treasure", "wave", "inhabituel", "16g"),
    "wishing-pearl": used_up(
        card_fields("treasure", "moon", "inhabituel", "20g"), BONUS_DIE, BONUS_DIE
    ),
    "foam-hourglass": card_fields("treasure", "glass", "rare", "90g"),
    "coral-crown": card_fields("treasure", "crown", "rare", "200g"),
}
EVENTS = _plain(
    "event", spring_tide="wave", sea_fog="fog", night_watch="lantern", rotten_planks="broken",
    thieving_gulls="feather", drowned_bells="bell", turning_streets="map", creditor="coin",
    sleepwalkers="moon", long_shadow="fish",
)  # fmt: skip
STATES = _plain(
    "state", soaked="drop", seasick="wave", poisoned="flask", drowsy="moon", dazzled="sun",
    voiceless="bell", tangled="rope", terrified="skull", spellbound="flower", barnacled="gem",
)  # fmt: skip
STATES |= {
    key: STATES[key] | {"traits": {"harm": harm}}
    for key, harm in {"poisoned": "poison", "terrified": "fear", "spellbound": "mind"}.items()
}
MIRACLE_CARDS = _plain(
    "miracle", parted_waters="wave", gills="fish", second_dawn="sun", pearl_skin="shield",
    guiding_star="star", dead_calm="feather", salt_statue="peak", undertow="drop",
    rust="broken", deep_sleep="moon",
)  # fmt: skip
DECKS = {
    Deck.TREASURE: TREASURES,
    Deck.EVENT: EVENTS,
    Deck.STATE: STATES,
    Deck.MIRACLE: MIRACLE_CARDS,
}
STOCK = {
    10: "information contact glow-kelp bell-bronze mussels chowder",
    5: "voyance soin tonic night-lotus fog-caps rope lantern extra-pocket",
    2: "brevet knife rapier bow white-armour blue-armour blue-shield daring kraken-ink",
    1: "blank sanctuary consecrated pistol otter-whistle workbench cook-apron smuggler-hood"
    " chowder-recipe fog-pie-recipe tonic-recipe daring-recipe rapier-recipe contact-recipe",
}
"""The shop's cards, by how many of each it has."""


def ready_piles(translate: Translate) -> dict[str, ReadyPile]:
    def name(key: str) -> str:
        return translate(Text(f"aqua-somnia.ready.pile.{key}"))

    piles = {
        role.value: ReadyPile(
            name=name(role),
            role=role.value,
            stacks=tuple(Stack(design=ready_design(translate, *each)) for each in cards.items()),
        )
        for role, cards in DECKS.items()
    }
    designs = ready_designs(translate)
    stock = (
        Stack(design=designs[k], quantity=n) for n, keys in STOCK.items() for k in keys.split()
    )
    return piles | {"shop": ReadyPile(name=name("shop"), kind=PileKind.SHOP, stacks=tuple(stock))}
