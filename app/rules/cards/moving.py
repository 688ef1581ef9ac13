"""Making cards and moving them. A card is only ever moved, so none is lost or doubled."""

from dataclasses import replace

from app.dice.die import Die
from app.rules.card_rules import Load
from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.world.caching.state import derived_value
from app.world.campaign import Campaign
from app.world.cards.card import STASH, Card, Design, Pile, Place, Spot
from app.world.line import GM, Line
from app.world.queries.chests import open_chests
from app.world.queries.features import as_last_seen, is_all_fogged
from app.world.queries.in_play import shelved_ids
from app.world.refusal import Conflict
from app.world.text import Param, Text, Words


def own_design(draft: Draft, design: Design) -> Design:
    """The campaign's own design that is the same, made if there is none."""
    return own_designs(draft, [design])[0]


def own_designs(draft: Draft, designs: list[Design]) -> list[Design]:
    """The library is written once, however many they are."""
    names = {design.name for design in designs}
    namesakes = {name: list(draft.campaign.where(Design, "name", name)) for name in names}
    owned = []
    for design in designs:
        known = namesakes[design.name]
        same = next((own for own in known if own == design.but(id=own.id, listed=own.listed)), None)
        if same is None:
            known.append(same := design.but(id=draft.new_id(), listed=False))
        owned.append(same)
    draft.put_all(each for each in owned if each.id not in draft.campaign.designs)
    return owned


def create_card(draft: Draft, design: Design, spot: Spot, quantity: int = 1) -> Card:
    """New copies of a design, which may come from outside the campaign."""
    own = design if draft.campaign.designs.get(design.id) is design else own_design(draft, design)
    counters = game_of(draft).cards.counters(own)
    card = Card(id=draft.new_id(), design=own.id, place=spot.place, counters=counters)
    return relocate(draft, card.but(quantity=quantity), spot)


def give(draft: Draft, design: Design, holder: str, quantity: int = 1) -> Card:
    """New copies, for a character."""
    return hand_to(draft, create_card(draft, design, STASH, quantity), holder)


def relocate(draft: Draft, card: Card, spot: Spot, quantity: int | None = None) -> Card:
    """Moves the card, or only some of its stack, with no question asked."""
    if quantity is not None and quantity < card.quantity:
        draft.put(card.but(quantity=card.quantity - quantity, moved=draft.seq))
        handle = card.face_down and draft.new_id()
        card = card.but(id=draft.new_id(), quantity=quantity, face_down=handle)
    is_pooled = spot == STASH and card.holder in draft.campaign.characters
    on_show = spot.place in (Place.EQUIPPED, Place.SHOP, Place.DECK, Place.CHEST)
    return draft.put(
        card.but(
            place=spot.place,
            holder=spot.holder,
            slot=spot.slot,
            moved=draft.seq,
            face_down=None if on_show else card.face_down,
            waits_for=None,
            left_by=card.holder if is_pooled else None,
            noted=None if spot.place is Place.SHOP else card.noted,
            deck=spot.holder if spot.place is Place.DECK else card.deck,
        )
    )


def arrival_spot(draft: Draft, card: Card, holder: str) -> Spot:
    """Where a face-down card lands must not tell what it is."""
    rules, campaign = game_of(draft).cards, draft.campaign
    if card.face_down:
        return Spot(rules.loose, holder)
    return rules.spot_for(campaign, draft.character(holder), campaign.designs[card.design])


def hand_to(draft: Draft, card: Card, holder: str, quantity: int | None = None) -> Card:
    """What a character has no room for waits in the party's stash: if face down, for them alone."""
    before = draft.campaign
    card = relocate(draft, card, arrival_spot(draft, card, holder), quantity)
    if (one := draft.character(holder)).is_hero and exceeded_load(
        game_of(draft), before, draft.campaign, holder
    ):
        card = relocate(draft, card, STASH)
        card = draft.put(card.but(waits_for=holder)) if card.face_down else card
        draft.note(Text("card.no-room", name=one.named), icon="chest")
    return card


def exceeded_load(game: Game, before: Campaign, after: Campaign, holder: str) -> Load | None:
    """The limit that a change takes a character past, or further past."""
    was = {load.label: load.used for load in game.cards.loads(before, before.characters[holder])}
    loads = game.cards.loads(after, after.characters[holder])
    return next(
        (each for each in loads if each.used > max(each.most, was.get(each.label, 0))), None
    )


def require_approved(draft: Draft, card: Card) -> None:
    """Before a card is exchanged for anything, or a player could write their own fortune."""
    name = draft.campaign.designs[card.design].name
    draft.require(card.noted is None, "not-approved", "", card=name)


def discard(draft: Draft, card: Card, quantity: int | None = None) -> Card:
    deck = card.deck if card.deck in draft.campaign.piles else ""
    return relocate(draft, card, Spot(Place.DISCARD, deck), quantity)


def deck_for(campaign: Campaign, role: str) -> Pile | None:
    """The first deck with that role that has a card left."""
    decks = (pile for pile in campaign.piles.values() if pile.role == role)
    return next((deck for deck in decks if size_of(campaign, deck)), None)


def size_of(campaign: Campaign, pile: Pile) -> int:
    return sum(card.quantity for card, _ in campaign.lying_at(pile.stock))


def apparent_size(campaign: Campaign, pile: Pile) -> int:
    """With the cards drawn into chests that are shut, or counting would tell what those hold."""
    drawn = (card for card in campaign.where(Card, "deck", pile.id) if card.place is Place.CHEST)
    unseen = (card for card in drawn if not _is_opened(campaign, card.holder))
    return size_of(campaign, pile) + sum(card.quantity for card in unseen)


def _is_opened(campaign: Campaign, chest: str) -> bool:
    """As far as the party knows."""
    seen = as_last_seen(campaign, chest)
    return seen is not None and seen.opened and not is_all_fogged(campaign, seen)


def draw(draft: Draft, deck: Pile, holder: str = "", face_down: bool = False) -> Card:
    """One card at random, for a character or for the stash. Raises `Conflict` on an empty deck."""
    left = Die(deck.name, tuple((c.id, c.quantity) for c, _ in draft.campaign.lying_at(deck.stock)))
    if not left.size:
        raise Conflict("deck-empty", name=deck.name)
    draft.revealing = True
    card = relocate(
        draft, draft.campaign.cards[left.face_at(draft.chance.below(left.size))], STASH, 1
    )
    card = draft.put(card.but(face_down=draft.new_id())) if face_down else card
    return hand_to(draft, card, holder) if holder else card


def draw_and_tell(
    draft: Draft, deck: Pile, holder: str = "", face_down: bool = False, rule: str = ""
) -> Card:
    card = draw(draft, deck, holder, face_down)
    tell_arrival(draft, "deck.drawn", card, holder, rule)
    return card


def tell_arrival(draft: Draft, key: str, card: Card, holder: str, rule: str = "") -> None:
    """Of a card that was meant for `holder`, who may have had no room for it."""
    who = draft.character(holder).named if holder else Text("place.stash")
    tell(draft, key if card.holder == holder else "card.waiting", card, rule=rule, name=who)


def is_public(game: Game, campaign: Campaign, card: Card) -> bool:
    """Whether every player can see its face."""
    if card.face_down or card.place is Place.DECK or card.holder in shelved_ids(campaign):
        return False
    if card.place is Place.CHEST:
        return card.holder in open_chests(campaign)
    if card.holder in searched_bodies(campaign, game) and is_on_the_body(
        game, card, campaign.designs[card.design]
    ):
        return True
    if card.holder in (in_view := _in_plain_view(campaign)):
        return in_view[card.holder] and card.place not in game.cards.concealed
    return not (card.holder in campaign.piles and campaign.piles[card.holder].hidden)


def is_on_the_body(game: Game, card: Card, design: Design) -> bool:
    return card.place is not Place.BANK and game.cards.is_loot(card, design)


@derived_value
def searched_bodies(campaign: Campaign, game: Game) -> frozenset[str]:
    searched = (one for one in campaign.cast if one.searched and not one.hidden)
    return frozenset(one.id for one in searched if game.status(campaign, one).down)


@derived_value
def _in_plain_view(campaign: Campaign) -> dict[str, bool]:
    """Of each one in play. It changes less often than they do, and every card depends on it."""
    return {one.id: not (one.veiled or one.hidden) for one in campaign.cast}


def tell(draft: Draft, key: str, *states: Card, rule: str = "", **params: Param) -> None:
    """Says what a card did, given as it was and as it is.

    The message gets `card`: its name if the table has seen it, and otherwise "a card", with the
    name in a second line for those who have.
    """
    campaign, last = draft.campaign, states[-1]
    name = named(campaign, last)
    line = Line(Text(key, card=name, **params), rule=rule, icon="cards")
    if any(is_public(game_of(draft), campaign, card) for card in states):
        return draft.say(line)
    insiders = {campaign.controller(card.owner).id for card in states}
    draft.say(replace(line, text=Text(key, card=Text("card.some", n=last.quantity), **params)))
    return draft.say(
        Line(Text("card.it-is", card=name), icon="hidden", audience=(GM, *sorted(insiders)))
    )


def named(campaign: Campaign, card: Card) -> Words:
    name = campaign.designs[card.design].name
    return name if card.quantity == 1 else Text("card.several", card=name, n=card.quantity)
