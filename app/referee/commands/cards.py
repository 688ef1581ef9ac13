"""The cards that a character holds: making one, changing it, wearing it, dropping it."""

from pydantic import Field

from app.referee.validation import validated
from app.rules.command import Access, Command
from app.rules.draft import Draft
from app.rules.effects import describe, label_of
from app.world.campaign import Campaign
from app.world.card import Card, Design, Place
from app.world.entity import Count, Id, Json
from app.world.refusal import Invalid
from app.world.text import Text


class CreateCard(Command):
    """Gives a character a card of a new design."""

    type = "card.create"
    access = Access.OWNER

    character: Id
    design: Json
    quantity: Count = 1

    def subject(self, campaign: Campaign) -> str:
        return self.character

    def run(self, draft: Draft) -> None:
        holder = draft.character(self.character)
        design = draft.put(checked_design(draft, {**self.design, "id": draft.new_id()}))
        card = draft.game.new_card(draft.new_id(), design, holder.id, draft.campaign)
        draft.put(card.but(quantity=self.quantity))
        draft.note(Text("card.received", name=holder.named, card=design.name), icon="cards")


class _OnCard(Command):
    access = Access.OWNER

    card: Id

    def subject(self, campaign: Campaign) -> str:
        card = campaign.cards.get(self.card)
        return card.holder if card else ""

    def _tell(self, draft: Draft, key: str, card: Card) -> None:
        name, design = draft.character(card.holder).named, draft.campaign.designs[card.design]
        draft.note(Text(key, name=name, card=design.name), icon="cards")

    def _held(self, draft: Draft) -> Card:
        card = draft.find(draft.campaign.cards, self.card)
        draft.character(card.holder)
        return card


class EditCard(_OnCard):
    """Changes the fields given. A design that other cards share is copied first."""

    type = "card.edit"

    design: Json = Field(default_factory=dict)
    quantity: Count | None = None
    counters: dict[Id, Count] = Field(default_factory=dict)

    def run(self, draft: Draft) -> None:
        card = self._held(draft)
        for unknown in self.counters.keys() - card.counters.keys():
            raise Invalid("invalid.unknown-field", field=f"counters.{unknown}")
        card = card.but(design=self._redesign(draft, card).id)
        card = card.but(counters={**card.counters, **self.counters})
        if self.quantity is not None:
            card = card.but(quantity=self.quantity)
        self._tell(draft, "card.edited", draft.put(card))

    def _redesign(self, draft: Draft, card: Card) -> Design:
        old = draft.campaign.designs[card.design]
        new = checked_design(draft, {**old.to_json(), **self.design, "id": old.id})
        shared = any(c.design == old.id and c.id != card.id for c in draft.campaign.cards.values())
        return draft.put(new.but(id=draft.new_id()) if shared and new != old else new)


class DiscardCard(_OnCard):
    type = "card.discard"

    def run(self, draft: Draft) -> None:
        card = self._held(draft)
        self._tell(draft, "card.discarded", card)
        draft.put(card.but(place=Place.DISCARD, holder=""))


def checked_design(draft: Draft, body: Json) -> Design:
    """A design whose kind, traits and effects all mean something in this game."""
    game, design = draft.game, validated(Design, body, "design")
    if design.traits_version != Design.model_fields["traits_version"].default:
        raise Invalid("invalid.choice", field="design.traits_version")
    if design.kind:
        label_of(game.card_kinds, design.kind, "design.kind")
    for index, modifier in enumerate(design.modifiers):
        label_of(game.modifier_targets, modifier.target, f"design.modifiers.{index}.target")
    for index, impact in enumerate(design.impacts):
        describe(game, impact, f"design.impacts.{index}")
    return design.but(traits=validated(game.traits, design.traits, "design.traits").to_json())


COMMANDS = (CreateCard, EditCard, DiscardCard)
