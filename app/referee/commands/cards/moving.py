"""Moving a card between places, and turning it over."""

from app.referee.commands.cards.handling import (
    OnCard,
    Quantity,
    check_quantity,
    handing_over,
    is_own,
    own_cast,
    pile_of,
    put_within_limits,
)
from app.rules.cards.moving import arrival_spot, discard, relocate, tell
from app.rules.command import Command, Doer
from app.rules.draft import Draft
from app.rules.game import game_of
from app.rules.proposal import label_of
from app.world.cards.card import STASH, Card, Place, Spot
from app.world.entity import Id
from app.world.line import GM
from app.world.refusal import Conflict, Forbidden, Invalid


class MoveCard(OnCard):
    """Moves a card of the sender's characters, or one from the stash.

    A move past one of the game's limits gets `no-room`.
    """

    type = "card.move"
    shared = (Place.STASH,)
    gm_fields = ("pile",)

    character: Id = ""
    """Who gets it, in the place where the game puts it."""
    place: Place | None = None
    """One of its holder's own places, or the `stash`."""
    slot: Id = ""
    """A card that is already there gives way."""
    pile: Id = ""
    quantity: Quantity | None = None
    overflow: bool = False
    """Accepts the game's way out for the copies that do not fit, such as an object card turning
    into the object.
    """

    def meaning(self, draft: Draft) -> Command:
        card = self.find(draft)
        to = self._destination(draft, card)
        equips = card.holder == to.holder and Place.EQUIPPED in (card.place, to.place)
        deed = game_of(draft).cards.equipping(draft.campaign, card, to) if equips else None
        return deed.but(override=self.override) if deed else self

    def doers(self, draft: Draft) -> list[Doer]:
        card = self.find(draft)
        return handing_over(draft, card.holder, self._destination(draft, card).holder)

    def run(self, draft: Draft) -> None:
        card, characters = self.find(draft), draft.campaign.characters
        to, rules = self._destination(draft, card), game_of(draft).cards
        giver, receiver = characters.get(card.owner), characters.get(to.holder)
        check_quantity(card, self.quantity)
        rules.check_move(draft, card, to)
        if giver and receiver and giver is not receiver:
            rules.check_gift(draft, giver, receiver)
        if receiver:
            moved = put_within_limits(draft, card, to, self.quantity, self.overflow)
        else:
            moved = relocate(draft, card, to, self.quantity)
        draft.revealing |= bool(card.face_down) and giver is not receiver
        _tell_move(draft, card, moved, to)

    def _destination(self, draft: Draft, card: Card) -> Spot:
        if self.pile:
            to = pile_of(draft, self.pile).stock
        elif self.place is Place.STASH:
            to = STASH
        else:
            to = self._in_hands(draft, card, self.character or card.holder)
        if to == card.spot:
            raise Conflict("card-already-there")
        return to

    def _in_hands(self, draft: Draft, card: Card, holder: str) -> Spot:
        """Nobody arranges another's belongings."""
        rules, design = game_of(draft).cards, draft.campaign.designs[card.design]
        if holder not in draft.campaign.characters:
            raise Invalid("invalid.choice", field="character")
        if self.place is None:
            return arrival_spot(draft, card, holder)
        if not is_own(draft, holder):
            raise Forbidden("not-yours", name=draft.character(holder).named)
        # Trying a place must not be a way to find out what a face-down card is.
        unseen = card.face_down and not (draft.seat.is_gm or card.owner == holder)
        if self.place not in rules.places or (unseen and self.place is not rules.loose):
            raise Invalid("invalid.choice", field="place")
        if self.place is not Place.EQUIPPED:
            return Spot(self.place, holder)
        if not (slots := rules.slots(design)):
            raise Conflict("cannot-equip", card=design.name)
        spots = [Spot(Place.EQUIPPED, holder, str(slot.value)) for slot in slots]
        if self.slot:
            label_of(slots, self.slot, "slot")
            return Spot(Place.EQUIPPED, holder, self.slot)
        return min(spots, key=lambda spot: bool(spot.slot and draft.campaign.lying_at(spot)))


class DiscardCard(OnCard):
    """Discards a card of the sender's characters, or one from the stash."""

    type = "card.discard"
    shared = (Place.STASH,)

    quantity: Quantity | None = None

    def doers(self, draft: Draft) -> list[Doer]:
        holder = self.find(draft).holder
        return [Doer(one, takes_turn=False) for one in ([holder] if holder else own_cast(draft))]

    def run(self, draft: Draft) -> None:
        card = self.find(draft)
        if card.place is Place.DISCARD:
            raise Conflict("card-already-there")
        check_quantity(card, self.quantity)
        game_of(draft).cards.check_move(draft, card, Spot(Place.DISCARD))
        holder = draft.campaign.characters.get(card.holder)
        who = holder.named if holder else draft.seat.name
        tell(draft, "card.discarded", card, discard(draft, card, self.quantity), name=who)


class TurnCard(OnCard):
    """Turns a card over. Face down, only its holder and the GM know what it is."""

    type = "card.turn"

    face_down: bool = True

    def run(self, draft: Draft) -> None:
        card = self.find(draft)
        if card.place in (Place.EQUIPPED, Place.DECK, Place.SHOP, Place.CHEST):
            raise Conflict("cannot-turn")
        turned = draft.put(card.but(face_down=draft.new_id() if self.face_down else None))
        draft.revealing |= not self.face_down
        key = "card.turned-down" if self.face_down else "card.turned-up"
        tell(draft, key, turned, seat=draft.seat.name)


def _tell_move(draft: Draft, card: Card, moved: Card, to: Spot) -> None:
    campaign, rules = draft.campaign, game_of(draft).cards
    giver, receiver = (campaign.characters.get(holder) for holder in (card.holder, to.holder))
    if pile := campaign.piles.get(to.holder):
        draft.audience = (GM,) if pile.hidden else None
        tell(draft, "card.piled", card, moved, pile=pile.name)
    elif receiver is None:
        tell(draft, "card.stashed", card, moved, name=giver.named if giver else draft.seat.name)
    elif giver is None:
        tell(draft, "card.received", card, moved, name=receiver.named)
    elif giver.id != receiver.id:
        tell(draft, "card.given", card, moved, name=giver.named, target=receiver.named)
    else:
        place = rules.place_label(moved.place)
        tell(draft, "card.put", card, moved, name=giver.named, place=place)


COMMANDS = (MoveCard, DiscardCard, TurnCard)
