"""The heroes that a campaign keeps ready for its players to take. Every seat can read them."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from app.games.libre.blueprint.blueprint import blueprint_of
from app.games.libre.blueprint.fields import FieldKind
from app.games.libre.sheet import Sheet, completed, sheet_of
from app.rules.book.library import Figure
from app.rules.draft import Draft
from app.world.campaign import Campaign
from app.world.cards.purse import MOST_COINS
from app.world.character import Character, Icon, Side
from app.world.entity import Id, Model, Title, parsed
from app.world.refusal import Conflict

STATE_KEY = "ready"
MOST_HEROES = 50
MOST_HELD = 40
COIN = "coin"


class ReadyCharacter(Model):
    name: Title
    icon: Icon
    sheet: Sheet
    cards: Annotated[tuple[Id, ...], Field(max_length=MOST_HELD)] = ()
    """One design for each copy, so that a change to a card of the library reaches it."""
    coins: Annotated[int, Field(ge=0, le=MOST_COINS)] = 0

    def figure(self, campaign: Campaign, side: Side = Side.HERO) -> Figure:
        """Without the cards that have left the library, or that the seat does not know."""
        return Figure(
            name=self.name,
            side=side,
            icon=self.icon,
            sheet=completed(blueprint_of(campaign), self.sheet).to_json(),
            cards=tuple(campaign.designs[id] for id in self.cards if id in campaign.designs),
            coins={COIN: self.coins} if self.coins else {},
        )


class ReadyHeroes(Model):
    heroes: Annotated[tuple[ReadyCharacter, ...], Field(max_length=MOST_HEROES)] = ()


def ready_heroes_of(campaign: Campaign) -> dict[str, ReadyCharacter]:
    """By their names, which is how a player asks for one."""
    stored = campaign.setup.state.get(STATE_KEY)
    heroes = parsed(ReadyHeroes, stored).heroes if isinstance(stored, dict) else ()
    return {hero.name: hero for hero in heroes}


def save_ready_heroes(draft: Draft, heroes: Iterable[ReadyCharacter]) -> None:
    setup, kept = draft.campaign.setup, tuple(heroes)
    if len(kept) > MOST_HEROES:
        raise Conflict("libre.too-many-ready", limit=MOST_HEROES)
    if kept or STATE_KEY in setup.state:
        draft.put(setup.but(state={**setup.state, STATE_KEY: ReadyHeroes(heroes=kept).to_json()}))


def figures_of(campaign: Campaign) -> dict[str, Figure]:
    heroes = enumerate(ready_heroes_of(campaign).values(), 1)
    return {f"hero{place}": hero.figure(campaign) for place, hero in heroes}


def fresh_hero(campaign: Campaign, one: Character) -> ReadyCharacter:
    """Unhurt, and without what is its player's own: its long texts, and its cards face down."""
    blueprint, ready = blueprint_of(campaign), made_ready(campaign, one)
    sheet = completed(blueprint, ready.sheet)
    gauges = {
        g.name: 0 if g.empty else sheet.numbers[g.max_name] for g in blueprint.gauges.values()
    }
    texts = {field.name: sheet.texts[field.name] for field in blueprint.of_kind(FieldKind.TEXT)}
    shown = {card.design for card, _ in campaign.held_by(one.id) if not card.face_down}
    return ready.but(
        sheet=sheet.but(numbers=sheet.numbers | gauges, texts=texts),
        cards=tuple(id for id in ready.cards if id in shown),
    )


def made_ready(campaign: Campaign, one: Character) -> ReadyCharacter:
    """As it stands. If it holds too many cards, one copy of each comes before the second of any."""
    copies = Counter[str]()
    for card, _ in campaign.held_by(one.id):
        copies[card.design] += min(card.quantity, MOST_HELD)
    ranked = sorted((rank, id) for id, count in copies.items() for rank in range(count))
    kept = Counter(id for _, id in ranked[:MOST_HELD])
    return ReadyCharacter(
        name=one.name,
        icon=one.icon,
        sheet=sheet_of(one),
        cards=tuple(id for id in copies for _ in range(kept[id])),
        coins=max(0, min(campaign.purse(one.id).coins.get(COIN, 0), MOST_COINS)),
    )
