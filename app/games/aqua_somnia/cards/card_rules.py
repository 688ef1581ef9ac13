"""What the kit asks about cards and about their effects."""

from app.games.aqua_somnia.avatars.no_transfers import check_gift, may_take, pool_coins, stash_for
from app.games.aqua_somnia.avatars.travelling import spot_on_arrival
from app.games.aqua_somnia.card_traits import INTANGIBLE, CardTraits
from app.games.aqua_somnia.cards import narration
from app.games.aqua_somnia.cards.bank import check_banking
from app.games.aqua_somnia.cards.holder import check_move, holder_load, holder_overflow
from app.games.aqua_somnia.cards.offers.action_bar import capture_of
from app.games.aqua_somnia.cards.offers.card_form import card_form_fields
from app.games.aqua_somnia.cards.offers.chips import card_facts
from app.games.aqua_somnia.cards.offers.on_a_card import card_proposals
from app.games.aqua_somnia.cards.playing.play_card import PlayCard, is_usable
from app.games.aqua_somnia.character.coins import CURRENCIES
from app.games.aqua_somnia.character.conditions import Condition
from app.games.aqua_somnia.fights.heroic.ailments import AILMENTS
from app.games.aqua_somnia.fights.turns.turn_order import PassTurn, take_turn
from app.games.aqua_somnia.rolls.throwing.bonus_dice import RollType, add_bonus_die
from app.games.aqua_somnia.terms import CardKind, Deck, Quality, Slot
from app.rules.book.labels import choices
from app.rules.card_rules import CardRules
from app.rules.command import Command
from app.rules.draft import Draft
from app.rules.effects import set_condition
from app.rules.hooks.effects import EffectRules
from app.rules.proposal import Choice
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design, Place, Spot
from app.world.character import Character
from app.world.entity import parsed

SLOTS: dict[str, tuple[Slot, ...]] = {
    CardKind.KIT: (Slot.MAJOR, Slot.MINOR),
    CardKind.WEAPON: (Slot.WEAPON,),
    CardKind.ARMOUR: (Slot.ARMOUR,),
    CardKind.SHIELD: (Slot.SHIELD,),
    CardKind.FETISH: (Slot.FETISH,),
}


class AquaSomniaCards(CardRules):
    kinds = choices(CardKind)
    traits = CardTraits
    places = (Place.EQUIPPED, Place.HAND, Place.BAG, Place.BANK)
    loose = Place.HAND
    concealed = (Place.HAND, Place.BAG, Place.BANK)
    currencies = CURRENCIES
    qualities = choices(Quality)
    deck_roles = choices(Deck)

    fields = staticmethod(card_form_fields)
    facts = staticmethod(card_facts)
    place_label = staticmethod(narration.place_label)
    proposals = staticmethod(card_proposals)
    loads = staticmethod(holder_load)
    overflow = staticmethod(holder_overflow)
    check_move = staticmethod(check_move)
    check_banking = staticmethod(check_banking)
    check_gift = staticmethod(check_gift)
    may_take = staticmethod(may_take)
    stash_for = staticmethod(stash_for)
    pool_coins = staticmethod(pool_coins)
    packed = staticmethod(spot_on_arrival)
    body_proposals = staticmethod(capture_of)

    def is_loot(self, card: Card, design: Design) -> bool:
        # Ruling: page 36 gives a creature's gear through its card, so what it has in use stays.
        return card.place is not Place.EQUIPPED

    def pay_for_search(self, draft: Draft, one: Character) -> None:
        # Ruling: it takes the action, as a capture does.
        take_turn(draft, one)
        draft.then(PassTurn())

    def using(self, campaign: Campaign, card: Card, target: str) -> Command:
        return PlayCard(character=card.holder, card=card.id, target=target)

    def is_usable(self, campaign: Campaign, design: Design) -> bool:
        return is_usable(design)

    def places_for(self, design: Design) -> tuple[Place, ...]:
        only_a_card = design.kind in INTANGIBLE
        return tuple(place for place in self.places if not (only_a_card and place is Place.BAG))

    def slots(self, design: Design) -> tuple[Choice, ...]:
        return choices(SLOTS.get(design.kind, ()))

    def spot_for(self, campaign: Campaign, one: Character, design: Design) -> Spot:
        """Gear goes to a free slot, and a state sticks at once."""
        if design.kind == CardKind.STATE:
            return Spot(Place.EQUIPPED, one.id)
        spots = (Spot(Place.EQUIPPED, one.id, slot.value) for slot in SLOTS.get(design.kind, ()))
        free = (spot for spot in spots if not campaign.lying_at(spot))
        return next(free, Spot(Place.HAND, one.id))

    def counters(self, design: Design) -> dict[str, int]:
        fetish = {"dice": parsed(CardTraits, design.traits).reserve, "damaged": 0}
        return fetish if design.kind == CardKind.FETISH else {}


_INFLICTED = (
    Condition.BONUS_DIE,
    Condition.DEFENCELESS,
    Condition.HELD,
    Condition.SLOWED,
    *AILMENTS.values(),
)


class AquaSomniaEffects(EffectRules):
    conditions = choices(_INFLICTED)
    modifier_targets = choices(RollType)

    def afflict(self, draft: Draft, character: str, condition: str, /) -> None:
        if condition == Condition.BONUS_DIE:
            add_bonus_die(draft, character)
        else:
            set_condition(draft, character, condition)
