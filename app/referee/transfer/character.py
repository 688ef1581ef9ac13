"""A character goes from one campaign to another, packed with all that it takes along."""

from dataclasses import dataclass

from app.referee.commands.cards.handling import own_character
from app.referee.decide import Context, Outcome, finish_draft, new_draft
from app.referee.view.viewer import hidden_from
from app.rules.cards.money import credit
from app.rules.cards.moving import own_design
from app.rules.draft import Draft
from app.rules.game import game_of
from app.world.campaign import Campaign
from app.world.cards.card import Card, Design
from app.world.cards.purse import Purse
from app.world.character import AWAY, Character, Passport
from app.world.journal.change import strings_in
from app.world.journal.entry import Kind
from app.world.refusal import Conflict, Forbidden, Missing
from app.world.seats.seat import Role, Seat
from app.world.text import Text


@dataclass(frozen=True, slots=True)
class PackedCharacter:
    game: str
    passport: Passport
    traveller: Character
    """Its look, and a blank sheet but for the fields that travel."""
    cards: tuple[tuple[Card, Design], ...]
    purses: tuple[Purse, ...]

    @property
    def pictures(self) -> set[str]:
        arts = (design.picture for _, design in self.cards)
        return {self.traveller.portrait, self.traveller.token_picture, *arts} - {""}


def remove_traveller(
    campaign: Campaign, seat: Seat, character: str, context: Context
) -> tuple[Outcome, PackedCharacter]:
    """The first half of a transfer. Commit it only together with `add_traveller`."""
    draft = new_draft(campaign, seat, context)
    packed = _take_out_of_play(draft, character)
    return finish_draft(campaign, draft, context), packed


def add_traveller(
    campaign: Campaign, seat: Seat, packed: PackedCharacter, context: Context
) -> tuple[Outcome, Character]:
    draft = new_draft(campaign, seat, context)
    traveller = _unpack(draft, packed)
    return finish_draft(campaign, draft, context), traveller


def _take_out_of_play(draft: Draft, character: str) -> PackedCharacter:
    """Its belongings go with it. The rest waits on a shelf, with its followers."""
    campaign, draft.kind = draft.campaign, Kind.CROSSING
    if character in hidden_from(campaign, draft.seat) or draft.character(character).shelf:
        raise Missing("not-found", field="character")
    one = own_character(draft, character)
    if not (draft.seat.is_gm or one.player == draft.seat.id):
        raise Forbidden("not-yours", name=one.named)
    if one.passport is None:
        raise Conflict("no-passport", name=one.named)
    with_followers = [one, *(other for other in campaign.cast if other.master == one.id)]
    _check_not_busy(draft, with_followers)
    packed = _pack(draft, one, one.passport)
    draft.note(Text("crossing.left", name=one.named), icon="boat")
    draft.remove(*(campaign.cards[card.id] for card, _ in packed.cards), *packed.purses)
    for each in with_followers:
        _shelve(draft, each)
    return packed


def _unpack(draft: Draft, packed: PackedCharacter) -> Character:
    """It is absent until the GM admits it."""
    draft.kind = Kind.CROSSING
    if draft.seat.role is Role.SPECTATOR:
        raise Forbidden("spectator")
    if packed.game != game_of(draft).id:
        raise Conflict("another-game")
    here = {one.passport.id: one for one in draft.campaign.characters.values() if one.passport}
    before = here.get(packed.passport.id)
    if before and before.shelf != AWAY:
        raise Conflict("already-here", name=packed.traveller.name)
    one = before or packed.traveller.but(id=draft.new_id())
    travelled = {
        field: packed.traveller.sheet[field] for field in game_of(draft).sheets.travelling_fields
    }
    one = draft.put(
        one.but(
            shelf="",
            absent=True,
            player=None if draft.seat.is_gm else draft.seat.id,
            passport=packed.passport.but(admitted=False),
            sheet=game_of(draft).sheets.returning(one.sheet, travelled),
        )
    )
    for card, design in packed.cards:
        handle, own = card.face_down and draft.new_id(), own_design(draft, design)
        draft.put(
            card.but(
                id=draft.new_id(), design=own.id, holder=one.id, face_down=handle, moved=draft.seq
            )
        )
    for purse in packed.purses:
        credit(draft, draft.campaign.purse(one.id, purse.banked), purse.coins)
    draft.note(Text("crossing.arrived", name=one.named, seat=draft.seat.name), icon="boat")
    return one


def _check_not_busy(draft: Draft, with_followers: list[Character]) -> None:
    campaign = draft.campaign
    busy = {*(one.id for one in campaign.fighters)}
    for pause in campaign.pauses.values():
        busy.update(strings_in([pause.command, pause.inputs]))
    for one in with_followers:
        if one.id in busy:
            raise Conflict("cannot-leave-now", name=one.named)


def _pack(draft: Draft, one: Character, passport: Passport) -> PackedCharacter:
    game, campaign = game_of(draft), draft.campaign
    sheet = game.sheets.departing(campaign, one)
    own = {field: sheet[field] for field in game.sheets.travelling_fields}
    look = one.model_dump(include={"name", "side", "icon", "portrait", "token_picture"})
    traveller = Character(id="", sheet=game.sheet(one.side).model_validate(own).to_json(), **look)
    spots = (
        (card, design, game.cards.packed(card, design)) for card, design in campaign.held_by(one.id)
    )
    cards = tuple(
        (card.but(place=spot.place, slot=spot.slot, deck=""), design)
        for card, design, spot in spots
        if spot
    )
    purses = tuple(purse for purse in campaign.purses.values() if purse.holder == one.id)
    return PackedCharacter(game.id, passport, traveller, cards, purses)


def _shelve(draft: Draft, one: Character) -> None:
    draft.remove(*draft.campaign.attached_to(one.id))
    rested = game_of(draft).sheets.rested_in(draft.campaign, one)
    draft.put(one.but(shelf=AWAY, lent_to=None, sheet=rested))
