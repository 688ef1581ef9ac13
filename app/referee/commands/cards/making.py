"""Designs and new cards: the GM's library, a card made on a sheet, and changing either."""

from pydantic import Field

from app.referee.commands.bin import move_to_bin
from app.referee.commands.cards.handling import OnCard, Quantity, pile_of, require_room
from app.referee.saves import checked_save_in
from app.referee.validation import validated
from app.rules.cards.moving import create_card, give, hand_to, tell, tell_arrival
from app.rules.command import Access, Command, Doer
from app.rules.draft import Draft
from app.rules.game import Game, game_of
from app.rules.proposal import label_of
from app.rules.shared.impacts import describe
from app.world.campaign import Campaign
from app.world.cards.card import STASH, Card, Design
from app.world.entity import Count, Id, Json, Prose, parsed
from app.world.line import GM
from app.world.refusal import Conflict, Invalid
from app.world.text import Text

LOOKS = {"id", "listed", "name", "description", "icon", "picture"}
"""The fields of a design that have no bearing on what a card is worth."""


class SaveDesign(Command):
    """Adds a design to the library, or changes one."""

    type = "design.save"

    design: Json
    """The fields of a `Design`. A new one needs only a `name`."""
    replaces: Id = ""
    """The design of which the fields given are changed, and so those of all its copies."""

    def run(self, draft: Draft) -> None:
        old = draft.find(draft.campaign.designs, self.replaces) if self.replaces else None
        own: Json = {"id": self.replaces or draft.new_id(), "listed": True}
        body = {**(old.to_json() if old else {}), **self.design, **own}
        design = draft.put(checked_design(game_of(draft), draft.campaign, body, old))
        draft.note(Text("prepare.design-saved", name=design.name), icon="cards", secret=True)


class DeleteDesign(Command):
    """Takes a design out of the library. Copies that are in play stay as they are."""

    type = "design.delete"

    source: Id

    def run(self, draft: Draft) -> None:
        design = draft.find(draft.campaign.designs, self.source)
        move_to_bin(draft, design.name, design)
        if any(card.design == design.id for card in draft.campaign.cards.values()):
            draft.put(design.but(listed=False))
        draft.note(Text("prepare.deleted", name=design.name), icon="trash", secret=True)


class GiveCard(Command):
    """Makes new copies of a card: for a character, a pile, or else the stash."""

    type = "card.give"
    open_to_the_shelved = True

    source: Id = ""
    """A design of the library."""
    design: Json | None = None
    """The fields of a whole `Design`, instead of a `source`."""
    character: Id = ""
    pile: Id = ""
    quantity: Quantity = 1
    face_down: bool = False

    def run(self, draft: Draft) -> None:
        design = design_named(draft, self.source, self.design)
        if self.pile:
            pile, draft.audience = pile_of(draft, self.pile), (GM,)
            return tell(
                draft,
                "card.piled",
                create_card(draft, design, pile.stock, self.quantity),
                pile=pile.name,
            )
        card = create_card(draft, design, STASH, self.quantity)
        card = draft.put(card.but(face_down=draft.new_id())) if self.face_down else card
        if not self.character:
            return tell(draft, "card.stashed", card, name=draft.seat.name)
        card = hand_to(draft, card, self.character)
        return tell_arrival(draft, "card.received", card, self.character)


class CreateCard(Command):
    """Gives a character a card that is not in the library."""

    type = "card.create"
    access = Access.OWNER
    open_to_the_shelved = True

    character: Id
    design: Json
    """The fields of a `Design`. It needs only a `name`."""
    quantity: Count = 1

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def doers(self, draft: Draft) -> list[Doer]:
        """The new card may go straight into its hand, or onto its back."""
        return [Doer(self.character)]

    def run(self, draft: Draft) -> None:
        holder, design = (
            draft.character(self.character),
            checked_design(game_of(draft), draft.campaign, {**self.design, "id": ""}),
        )
        card = give(draft, design, holder.id, self.quantity)
        card = card if draft.seat.is_gm else draft.put(card.but(noted=draft.seq))
        tell_arrival(draft, "card.received", card, holder.id)


class EditCard(OnCard):
    """Changes the fields given, for this card alone.

    Past its holder's limits, it gets `no-room`.
    """

    type = "card.edit"

    design: Json = Field(default_factory=dict)
    """The fields of its `Design` to change. `traits` is replaced whole."""
    quantity: Count | None = None
    counters: dict[Id, Count] = Field(default_factory=dict)
    history: Prose | None = None

    def run(self, draft: Draft) -> None:
        before, card = draft.campaign, self.find(draft)
        for unknown in self.counters.keys() - card.counters.keys():
            raise Invalid("invalid.unknown-field", field=f"counters.{unknown}")
        design = self._redesign(draft, card)
        counters = {**game_of(draft).cards.counters(design), **card.counters, **self.counters}
        own = self.model_dump(include={"quantity", "history"}, exclude_none=True)
        edited = draft.put(card.but(design=design.id, counters=counters, **own))
        redesigned = _without_looks(game_of(draft), design) != _without_looks(
            game_of(draft), before.designs[card.design]
        )
        if not draft.seat.is_gm and (redesigned or edited.quantity > card.quantity):
            edited = draft.put(edited.but(noted=draft.seq))
        if holder := draft.campaign.characters.get(card.holder):
            require_room(draft, before, holder)
        tell(draft, "card.edited", edited, name=holder.named if holder else draft.seat.name)

    def _redesign(self, draft: Draft, card: Card) -> Design:
        old = draft.campaign.designs[card.design]
        body = {**old.to_json(), **self.design, "id": old.id, "listed": old.listed}
        new = checked_design(game_of(draft), draft.campaign, body, old)
        shared = any(c.design == old.id and c.id != card.id for c in draft.campaign.cards.values())
        if new != old and (shared or old.listed):
            new = new.but(id=draft.new_id(), listed=False)
        return draft.put(new)


class ApproveCard(OnCard):
    """Accepts a card that a player has `noted`, so that it can be sold like any other."""

    type = "card.approve"
    access = Access.GM

    def run(self, draft: Draft) -> None:
        card = self.find(draft)
        if card.noted is None:
            raise Conflict("already-approved")
        tell(draft, "card.approved", draft.put(card.but(noted=None)), seat=draft.seat.name)


def design_named(draft: Draft, source: str, fields: Json | None) -> Design:
    """One of the library, or else one that is given whole."""
    if bool(source) == bool(fields):
        raise Invalid("copy-one-source", field="source")
    if fields:
        return checked_design(game_of(draft), draft.campaign, {**fields, "id": ""})
    return draft.find(draft.campaign.designs, source)


def _without_looks(game: Game, design: Design) -> Json:
    traits = parsed(game.cards.traits, design.traits).to_json()
    return design.but(traits=traits).model_dump(mode="json", exclude=LOOKS)


def checked_design(game: Game, campaign: Campaign, body: Json, old: Design | None = None) -> Design:
    """A design whose every field means something in this game, made from an `old` one or not."""
    design = validated(Design, body, "design")
    if design.traits_version != Design.model_fields["traits_version"].default:
        raise Invalid("invalid.choice", field="design.traits_version")
    if design.kind:
        label_of(game.cards.kinds, design.kind, "design.kind")
    if design.quality and game.cards.qualities:
        label_of(game.cards.qualities, design.quality, "design.quality")
    for unknown in design.prices.keys() - {each.id for each in game.cards.currencies}:
        raise Invalid("invalid.unknown-field", field=f"design.prices.{unknown}")
    # Dice that were sound stay, even if the campaign has since lost something that they name.
    if design.dice and not (old and old.dice == design.dice):
        game.dice.check_expression(campaign, design.dice, "design.dice")
    for index, modifier in enumerate(design.modifiers):
        label_of(
            game.effects.modifiable(campaign), modifier.target, f"design.modifiers.{index}.target"
        )
    for index, impact in enumerate(design.impacts):
        if not (old and impact.dice and impact in old.impacts):
            describe(game, campaign, impact, f"design.impacts.{index}")
    if design.save and not (old and old.save == design.save):
        design = design.but(save=checked_save_in(game, campaign, design.save, "design.save"))
    design = design.but(
        traits=validated(game.cards.traits, design.traits, "design.traits").to_json()
    )
    design = design.but(traits=game.cards.checked_traits(campaign, design, old))
    # A stored card whose price no coin can pay may still be renamed, or counted down.
    if old is None or _without_looks(game, old) != _without_looks(game, design):
        game.cards.check_prices(campaign, design)
    return design


COMMANDS = (SaveDesign, DeleteDesign, GiveCard, CreateCard, EditCard, ApproveCard)
